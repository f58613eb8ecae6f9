//! Do two rectangles intersect?

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::Rect;

/// Is there a cell that both `a` and `b` cover?
///
/// Rectangles are half-open, so two that only touch do not overlap, and one with no width or
/// no height overlaps nothing. Coordinates may be negative.
pub fn overlaps(a: Rect, b: Rect) -> bool {
    todo!()
}

/// Does `rect` overlap at least one of `others`? The list may be empty.
pub fn overlaps_any(rect: Rect, others: &[Rect]) -> bool {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;

    #[test]
    fn touching_is_not_overlapping() {
        assert!(overlaps(Rect::new(0, 0, 4, 4), Rect::new(3, 1, 4, 4)));
        assert!(!overlaps(Rect::new(0, 0, 4, 4), Rect::new(4, 1, 4, 4)));
    }

    #[test]
    fn one_rectangle_of_a_list_is_enough() {
        let rooms = [Rect::new(0, 0, 3, 3), Rect::new(8, 8, 3, 3)];
        assert!(overlaps_any(Rect::new(2, 2, 3, 3), &rooms));
        assert!(!overlaps_any(Rect::new(4, 4, 3, 3), &rooms));
    }
}
