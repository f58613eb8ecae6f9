//! From a maze, whose walls are thin lines, to a map, whose walls fill cells.

#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.

use mazewright::{Cell, Map, Maze, Side, Square};

/// The maze as a map of `2 * rows + 1` by `2 * cols + 1` cells, each `Floor` or `Wall`.
///
/// The square at (`row`, `col`) becomes the floor at (`2 * row + 1`, `2 * col + 1`). The cell
/// between two neighbours is floor if no wall parts them. Everything else is wall: every corner
/// post, and the whole border, even where the maze has an opening.
///
/// A square has a wall on `side` when `maze[square] & side.bit() != 0`.
pub fn maze_to_map(maze: &Maze) -> Map {
    todo!()
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::maze_from_rows;
    use pretty_assertions::assert_eq;

    #[test]
    fn walls_grow_thick_and_the_openings_close() {
        let map = maze_to_map(&maze_from_rows(&["5 3 B", "D 4 4"]));
        let picture = "\
            #######\n\
            #...#.#\n\
            ###.#.#\n\
            #.....#\n\
            #######\n";
        assert_eq!(map.to_string(), picture);
    }
}
