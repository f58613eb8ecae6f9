//! The walker's map, and what can stand in its cells.

use std::fmt;

use crate::{Feet, Grid};

/// The width of a cell. A wall is twice as tall.
pub const CELL: Feet = Feet(5.0);

/// The most rows, and the most columns, that a map may have.
pub const MAX_MAP: usize = 500;

/// A map seen from above, with north at the top.
pub type Map = Grid<Cell>;

/// What stands in one cell of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A space: nothing at all, not even floor.
    Outside,
    /// `.`
    Floor,
    /// `#`
    Wall,
    /// `D`
    Door,
    /// `X`
    Start,
    /// `O`, an orb on its pedestal.
    Orb,
    /// `T`
    Teleporter,
    /// `P`, a pedestal with no orb.
    Pedestal,
}

impl Cell {
    /// Every cell that is drawn, with its symbol in a map and the name of its object file.
    pub const TABLE: [(Cell, char, &str); 7] = [
        (Cell::Floor, '.', "space.txt"),
        (Cell::Wall, '#', "wall.txt"),
        (Cell::Door, 'D', "door.txt"),
        (Cell::Start, 'X', "start.txt"),
        (Cell::Orb, 'O', "orb.txt"),
        (Cell::Teleporter, 'T', "tele.txt"),
        (Cell::Pedestal, 'P', "ped.txt"),
    ];

    /// The cell that a symbol stands for, in either letter case, or `None` if it is no symbol.
    pub fn from_symbol(symbol: char) -> Option<Cell> {
        let found = Self::TABLE.iter().find(|row| row.1 == symbol.to_ascii_uppercase());
        found.map(|row| row.0).or((symbol == ' ').then_some(Cell::Outside))
    }

    /// Its symbol in a map.
    pub fn symbol(self) -> char {
        Self::TABLE.iter().find(|row| row.0 == self).map_or(' ', |row| row.1)
    }

    /// Can the walker stand here?
    pub fn is_walkable(self) -> bool {
        !matches!(self, Cell::Wall | Cell::Outside)
    }
}

impl Map {
    /// A map for a test or an example, from rows of equal length: `Map::from_rows(&["#X.O#"])`.
    ///
    /// # Panics
    /// If the rows differ in length, or hold something that is not a symbol.
    #[track_caller]
    pub fn from_rows(rows: &[&str]) -> Map {
        let cells: Option<_> = rows.concat().chars().map(Cell::from_symbol).collect();
        cells
            .filter(|_| rows.iter().all(|row| row.len() == rows[0].len()))
            .and_then(|cells| Map::from_values(rows.len(), rows[0].len(), cells))
            .expect("rows of map symbols, all of one length")
    }
}

/// Writes the map file.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.values().chunks(self.cols().max(1)) {
            writeln!(f, "{}", String::from_iter(row.iter().map(|cell| cell.symbol())))?;
        }
        Ok(())
    }
}
