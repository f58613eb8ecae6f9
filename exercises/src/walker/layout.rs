//! Laying the map out in the world.
//!
//! The map's top left corner is the world's origin, and each cell is `CELL` (5 feet) wide.
//! X runs east, as columns do. Y runs north, against the rows, so on the map it is never positive.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{CELL, Cell, Degrees, Map, Pose, Square, Vec3};

/// The centre of a cell, on the floor.
pub fn centre(square: Square) -> Vec3 {
    todo!()
}

/// The cell that a point is above, or `None` if it is off the map on any side.
///
/// A point exactly on a line between cells belongs to the cell east or south of it.
pub fn square_at(map: &Map, point: Vec3) -> Option<Square> {
    todo!()
}

/// Where the walk begins: at the centre of the `Start` cell, facing north, which is heading 0.
/// `None` if the map has no start.
pub fn starting_pose(map: &Map) -> Option<Pose> {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn there_and_back() {
        let map = Map::from_rows(&["...", "..X"]);
        let position = Vec3::new(12.5, -7.5, 0.0);
        assert_eq!(centre(Square::new(1, 2)), position);
        assert_eq!(square_at(&map, position), Some(Square::new(1, 2)));
        assert_eq!(starting_pose(&map), Some(Pose { position, heading: Degrees(0.0) }));
    }

    #[test]
    fn just_west_of_the_map_is_off_it() {
        assert_eq!(square_at(&Map::from_rows(&["X"]), Vec3::new(-0.1, -2.5, 0.0)), None);
    }
}
