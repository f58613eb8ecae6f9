//! Points and directions. The world is right-handed: X is east, Y is north, Z is up, all in feet.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A point or a direction in space. Add and subtract two, or multiply and divide one by a number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    /// In the world, east.
    pub x: f32,
    /// In the world, north.
    pub y: f32,
    /// In the world, up.
    pub z: f32,
}

impl Vec3 {
    /// The origin, or no movement.
    pub const ZERO: Vec3 = Vec3::new(0.0, 0.0, 0.0);
    /// One foot straight up in the world.
    pub const UP: Vec3 = Vec3::new(0.0, 0.0, 1.0);

    /// The vector with these parts.
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// The dot product. If `other` has length 1, this is how far `self` reaches along it.
    pub fn dot(self, other: Vec3) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The cross product: at right angles to both, by the right-hand rule. East × north is up.
    pub fn cross(self, other: Vec3) -> Vec3 {
        Vec3 {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    /// How long it is.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction with length 1, or `None` if it has no direction to speak of:
    /// its length is under a millionth, or is not finite.
    pub fn normalised(self) -> Option<Vec3> {
        let length = self.length();
        (length >= 1e-6 && length.is_finite()).then(|| self / length)
    }
}

impl Add for Vec3 {
    type Output = Vec3;
    fn add(self, other: Vec3) -> Vec3 {
        Vec3::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Vec3;
    fn sub(self, other: Vec3) -> Vec3 {
        Vec3::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl AddAssign for Vec3 {
    fn add_assign(&mut self, other: Vec3) {
        *self = *self + other;
    }
}

impl SubAssign for Vec3 {
    fn sub_assign(&mut self, other: Vec3) {
        *self = *self - other;
    }
}

impl Neg for Vec3 {
    type Output = Vec3;
    fn neg(self) -> Vec3 {
        Vec3::ZERO - self
    }
}

impl Mul<f32> for Vec3 {
    type Output = Vec3;
    fn mul(self, factor: f32) -> Vec3 {
        Vec3::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl Div<f32> for Vec3 {
    type Output = Vec3;
    fn div(self, divisor: f32) -> Vec3 {
        Vec3::new(self.x / divisor, self.y / divisor, self.z / divisor)
    }
}

/// A point with a fourth number, as a [`Mat4`](crate::Mat4) needs it.
/// It stands for the point (x / w, y / w, z / w).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec4 {
    /// After the camera, to the right.
    pub x: f32,
    /// After the camera, up.
    pub y: f32,
    /// After the camera, depth.
    pub z: f32,
    /// What the other three are yet to be divided by.
    pub w: f32,
}

impl Vec4 {
    /// The vector with these parts.
    pub const fn new(x: f32, y: f32, z: f32, w: f32) -> Self {
        Self { x, y, z, w }
    }

    /// An ordinary point, with w = 1.
    pub const fn point(point: Vec3) -> Self {
        Self::new(point.x, point.y, point.z, 1.0)
    }

    /// The point a fraction `t` of the way to `other`: `self` at 0, and `other` at 1.
    pub fn towards(self, other: Vec4, t: f32) -> Vec4 {
        let mix = |from: f32, to: f32| from * (1.0 - t) + to * t;
        let Vec4 { x, y, z, w } = self;
        Vec4::new(mix(x, other.x), mix(y, other.y), mix(z, other.z), mix(w, other.w))
    }
}
