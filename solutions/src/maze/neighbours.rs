//! Where you can go from a square.

use mazewright::{Maze, Side, Square};

use super::hex::decode;

/// The square next to `square` on that side, wall or no wall, or `None` if it is off the grid.
///
/// `square` itself is on the grid.
pub fn beside(maze: &Maze, square: Square, side: Side) -> Option<Square> {
    let Square { row, col } = square;
    let next = match side {
        Side::Top => Square::new(row.checked_sub(1)?, col),
        Side::Right => Square::new(row, col + 1),
        Side::Bottom => Square::new(row + 1, col),
        Side::Left => Square::new(row, col.checked_sub(1)?),
    };
    maze.contains(next).then_some(next)
}

/// The squares next to `square` with no wall in between: each once, in any order.
///
/// An opening in the outer wall leads nowhere.
pub fn open_neighbours(maze: &Maze, square: Square) -> Vec<Square> {
    let walls = decode(maze[square]);
    let mut open = Vec::with_capacity(4);
    for side in Side::ALL {
        if !walls.has(side) {
            open.extend(beside(maze, square, side));
        }
    }
    open
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::maze_from_rows;
    use pretty_assertions::assert_eq;

    #[test]
    fn nothing_is_above_the_top_row() {
        let maze = maze_from_rows(&["9 1 3", "C 4 6"]);
        assert_eq!(beside(&maze, Square::new(0, 2), Side::Top), None);
        assert_eq!(beside(&maze, Square::new(0, 2), Side::Bottom), Some(Square::new(1, 2)));
    }

    #[test]
    fn the_way_in_is_not_a_neighbour() {
        let maze = maze_from_rows(&["5 3 B", "D 4 4"]);
        assert_eq!(open_neighbours(&maze, Square::new(0, 0)), [Square::new(0, 1)]);
    }
}
