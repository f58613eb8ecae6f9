//! The fixed time step.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use std::time::Duration;

use mazewright::TICK;

/// How many times to update the world, now that a frame has taken `elapsed`.
///
/// Each update uses up exactly one `TICK` (10 milliseconds). `spare` holds the time that earlier
/// frames left unused. Add `elapsed` to it, take out as many whole ticks as it then holds, and
/// leave the rest in it for the next frame. No time is lost, however long or short the frame.
pub fn ticks(spare: &mut Duration, elapsed: Duration) -> u32 {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn what_one_frame_leaves_the_next_can_use() {
        let (mut spare, frame) = (Duration::ZERO, Duration::from_millis(16));
        assert_eq!(ticks(&mut spare, frame), 1);
        assert_eq!(ticks(&mut spare, frame), 2);
        assert_eq!(spare, Duration::from_millis(2));
    }
}
