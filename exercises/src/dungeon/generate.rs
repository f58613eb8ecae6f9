//! The whole dungeon.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Bend, Dice, Dungeon};

use super::corridor::corridor;
use super::place::place;

/// A random floor plan, with every choice taken from `dice`.
///
/// The first room is 32 to 63 cells wide. Then try to add 6 to 14 more, each 16 to 31 wide.
/// Roll once for how many, and once for each width. All are placed as `place` does it. A room
/// that finds no place is left out, and the next is still tried.
///
/// A corridor, as `corridor` makes it, runs from the centre of each room to the centre of the
/// next. The two bends take turns; either may go first.
pub fn generate(dice: &mut Dice) -> Dungeon {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_large_room_comes_first_and_corridors_chain_the_rest() {
        let dungeon = generate(&mut Dice::new(1));
        assert!((32..=63).contains(&dungeon.rooms[0].width));
        assert!(dungeon.rooms[1..].iter().all(|room| (16..=31).contains(&room.width)));
        assert_eq!(dungeon.corridors.len(), dungeon.rooms.len() - 1);
    }
}
