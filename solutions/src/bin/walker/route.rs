//! A short way to the nearest orb, clear of walls and teleporters.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazewright::{Cell, Grid, Map, Square, Vec3};
use mazewright_solutions::walker::layout::{centre, square_at};

/// How many feet a short cut keeps from anything in the way.
const BERTH: f32 = 2.0;

/// Each step to a neighbour, in rows and columns.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, -1), (-1, 1), (1, 1), (1, -1)];

/// The corners of the route, from `from` to the orb, or `None` if no orb can be reached.
pub fn to_nearest_orb(map: &Map, from: Vec3) -> Option<Vec<Vec3>> {
    let path = search(map, square_at(map, from)?)?;

    // Pull the path tight, like a string: keep a cell only if the next cannot be seen without it.
    let (mut corners, mut last) = (vec![from], from);
    for (index, &square) in path.iter().enumerate() {
        if !path.get(index + 1).is_some_and(|&next| is_clear(map, last, centre(next), BERTH)) {
            last = centre(square);
            corners.push(last);
        }
    }
    Some(corners)
}

/// Dijkstra's search, outwards until it meets an orb.
fn search(map: &Map, start: Square) -> Option<Vec<Square>> {
    let mut came_by = Grid::new(map.rows(), map.cols(), None);
    let mut frontier = BinaryHeap::from([Reverse((0, start, (0, 0)))]);
    while let Some(Reverse((cost, square, step))) = frontier.pop() {
        if came_by[square].is_some() {
            continue;
        }
        came_by[square] = Some((step.0 as i8, step.1 as i8));
        if map[square] == Cell::Orb {
            let back = |&at: &Square| {
                let (down, right) = came_by[at].filter(|_| at != start)?;
                Some(beside(at, (-down as isize, -right as isize)))
            };
            let mut path = Vec::from_iter(std::iter::successors(Some(square), back));
            path.reverse();
            return Some(path);
        }
        for step @ (down, right) in STEPS {
            // A diagonal step needs the cells on both sides of it too.
            let is_open = |step| is_safe(map, beside(square, step));
            let next = beside(square, step);
            if is_open(step) && came_by[next].is_none() && is_open((down, 0)) && is_open((0, right))
            {
                let length = if down == 0 || right == 0 { 70 } else { 99 };
                frontier.push(Reverse((cost + length, next, step)));
            }
        }
    }
    None
}

/// Can a square that reaches `berth` feet from its middle go straight from `from` to `to`?
pub fn is_clear(map: &Map, from: Vec3, to: Vec3, berth: f32) -> bool {
    points_along(from, to, 1.0).all(|point| {
        [(-berth, -berth), (-berth, berth), (berth, -berth), (berth, berth)].iter().all(
            |&(x, y)| {
                square_at(map, point + Vec3::new(x, y, 0.0)).is_some_and(|at| is_safe(map, at))
            },
        )
    })
}

/// Points at most `gap` feet apart, from just after `from` up to `to`.
pub fn points_along(from: Vec3, to: Vec3, gap: f32) -> impl Iterator<Item = Vec3> {
    let count = ((to - from).length() / gap).ceil().max(1.0);
    (1..=count as u32).map(move |index| from + (to - from) * (index as f32 / count))
}

/// The cell some rows down and some columns to the right. It may be off the map.
pub fn beside(square: Square, (down, right): (isize, isize)) -> Square {
    Square::new(square.row.wrapping_add_signed(down), square.col.wrapping_add_signed(right))
}

fn is_safe(map: &Map, square: Square) -> bool {
    map.get(square).is_some_and(|&cell| cell.is_walkable() && cell != Cell::Teleporter)
}
