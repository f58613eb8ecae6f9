//! Choosing what to draw.

use std::ops::Range;

use mazewright::{CELL, Cell, DARK, Map, Pose, Square};

use super::layout::centre;

/// The cells worth drawing from `pose`: each once, in any order.
///
/// Measure along the floor, from `pose.position` to the centre of a cell. Leave a cell out if
///
/// - it is `Cell::Outside`;
/// - it is `DARK` (110 feet) away or more, where it would be black; or
/// - it is more than `CELL` (5 feet) behind the walker, measured along `pose.forward()`.
///
/// A cell within a hundredth of a foot of either limit may go either way.
///
/// The walker may be anywhere, even off the map. This runs for every frame, so a huge map will
/// be slow to walk in unless you look only at rows and columns that are near enough.
pub fn worth_drawing(map: &Map, pose: Pose) -> Vec<Square> {
    let forward = pose.forward();
    let mut chosen = Vec::new();
    for row in within_reach(-pose.position.y, map.rows()) {
        for col in within_reach(pose.position.x, map.cols()) {
            let square = Square::new(row, col);
            let offset = centre(square) - pose.position;
            let in_sight = offset.length() < DARK.0 && offset.dot(forward) >= -CELL.0;
            if in_sight && map[square] != Cell::Outside {
                chosen.push(square);
            }
        }
    }
    chosen
}

/// Those of `count` rows or columns that come within `DARK` of a point `feet` from the first.
fn within_reach(feet: f32, count: usize) -> Range<usize> {
    let first = ((feet - DARK.0) / CELL.0).max(0.0) as usize;
    let end = ((feet + DARK.0) / CELL.0).ceil() as usize;
    first..end.min(count)
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::{Degrees, Vec3};
    use pretty_assertions::assert_eq;

    #[test]
    fn looking_east_along_a_corridor() {
        let map = Map::new(1, 100, Cell::Floor);
        let pose = Pose { position: Vec3::new(51.0, -2.5, 0.0), heading: Degrees(90.0) };
        let mut chosen = worth_drawing(&map, pose);
        chosen.sort();
        assert_eq!(chosen, Vec::from_iter((9..=31).map(|col| Square::new(0, col))));
    }
}
