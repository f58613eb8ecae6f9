//! An L-shaped corridor between two points.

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
    let elbow = match bend {
        Bend::AcrossFirst => Point::new(to.x, from.y),
        Bend::DownFirst => Point::new(from.x, to.y),
    };
    [leg(from, elbow), leg(elbow, to)]
}

/// The straight line of cells from `a` to `b`, grown by one cell all round.
fn leg(a: Point, b: Point) -> Rect {
    Rect {
        x: a.x.min(b.x) - 1,
        y: a.y.min(b.y) - 1,
        width: (a.x - b.x).abs() + 3,
        height: (a.y - b.y).abs() + 3,
    }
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
