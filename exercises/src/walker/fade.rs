//! Darkening with distance.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{BRIGHT, Colour, DARK, Feet};

/// The colour of an object seen from `distance` away.
///
/// Up to `BRIGHT` (10 feet) it has its own colour. At `DARK` (110 feet) and beyond it is black.
/// In between, red, green and blue each fall in a straight line.
pub fn fade(colour: Colour, distance: Feet) -> Colour {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn half_way_to_dark_is_half_as_bright() {
        let orange = Colour::new(0.8, 0.4, 0.0);
        assert_eq!(fade(orange, Feet(3.0)).to_string(), "#cc6600");
        assert_eq!(fade(orange, Feet(60.0)).to_string(), "#663300");
        assert_eq!(fade(orange, Feet(500.0)).to_string(), "#000000");
    }
}
