//! Is a point in a rectangle?

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Point, Rect};

/// Does `rect` cover `point`?
///
/// A rectangle is half-open: it covers its left column `x` and its top row `y`, and stops just
/// short of `rect.right()` and `rect.bottom()`. One with no width or no height covers nothing.
/// Coordinates may be negative.
pub fn inside(point: Point, rect: Rect) -> bool {
    todo!()
}

/// Does at least one of `rects` cover `point`? The list may be empty.
pub fn inside_any(point: Point, rects: &[Rect]) -> bool {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;

    #[test]
    fn the_near_edges_count_and_the_far_edges_do_not() {
        let rect = Rect::new(2, 1, 4, 3);
        assert!(inside(Point::new(2, 1), rect));
        assert!(inside(Point::new(5, 3), rect));
        assert!(!inside(Point::new(6, 3), rect));
    }

    #[test]
    fn one_rectangle_of_a_list_is_enough() {
        let rects = [Rect::new(0, 0, 2, 2), Rect::new(5, 5, 2, 2)];
        assert!(inside_any(Point::new(1, 1), &rects));
        assert!(!inside_any(Point::new(3, 3), &rects));
    }
}
