//! Orbs and teleporters: what happens in the cell where the walker stands.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Cell, Dice, Map, Square};

/// If there is an orb in `square`, leaves an empty pedestal in its place and returns `true`.
/// Otherwise changes nothing and returns `false`.
pub fn collect(map: &mut Map, square: Square) -> bool {
    todo!()
}

/// If there is a teleporter in `square`, the cell that it sends the walker to.
///
/// That is a safe cell, chosen by `dice`, with each safe cell of the map as likely as any other.
/// A cell is safe unless it is a wall, outside, or a teleporter.
///
/// Returns `None`, so that the walker stays, if `square` is no teleporter or no cell is safe.
pub fn teleport(map: &Map, square: Square, dice: &mut Dice) -> Option<Square> {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn an_orb_is_collected_once() {
        let mut map = Map::from_rows(&["XO"]);
        assert!(collect(&mut map, Square::new(0, 1)));
        assert!(!collect(&mut map, Square::new(0, 1)));
        assert_eq!(map, Map::from_rows(&["XP"]));
    }

    #[test]
    fn a_teleporter_finds_the_only_safe_cell() {
        let map = Map::from_rows(&["T#T .#"]);
        assert_eq!(teleport(&map, Square::new(0, 0), &mut Dice::new(1)), Some(Square::new(0, 4)));
    }
}
