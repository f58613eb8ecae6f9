//! The lens: the matrix that makes far things small.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Degrees, Feet, Mat4};

/// The matrix of `gluPerspective`, for an eye at the origin that looks along −Z.
///
/// `fov` is the whole angle from the bottom of the picture to the top, and `aspect` is its width
/// divided by its height. The matrix puts a point's distance ahead into w. After division by w,
/// x runs from −1 at the left edge to 1 at the right, y from −1 at the bottom to 1 at the top,
/// and z from −1 at the `near` plane to 1 at the `far` one.
///
/// Returns `None` unless 0 < `fov` < 180, 0 < `aspect`, and 0 < `near` < `far`, all of them finite.
pub fn perspective(fov: Degrees, aspect: f32, near: Feet, far: Feet) -> Option<Mat4> {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn the_walkers_own_lens() {
        let lens = perspective(Degrees(60.0), 1.0, Feet(0.1), Feet(110.0)).unwrap();
        let on_paper = Mat4::from_rows([
            [1.732, 0.0, 0.0, 0.0],
            [0.0, 1.732, 0.0, 0.0],
            [0.0, 0.0, -1.002, -0.2],
            [0.0, 0.0, -1.0, 0.0],
        ]);
        assert_eq!(lens.to_string(), on_paper.to_string());
    }

    #[test]
    fn the_near_plane_cannot_be_at_the_eye() {
        assert_eq!(perspective(Degrees(60.0), 1.0, Feet(0.0), Feet(110.0)), None);
    }
}
