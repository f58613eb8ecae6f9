//! Mazes to test with, and ways to show them.

use std::sync::LazyLock;

use mazewright_solutions::maze::{carve::carve, draw::draw, neighbours::beside};

use crate::checks::prelude::*;

/// Small first, so that the first failure is easy to read. Few are square: that hides swapped axes.
const SIZES: [(usize, usize); 11] =
    [(1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (3, 4), (4, 3), (4, 5), (7, 9)];

/// Several mazes of each size, each carved and then changed by `alter`.
pub fn carved(dice: &mut Dice, copies: usize, alter: fn(&mut Maze, &mut Dice)) -> Vec<Maze> {
    let sizes = SIZES.into_iter().flat_map(|size| std::iter::repeat_n(size, copies));
    let make = |(rows, cols)| {
        let mut maze = carve(rows, cols, dice);
        alter(&mut maze, dice);
        maze
    };
    sizes.map(make).collect()
}

/// Leaves a maze with one way between any two squares.
pub fn perfect(_: &mut Maze, _: &mut Dice) {}

/// Takes out some inner walls.
pub fn with_loops(maze: &mut Maze, dice: &mut Dice) {
    for (square, side) in edges(maze) {
        if beside(maze, square, side).is_some() && dice.roll(1..=4) == 1 {
            set_wall(maze, square, side, false);
        }
    }
}

/// Takes out about half of the outer wall.
pub fn with_openings(maze: &mut Maze, dice: &mut Dice) {
    for (square, side) in edges(maze) {
        if beside(maze, square, side).is_none() && dice.roll(0..=1) == 1 {
            set_wall(maze, square, side, false);
        }
    }
}

/// Tosses a coin for every wall, inner and outer.
pub fn jumbled(maze: &mut Maze, dice: &mut Dice) {
    for (square, side) in edges(maze) {
        set_wall(maze, square, side, dice.roll(0..=1) == 1);
    }
}

/// A maze with no walls at all, not even round the outside.
pub fn field(rows: usize, cols: usize) -> Maze {
    Maze::new(rows, cols, 0)
}

/// One corridor that winds through every square, from the top left to the bottom right.
/// It is long enough to overflow the stack of a recursive search, and to take a quadratic one
/// several times the limit, so that no machine is fast enough to change the verdict.
pub static SERPENT: LazyLock<Maze> = LazyLock::new(|| {
    let (rows, cols) = (181, 240);
    let mut maze = Maze::new(rows, cols, 0xF);
    for square in maze.squares() {
        let turns_here = square.col == if square.row % 2 == 0 { cols - 1 } else { 0 };
        set_wall(&mut maze, square, Side::Right, square.col == cols - 1);
        set_wall(&mut maze, square, Side::Bottom, !turns_here || square.row == rows - 1);
    }
    maze
});

/// Every side of every square.
pub fn edges(maze: &Maze) -> impl Iterator<Item = (Square, Side)> + use<> {
    maze.squares().flat_map(|square| Side::ALL.map(|side| (square, side)))
}

pub fn has_wall(maze: &Maze, square: Square, side: Side) -> bool {
    maze[square] & side.bit() != 0
}

/// Builds or removes a wall, as both of its squares see it.
pub fn set_wall(maze: &mut Maze, square: Square, side: Side, wall: bool) {
    let other = beside(maze, square, side).map(|other| (other, side.opposite()));
    for (square, side) in other.into_iter().chain([(square, side)]) {
        maze[square] = if wall { maze[square] | side.bit() } else { maze[square] & !side.bit() };
    }
}

/// The maze, drawn.
pub fn show(maze: &Maze) -> String {
    marked(maze, [])
}

/// The maze, drawn with a character in some squares. A later mark covers an earlier one.
pub fn marked(maze: &Maze, marks: impl IntoIterator<Item = (Square, char)>) -> String {
    if maze.rows() > 16 || maze.cols() > 18 {
        return format!("a maze of {} rows and {} columns", maze.rows(), maze.cols());
    }
    let mut lines: Vec<Vec<char>> =
        draw(maze, &[]).lines().map(|line| line.chars().collect()).collect();
    for (square, mark) in marks.into_iter().filter(|&(square, _)| maze.contains(square)) {
        lines[2 * square.row + 1][4 * square.col + 2] = mark;
    }
    lines.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
}

/// Squares as a list, a few to a line.
pub fn list(squares: &[Square]) -> String {
    let line = |some: &[Square]| some.iter().map(Square::to_string).collect::<Vec<_>>().join(" ");
    let mut lines: Vec<String> = squares.chunks(3).take(6).map(line).collect();
    lines.extend(squares.get(18).map(|_| format!("… {} in all", squares.len())));
    if squares.is_empty() { "no squares".into() } else { lines.join("\n") }
}
