//! Where to start on a generated map.

use crate::{Cell, Map, Square};

/// Marks the start, which faces north, where the view is good: a wall close by on one side,
/// another some way ahead, and an orb in between. A map with no floor is left as it is.
pub fn choose_start(map: &mut Map) {
    let floor = |square: &Square| map[*square] == Cell::Floor;
    let ahead = |at: Square| run(map, (0..at.row).rev().map(|row| Square { row, ..at }));
    let merit = |&at: &Square| {
        let left = run(map, (0..at.col).rev().map(|col| Square { col, ..at }));
        let right = run(map, (at.col + 1..map.cols()).map(|col| Square { col, ..at }));
        let (ahead, aside) = (ahead(at), left.min(right));
        (ahead < FAR && aside <= 2, ahead, aside)
    };
    let Some(start) = map.squares().filter(floor).max_by_key(merit) else { return };
    let orb = Square { row: start.row - ahead(start).min(3), ..start };
    map[orb] = Cell::Orb;
    map[start] = Cell::Start;
}

/// A wall this many cells away is too dim to make a good view.
const FAR: usize = 10;

/// How many cells of bare floor come first along a line, up to [`FAR`].
fn run(map: &Map, line: impl Iterator<Item = Square>) -> usize {
    line.take(FAR).take_while(|&square| map[square] == Cell::Floor).count()
}
