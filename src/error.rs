//! What can be wrong with a file, and how it is worded.

use std::fmt;

use crate::{MAX_MAP, MAX_MAZE, Square};

/// A fault in a file, and its place. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line of the fault.
    pub line: usize,
    /// The column of the fault, in characters.
    pub column: usize,
    /// What is wrong there.
    pub cause: Cause,
}

impl ReadError {
    /// A fault at this line and column.
    pub fn new(line: usize, column: usize, cause: Cause) -> Self {
        Self { line, column, cause }
    }

    /// The whole message, for a fault in the file with this name.
    pub fn in_file(&self, name: impl fmt::Display) -> String {
        format!("{name}:{self}")
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for ReadError {}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is explained by its wording, below")]
pub enum Cause {
    // In a maze.
    NoSizes,
    BadSize(String),
    NotHex(char),
    RowLength { cols: usize, found: usize },
    MissingRows { rows: usize, found: usize },
    ExtraRow { rows: usize },
    OneSidedWall([(Square, u8); 2]),
    // In a map.
    UnknownSymbol(char),
    NoStart,
    SecondStart,
    MapTooBig,
    // In an object file.
    BadNumber(String),
    BadCount,
    BadColour,
    WrongLine { wanted: String, found: usize },
    EndsEarly(String),
    LeftOver,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use Cause::*;
        match self {
            NoSizes => {
                write!(f, "the sizes are missing: begin with the rows and columns, as in `3 7`")
            }
            BadSize(size) => write!(f, "a maze has 1 to {MAX_MAZE} rows and columns, not {size}"),
            NotHex(c) => write!(f, "{c:?} is not a hex digit (0 to 9, A to F)"),
            RowLength { cols, found } => {
                let amiss = if found < cols { "few" } else { "many" };
                write!(f, "too {amiss} digits: this row has {found}, and the sizes ask for {cols}")
            }
            MissingRows { rows, found } => {
                write!(f, "too few digits: the sizes ask for {rows} rows, and the file has {found}")
            }
            ExtraRow { rows } => write!(f, "too many digits: the sizes end the maze at row {rows}"),
            OneSidedWall([(a, first), (b, second)]) => write!(
                f,
                "squares {a} and {b}, with digits {first:X} and {second:X}, \
                 disagree about the wall between them"
            ),
            UnknownSymbol('\t') => write!(f, "a tab could be any number of cells wide: use spaces"),
            UnknownSymbol(c) => write!(f, "{c:?} is not a map symbol (. # D X O T P or a space)"),
            NoStart => write!(f, "the map has no start: mark one cell with X"),
            SecondStart => write!(f, "this is a second start: a map has exactly one X"),
            MapTooBig => write!(f, "a map has at most {MAX_MAP} rows and {MAX_MAP} columns"),
            BadNumber(word) => write!(f, "{word:?} is not a finite number"),
            BadCount => write!(f, "a count is a whole number, 0 or more"),
            BadColour => write!(f, "red, green and blue each run from 0 to 1"),
            WrongLine { wanted, found } => {
                let s = if *found == 1 { "" } else { "s" };
                write!(
                    f,
                    "expected {wanted} but found {found} number{s}: check this line and the count above"
                )
            }
            EndsEarly(wanted) => write!(f, "the counts promise {wanted} next, but the file ends"),
            LeftOver => write!(f, "the counts say that the object has ended, but there is more"),
        }
    }
}
