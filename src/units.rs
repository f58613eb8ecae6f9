//! Numbers that carry their unit, so that the compiler catches a mix-up.
//!
//! The bare number is `.0`, as in `near.0`.

/// A distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Feet(pub f32);

/// An angle as people say it: 360 to the full turn. For trigonometry, convert it to [`Radians`].
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Degrees(pub f32);

/// An angle as trigonometry wants it: 2π to the full turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Radians(pub f32);

impl Degrees {
    /// The same angle in radians.
    pub fn to_radians(self) -> Radians {
        Radians(self.0.to_radians())
    }
}

impl Radians {
    /// The same angle in degrees.
    pub fn to_degrees(self) -> Degrees {
        Degrees(self.0.to_degrees())
    }

    /// Half of the angle.
    pub fn half(self) -> Radians {
        Radians(self.0 / 2.0)
    }

    /// The sine.
    pub fn sin(self) -> f32 {
        self.0.sin()
    }

    /// The cosine.
    pub fn cos(self) -> f32 {
        self.0.cos()
    }

    /// The tangent.
    pub fn tan(self) -> f32 {
        self.0.tan()
    }
}
