//! Mazes, and the walls of one square.

use crate::{Grid, Side};

/// A maze: one hex digit, 0 to 15, for each square. It has at least one square, and
/// neighbours always agree about the wall between them. The outer wall may have openings.
pub type Maze = Grid<u8>;

/// Which sides of a square have a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Walls {
    /// A wall along the top.
    pub top: bool,
    /// A wall on the right.
    pub right: bool,
    /// A wall along the bottom.
    pub bottom: bool,
    /// A wall on the left.
    pub left: bool,
}

impl Walls {
    /// Is there a wall on this side?
    pub fn has(self, side: Side) -> bool {
        match side {
            Side::Top => self.top,
            Side::Right => self.right,
            Side::Bottom => self.bottom,
            Side::Left => self.left,
        }
    }

    /// The same walls, with this side open.
    pub fn without(self, side: Side) -> Walls {
        match side {
            Side::Top => Walls { top: false, ..self },
            Side::Right => Walls { right: false, ..self },
            Side::Bottom => Walls { bottom: false, ..self },
            Side::Left => Walls { left: false, ..self },
        }
    }
}

/// What one step of the search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Progress {
    /// It moved on to a new square.
    Pushed,
    /// It backed out of a dead end.
    Popped,
    /// Nothing: the goal is on top of the stack.
    Arrived,
    /// Nothing: the stack is empty, so there is no path.
    NoPath,
}
