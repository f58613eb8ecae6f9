//! Reading a map.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Cause, Cell, MAX_MAP, Map, ReadError, Square, text};

/// The map that a file describes: a row for each of `text::lines(text)`, a cell for each character.
///
/// `Cell::from_symbol` knows the symbols, in either letter case: `x` is a start too. The map is
/// as wide as its longest line, and shorter rows are filled out with `Cell::Outside`.
///
/// Refuse these, with `line.error(column, cause)`. Columns count characters, from 1.
/// If a file has several faults, report any one.
///
/// - `Cause::UnknownSymbol(c)`, at a character that is no symbol.
/// - `Cause::SecondStart`, at the second `X`.
/// - `Cause::MapTooBig`, at column 501 of a line that is too long, or column 1 of row 501.
/// - `Cause::NoStart`, as `ReadError::new(1, 1, Cause::NoStart)`, if there is no `X`.
pub fn read_map(text: &str) -> Result<Map, ReadError> {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn short_rows_are_filled_out() {
        assert_eq!(read_map("##\n#X.O\n ##\n"), Ok(Map::from_rows(&["##  ", "#X.O", " ## "])));
    }

    #[test]
    fn a_stray_character_is_reported_where_it_stands() {
        assert_eq!(read_map("\n###\nX.?"), Err(ReadError::new(3, 3, Cause::UnknownSymbol('?'))));
    }
}
