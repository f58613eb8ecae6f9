//! From a segment in the world to a line on the screen.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Mat4, Pixel, Screen, Vec3, Vec4};

/// The part of a segment that the camera can see, or `None` if it sees none of it.
///
/// The ends have been through both matrices, but have not been divided by w. Such a point is in
/// view when each of x, y and z is from −w to w. A point exactly on that boundary is in view.
/// The two ends that come back may be in either order, and are still not divided by w.
/// If just a single point is in view, `None` will do as well.
pub fn clip(segment: [Vec4; 2]) -> Option<[Vec4; 2]> {
    todo!()
}

/// Where a point that is in view lands on the screen. Do not round it.
///
/// After division by w, (−1, 1) is the top left corner, which is pixel (0, 0), and (1, −1) is
/// the bottom right corner, which is pixel (`width`, `height`).
pub fn to_screen(point: Vec4, screen: Screen) -> Pixel {
    todo!()
}

/// The ends, in either order, of the line that a segment in the world makes on the screen,
/// or `None` if it is out of view. `view` comes from `look_at`, and `lens` from `perspective`.
pub fn project(segment: [Vec3; 2], view: Mat4, lens: Mat4, screen: Screen) -> Option<[Pixel; 2]> {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_segment_is_cut_where_it_leaves_on_the_right() {
        let at = |x| Vec4::new(x, 0.0, 0.0, 2.0);
        let ends = clip([at(0.0), at(8.0)]).unwrap();
        assert!(ends.contains(&at(0.0)) && ends.contains(&at(2.0)), "{ends:?}");
        assert_eq!(clip([at(3.0), at(8.0)]), None);
    }

    #[test]
    fn up_in_the_view_is_towards_row_0() {
        let pixel = to_screen(Vec4::new(2.0, 2.0, 0.0, 4.0), Screen::new(800.0, 600.0));
        assert_eq!(pixel, Pixel::new(600.0, 150.0));
    }
}
