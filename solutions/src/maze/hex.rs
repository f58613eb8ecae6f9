//! Walls as hex digits.
//!
//! A square's digit is a sum: 1 for a wall on top, 2 for one on the right, 4 for one at the bottom
//! and 8 for one on the left. `Side::Top.bit()` and its fellows give those four numbers.

use mazewright::{Side, Walls};

/// The walls that a digit from 0 to 15 stands for.
pub fn decode(digit: u8) -> Walls {
    Walls {
        top: digit & Side::Top.bit() != 0,
        right: digit & Side::Right.bit() != 0,
        bottom: digit & Side::Bottom.bit() != 0,
        left: digit & Side::Left.bit() != 0,
    }
}

/// The digit, from 0 to 15, that stands for these walls.
pub fn encode(walls: Walls) -> u8 {
    let mut digit = 0;
    for side in Side::ALL {
        if walls.has(side) {
            digit += side.bit();
        }
    }
    digit
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn b_is_open_only_at_the_bottom() {
        assert_eq!(decode(0xB), Walls { top: true, right: true, bottom: false, left: true });
    }

    #[test]
    fn a_bottom_left_corner_is_c() {
        assert_eq!(encode(Walls { top: false, right: false, bottom: true, left: true }), 0xC);
    }
}
