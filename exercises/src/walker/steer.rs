//! Turning and walking.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use std::time::Duration;

use mazewright::{Degrees, Keys, Pose, TURNING, WALKING};

/// Where the walker would be after holding `keys` for `time`, if there were no walls.
///
/// First it turns, by `TURNING` (90°) a second. `right` adds to the heading and `left` takes from
/// it; together they cancel. The new heading is brought back into the range 0 to 360.
///
/// Then, if `forward` is held, it goes straight along the new heading, by `WALKING` (5 feet)
/// a second. `Pose::forward` gives the direction of a heading.
pub fn steer(pose: Pose, keys: Keys, time: Duration) -> Pose {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::Vec3;

    #[test]
    fn a_second_of_left_and_forward_goes_west() {
        let keys = Keys { forward: true, left: true, right: false };
        let pose = steer(Pose::default(), keys, Duration::from_secs(1));
        assert!((pose.heading.0 - 270.0).abs() < 0.001, "{pose:?}");
        assert!((pose.position - Vec3::new(-5.0, 0.0, 0.0)).length() < 0.001, "{pose:?}");
    }
}
