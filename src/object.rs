//! The things that stand in cells, and their colours.

use std::fmt;

use crate::Vec3;

/// A colour, with each part from 0 (none) to 1 (full).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour {
    /// How much red.
    pub red: f32,
    /// How much green.
    pub green: f32,
    /// How much blue.
    pub blue: f32,
}

impl Colour {
    /// The colour with these parts.
    pub const fn new(red: f32, green: f32, blue: f32) -> Self {
        Self { red, green, blue }
    }

    /// Red, green and blue, each from 0 to 255.
    pub fn to_bytes(self) -> [u8; 3] {
        [self.red, self.green, self.blue].map(|part| (part * 255.0).round() as u8)
    }
}

/// Writes it as the web does: `#rrggbb`.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.to_bytes();
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A shape of one colour. Its origin is the centre of its cell, on the ground.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    /// The colour of all of it.
    pub colour: Colour,
    /// Each polygon is its vertices in order. The last joins back to the first.
    pub polygons: Vec<Vec<Vec3>>,
}

impl Object {
    /// The edges of all its polygons. An edge that two of them share is listed once.
    pub fn edges(&self) -> Vec<[Vec3; 2]> {
        let mut seen = std::collections::HashSet::new();
        let key = |v: Vec3| [v.x, v.y, v.z].map(f32::to_bits);
        let sides = self.polygons.iter().flat_map(|polygon| {
            polygon.iter().zip(polygon.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
        });
        sides.filter(|&[a, b]| seen.insert((key(a).min(key(b)), key(a).max(key(b))))).collect()
    }
}
