//! Choosing what to draw.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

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
    todo!()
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
