//! An L-shaped corridor between two points.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Bend, Point, Rect};

/// The two legs, in either order, of a corridor 3 cells wide.
///
/// Its centre line runs straight from `from` to an elbow, then straight on to `to`. With
/// `AcrossFirst` the elbow is in the row of `from`; with `DownFirst` it is in its column.
///
/// Together the legs cover exactly the cells that are on the centre line or next to it, diagonals
/// included, so the corridor reaches one cell past each end and its outer corner is square.
/// `to` may lie in any direction from `from`, or in the same row or column, or be the same cell.
pub fn corridor(from: Point, to: Point, bend: Bend) -> [Rect; 2] {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use crate::dungeon::inside::inside_any;
    use pretty_assertions::assert_eq;

    #[test]
    fn leftwards_and_then_down() {
        let legs = corridor(Point::new(6, 1), Point::new(1, 3), Bend::AcrossFirst);
        let cell = |x, y| if inside_any(Point::new(x, y), &legs) { '#' } else { '.' };
        let row = |y| String::from_iter((0..9).map(|x| cell(x, y)));
        assert_eq!([row(0), row(1), row(2)], ["########."; 3]);
        assert_eq!([row(3), row(4)], ["###......"; 2]);
        assert_eq!(row(5), ".........");
    }
}
