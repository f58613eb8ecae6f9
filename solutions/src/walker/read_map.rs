//! Reading a map.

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
    let lines = text::lines(text);
    if let Some(line) = lines.get(MAX_MAP) {
        return Err(line.error(1, Cause::MapTooBig));
    }
    let mut cols = 0;
    for line in &lines {
        cols = cols.max(line.text.chars().count());
        if cols > MAX_MAP {
            return Err(line.error(MAX_MAP + 1, Cause::MapTooBig));
        }
    }

    let mut map = Map::new(lines.len(), cols, Cell::Outside);
    let mut has_start = false;
    for (row, line) in lines.iter().enumerate() {
        for (col, symbol) in line.text.chars().enumerate() {
            let Some(cell) = Cell::from_symbol(symbol) else {
                return Err(line.error(col + 1, Cause::UnknownSymbol(symbol)));
            };
            if cell == Cell::Start && has_start {
                return Err(line.error(col + 1, Cause::SecondStart));
            }
            has_start |= cell == Cell::Start;
            map[Square::new(row, col)] = cell;
        }
    }
    if has_start { Ok(map) } else { Err(ReadError::new(1, 1, Cause::NoStart)) }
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
