//! The walker: where it is, what it is told, and the numbers that it lives by.

use std::time::Duration;

use crate::{Degrees, Feet, Vec3};

/// How far the walker goes in a second.
pub const WALKING: Feet = Feet(5.0);
/// How far the walker turns in a second.
pub const TURNING: Degrees = Degrees(90.0);
/// How far the walker's body reaches from its position. This keeps the camera out of walls.
pub const BODY: Feet = Feet(1.0);
/// How high the eye is above the floor.
pub const EYE_HEIGHT: Feet = Feet(5.0);
/// Up to this distance, an object has its own colour.
pub const BRIGHT: Feet = Feet(10.0);
/// From this distance on, an object is black.
pub const DARK: Feet = Feet(110.0);
/// How much time passes in one update of the world.
pub const TICK: Duration = Duration::from_millis(10);

/// Where the walker stands, and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// The point on the floor between its feet, so `z` is 0.
    pub position: Vec3,
    /// Clockwise from north, as on a compass: 0 is north and 90 is east.
    pub heading: Degrees,
}

impl Pose {
    /// The way that it faces, level, with length 1.
    pub fn forward(self) -> Vec3 {
        let heading = self.heading.to_radians();
        Vec3::new(heading.sin(), heading.cos(), 0.0)
    }

    /// Where its eye is.
    pub fn eye(self) -> Vec3 {
        self.position + Vec3::UP * EYE_HEIGHT.0
    }
}

/// The keys that are held down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys {
    /// `i`: walk forward.
    pub forward: bool,
    /// `j`: turn left.
    pub left: bool,
    /// `l`: turn right.
    pub right: bool,
}
