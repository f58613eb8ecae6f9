//! Rows and columns of anything.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A place in a grid. Row 0 is at the top, and column 0 is on the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// How far down.
    pub row: usize,
    /// How far to the right.
    pub col: usize,
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// One of the four sides of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Towards row 0.
    Top,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Bottom,
    /// Towards column 0.
    Left,
}

impl Side {
    /// The four sides, clockwise from the top.
    pub const ALL: [Side; 4] = [Side::Top, Side::Right, Side::Bottom, Side::Left];

    /// What a wall on this side adds to a square's hex digit.
    pub const fn bit(self) -> u8 {
        match self {
            Side::Top => 1,
            Side::Right => 2,
            Side::Bottom => 4,
            Side::Left => 8,
        }
    }

    /// What the neighbour on this side calls the edge that you share.
    pub const fn opposite(self) -> Side {
        match self {
            Side::Top => Side::Bottom,
            Side::Right => Side::Left,
            Side::Bottom => Side::Top,
            Side::Left => Side::Right,
        }
    }
}

/// A rectangle of values, one for each [`Square`]. Write `grid[square]` to read or change one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: usize,
    cols: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every square.
    pub fn new(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { rows, cols, values: vec![value; rows * cols] }
    }

    /// A grid of these values, row after row, if there are exactly enough.
    pub fn from_values(rows: usize, cols: usize, values: Vec<T>) -> Option<Self> {
        (rows.checked_mul(cols) == Some(values.len())).then_some(Self { rows, cols, values })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every value, row after row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Is this square on the grid?
    pub fn contains(&self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The value in a square, or `None` off the grid.
    pub fn get(&self, square: Square) -> Option<&T> {
        self.contains(square).then(|| &self[square])
    }

    /// The bottom right square.
    pub fn last_square(&self) -> Square {
        Square::new(self.rows - 1, self.cols - 1)
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<T> {
        Squares { next: Square::new(0, 0), rows: self.rows, cols: self.cols }
    }

    #[track_caller]
    fn offset(&self, square: Square) -> usize {
        if !self.contains(square) {
            off_the_grid(square, self.rows, self.cols);
        }
        square.row * self.cols + square.col
    }
}

/// Goes through a grid's squares. It is not generic, so code that uses it is quick to compile.
struct Squares {
    next: Square,
    rows: usize,
    cols: usize,
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square @ Square { row, col } = self.next;
        if row >= self.rows || col >= self.cols {
            return None;
        }
        self.next =
            if col + 1 < self.cols { Square::new(row, col + 1) } else { Square::new(row + 1, 0) };
        Some(square)
    }
}

#[cold]
#[track_caller]
fn off_the_grid(square: Square, rows: usize, cols: usize) -> ! {
    panic!("square {square} is off the grid, which has {rows} rows and {cols} columns")
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, square: Square) -> &T {
        &self.values[self.offset(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, square: Square) -> &mut T {
        let offset = self.offset(square);
        &mut self.values[offset]
    }
}
