//! Where to start on a generated map, and what can be reached from there.

use crate::{Cell, Grid, Map, Square};

/// Marks the start, which faces north, where the view is good: a wall close by on one side,
/// another some way ahead, and an orb in between. If the floor is in separate parts, the start is
/// in the largest. A map with no floor is left as it is.
pub fn choose_start(map: &mut Map) {
    let floor = |square: &Square| map[*square] == Cell::Floor;
    let ahead = |at: Square| run(map, (0..at.row).rev().map(|row| Square { row, ..at }));
    let merit = |&at: &Square| {
        let left = run(map, (0..at.col).rev().map(|col| Square { col, ..at }));
        let right = run(map, (at.col + 1..map.cols()).map(|col| Square { col, ..at }));
        let (ahead, aside) = (ahead(at), left.min(right));
        let faces_door =
            at.row > ahead && map[Square::new(at.row - ahead - 1, at.col)] == Cell::Door;
        (ORB < ahead && ahead < FAR && aside <= 2, faces_door, ahead.min(FAR - 3), aside)
    };
    let mut seen = Grid::new(map.rows(), map.cols(), false);
    let parts = map.squares().filter(floor).map(|square| flood(map, square, &mut seen));
    let largest = parts.max_by_key(Vec::len).unwrap_or_default();
    let Some(start) = largest.into_iter().filter(floor).max_by_key(|at| (merit(at), *at)) else {
        return;
    };
    let orb = Square { row: start.row - ahead(start).min(ORB), ..start };
    map[orb] = Cell::Orb;
    map[start] = Cell::Start;
}

/// Puts up to `count` more orbs where the walker can reach them, spread from near the start to
/// the far end. They go in dead ends, if there are any.
pub fn scatter_orbs(map: &mut Map, count: usize) {
    let Some(start) = map.squares().find(|&square| map[square] == Cell::Start) else { return };
    let mut places = reachable(map, start);
    places.retain(|&square| map[square] == Cell::Floor);
    let is_dead_end = |square: &Square| exits(map, *square).count() == 1;
    if places.iter().any(is_dead_end) {
        places.retain(is_dead_end);
    }
    let gap = places.len().div_ceil(count.max(1)).max(1);
    for &square in places.iter().rev().step_by(gap).take(count) {
        map[square] = Cell::Orb;
    }
}

/// Every cell that is joined to `from` by walkable cells, nearest first.
pub fn reachable(map: &Map, from: Square) -> Vec<Square> {
    flood(map, from, &mut Grid::new(map.rows(), map.cols(), false))
}

/// Spreads out from a cell, and gives those that had not been `seen` before.
fn flood(map: &Map, from: Square, seen: &mut Grid<bool>) -> Vec<Square> {
    if seen[from] {
        return Vec::new();
    }
    seen[from] = true;
    let (mut found, mut done) = (vec![from], 0);
    while let Some(&square) = found.get(done) {
        for next in exits(map, square) {
            if !seen[next] {
                seen[next] = true;
                found.push(next);
            }
        }
        done += 1;
    }
    found
}

/// A wall this many cells away is too dim to make a good view.
const FAR: usize = 10;

/// How many cells ahead of the start its orb stands.
const ORB: usize = 3;

/// How many cells of bare floor come first along a line, up to [`FAR`].
fn run(map: &Map, line: impl Iterator<Item = Square>) -> usize {
    line.take(FAR).take_while(|&square| map[square] == Cell::Floor).count()
}

/// The walkable cells beside a cell.
fn exits(map: &Map, Square { row, col }: Square) -> impl Iterator<Item = Square> {
    [(row.wrapping_sub(1), col), (row, col + 1), (row + 1, col), (row, col.wrapping_sub(1))]
        .into_iter()
        .map(|(row, col)| Square { row, col })
        .filter(|&square| map.get(square).is_some_and(|cell| cell.is_walkable()))
}
