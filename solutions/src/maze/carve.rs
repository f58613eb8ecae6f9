//! Carving a new maze, with the same stack that solves one.

use mazewright::{Dice, Grid, Maze, Side, Square};

use super::hex::{decode, encode};
use super::neighbours::beside;

/// A random maze of this size, which is at least 1 by 1.
///
/// There is exactly one way from any square to any other: nothing is cut off, and there are no
/// loops. Neighbours agree about the wall between them, and the outer wall is whole.
///
/// Take every choice from `dice`, so that the same seed gives the same maze and other seeds give
/// other mazes. There may be tens of thousands of squares, so use no recursion.
pub fn carve(rows: usize, cols: usize, dice: &mut Dice) -> Maze {
    let mut maze = Grid::new(rows, cols, SOLID);
    let mut stack = vec![Square::new(0, 0)];
    let mut choices = Vec::new();
    while let Some(&top) = stack.last() {
        choices.clear();
        for side in Side::ALL {
            match beside(&maze, top, side) {
                Some(next) if maze[next] == SOLID => choices.push((side, next)),
                _ => {}
            }
        }
        if let Some((side, next)) = dice.pick(&choices) {
            knock_down(&mut maze, top, side);
            knock_down(&mut maze, next, side.opposite());
            stack.push(next);
        } else {
            stack.pop();
        }
    }
    maze
}

/// The digit of a square that still has all four walls, and so has not been visited.
const SOLID: u8 = 0xF;

fn knock_down(maze: &mut Maze, square: Square, side: Side) {
    maze[square] = encode(decode(maze[square]).without(side));
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::maze_from_rows;
    use pretty_assertions::{assert_eq, assert_ne};

    #[test]
    fn one_row_can_only_be_a_corridor() {
        assert_eq!(carve(1, 4, &mut Dice::new(1)), maze_from_rows(&["D 5 5 7"]));
    }

    #[test]
    fn the_seed_decides_the_maze() {
        let carved = |seed| carve(6, 9, &mut Dice::new(seed));
        assert_eq!(carved(1), carved(1));
        assert_ne!(carved(1), carved(2));
    }
}
