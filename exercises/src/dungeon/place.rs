//! Finding space for a room.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{DUNGEON_SIZE, Dice, Rect};

use super::overlap::overlaps_any;

/// A square room, `size` cells wide, at a random place where it overlaps none of `rooms`.
///
/// The edge of the map is kept for walls, so the room covers only cells with `x` and `y` from
/// 1 to 126. Each such place is as likely as any other. `size` is from 1 to 126.
///
/// Roll `dice` for an `x` and a `y`. While the room collides, move it by rolling both again,
/// keeping its size. If it still collides after 100 moves, give up and return `None`.
/// The moves are counted by the rolls of the dice; one more or one fewer does not matter.
pub fn place(size: i32, rooms: &[Rect], dice: &mut Dice) -> Option<Rect> {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn the_largest_room_has_only_one_place() {
        assert_eq!(place(126, &[], &mut Dice::new(1)), Some(Rect::new(1, 1, 126, 126)));
    }

    #[test]
    fn a_room_with_no_place_is_left_out() {
        assert_eq!(place(16, &[Rect::new(1, 1, 126, 126)], &mut Dice::new(1)), None);
    }
}
