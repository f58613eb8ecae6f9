//! The maze file: the number of rows, the number of columns, then a hex digit for each square.

use crate::text::{self, Line};
use crate::{Cause, Maze, ReadError, Side, Square};

/// The most rows, and the most columns, that a maze may have.
pub const MAX_MAZE: usize = 10_000;

/// Reads a maze file. Lines above the sizes are a title, and are skipped.
pub fn read_maze(text: &str) -> Result<Maze, ReadError> {
    let mut lines = text::numbered(text).filter(|line| line.words(is_gap).next().is_some());
    let (rows, cols, header) = read_sizes(&mut lines)?;
    let digits = read_digits(lines.clone(), rows * cols)?;
    let Some(maze) = Maze::from_values(rows, cols, digits) else {
        return Err(miscount(header, lines, rows, cols));
    };
    match disagreement(&maze) {
        None => Ok(maze),
        Some((square, other)) => {
            let cause = Cause::OneSidedWall([(other, maze[other]), (square, maze[square])]);
            let mut places = lines.flat_map(|line| marks(line).map(move |(at, _)| (line, at)));
            let (line, column) = places.nth(square.row * cols + square.col).unwrap_or_default();
            Err(line.error(column, cause))
        }
    }
}

/// Writes a maze file.
pub fn write_maze(maze: &Maze) -> String {
    let mut text = format!("{} {}\n", maze.rows(), maze.cols());
    for square in maze.squares() {
        text.push(char::from(b"0123456789ABCDEF"[usize::from(maze[square] & 15)]));
        text.push(if square.col + 1 == maze.cols() { '\n' } else { ' ' });
    }
    text
}

/// Does this text have a line of sizes, as a maze has and a map has not?
pub fn looks_like_maze(text: &str) -> bool {
    text::numbered(text).any(is_sizes)
}

/// A maze for a test or an example, from its rows of digits: `maze_from_rows(&["913", "C46"])`.
///
/// # Panics
/// If the rows do not make a maze.
#[track_caller]
pub fn maze_from_rows(rows: &[&str]) -> Maze {
    let cols = rows[0].chars().filter(|&c| !is_gap(c)).count();
    match read_maze(&format!("{} {cols}\n{}", rows.len(), rows.join("\n"))) {
        Ok(maze) => maze,
        Err(error) => panic!("{}", error.cause),
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// All on a line that is not a gap, each with its column.
fn marks(line: Line) -> impl Iterator<Item = (usize, char)> {
    line.columns().filter(|&(_, c)| !is_gap(c))
}

fn is_sizes(line: Line) -> bool {
    marks(line).all(|(_, c)| c.is_ascii_digit())
        && matches!(line.words(is_gap).take(3).count(), 1 | 2)
}

/// The rows, the columns, and the line where they begin.
fn read_sizes<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
) -> Result<(usize, usize, Line<'a>), ReadError> {
    let first = lines.find(|&line| is_sizes(line)).ok_or(ReadError::new(1, 1, Cause::NoSizes))?;
    let mut sizes = sizes_on(first)?;
    if sizes.len() == 1
        && let Some(second) = lines.next().filter(|&line| is_sizes(line))
    {
        sizes.extend(sizes_on(second)?);
    }
    match sizes[..] {
        [rows, cols] => Ok((rows, cols, first)),
        _ => Err(first.error(1, Cause::NoSizes)),
    }
}

fn sizes_on(line: Line) -> Result<Vec<usize>, ReadError> {
    let size = |(column, word): (usize, &str)| match word.parse() {
        Ok(size @ 1..=MAX_MAZE) => Ok(size),
        _ => Err(line.error(column, Cause::BadSize(text::excerpt(word)))),
    };
    line.words(is_gap).map(size).collect()
}

/// Reads until the text ends, or until it is clear that there are too many digits.
fn read_digits<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    wanted: usize,
) -> Result<Vec<u8>, ReadError> {
    let mut digits = Vec::new();
    for line in lines {
        for (column, c) in marks(line) {
            let digit = c.to_digit(16).ok_or_else(|| line.error(column, Cause::NotHex(c)))?;
            digits.push(digit as u8);
            if digits.len() > wanted {
                return Ok(digits);
            }
        }
    }
    Ok(digits)
}

/// Blames the first row of the wrong length or, failing that, the number of rows.
fn miscount<'a>(
    header: Line<'a>,
    lines: impl Iterator<Item = Line<'a>>,
    rows: usize,
    cols: usize,
) -> ReadError {
    let (mut last, mut found) = (header, 0);
    for line in lines {
        let digits = marks(line).count();
        if found == rows {
            return line.error(1, Cause::ExtraRow { rows });
        }
        if digits != cols {
            let column = marks(line).nth(cols).map_or(line.end(), |(column, _)| column);
            return line.error(column, Cause::RowLength { cols, found: digits });
        }
        (last, found) = (line, found + 1);
    }
    last.error(last.end(), Cause::MissingRows { rows, found })
}

/// The first square that disagrees with the one above it or to its left, and that other square.
fn disagreement(maze: &Maze) -> Option<(Square, Square)> {
    let wall = |square, side: Side| maze[square] & side.bit() != 0;
    maze.squares().find_map(|square @ Square { row, col }| {
        let differs = |other, side| wall(square, side) != wall(other, side.opposite());
        if col > 0 && differs(Square::new(row, col - 1), Side::Left) {
            Some((square, Square::new(row, col - 1)))
        } else if row > 0 && differs(Square::new(row - 1, col), Side::Top) {
            Some((square, Square::new(row - 1, col)))
        } else {
            None
        }
    })
}
