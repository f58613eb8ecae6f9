//! The view matrix: the world as measured from the eye.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Mat4, Vec3};

/// The matrix of `gluLookAt`. It moves `eye` to the origin and turns the world, without
/// stretching or mirroring it, so that `target` lies along −Z, +X is to the right, and `up`
/// points as nearly along +Y as it can.
///
/// `up` may have any length, and need not be at right angles to the line of sight.
///
/// Returns `None` for a camera with no direction to face or no way to be upright: `eye` is at
/// `target`, or `up` is zero or lies along the line of sight. In each of these cases a call to
/// `Vec3::normalised` gives `None`.
pub fn look_at(eye: Vec3, target: Vec3, up: Vec3) -> Option<Mat4> {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::Vec4;
    use pretty_assertions::assert_eq;

    #[test]
    fn facing_east_puts_south_on_the_right() {
        let eye = Vec3::new(1.0, 2.0, 5.0);
        let view = look_at(eye, Vec3::new(9.0, 2.0, 5.0), Vec3::UP).unwrap();
        let east_south_and_up = eye + Vec3::new(8.0, -2.0, 1.0);
        assert_eq!(view * Vec4::point(east_south_and_up), Vec4::new(2.0, 1.0, -8.0, 1.0));
    }

    #[test]
    fn looking_straight_up_has_no_right_and_left() {
        assert_eq!(look_at(Vec3::ZERO, Vec3::UP, Vec3::UP), None);
    }
}
