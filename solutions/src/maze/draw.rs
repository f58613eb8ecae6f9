//! Drawing a maze as text.

use mazewright::{Grid, Maze, Side, Square};

use super::hex::decode;

/// The maze as text, with a star in each square of `path`.
///
/// ```text
/// +---+---+---+
///   *   * |   |
/// +---+   +   +
/// |     *   *
/// +---+---+---+
/// ```
///
/// Every corner is a `+`. A wall is `---` or `|`, and a missing wall is as many spaces, in the
/// outer wall too. The inside of a square is three characters, with any star in the middle.
/// So every line has `4 * cols + 1` characters, trailing spaces included, and then a `\n`.
///
/// `path` holds any squares of the maze, in any order. It may be tens of thousands long,
/// which is too long to search again for every square.
pub fn draw(maze: &Maze, path: &[Square]) -> String {
    let mut starred = Grid::new(maze.rows(), maze.cols(), false);
    for &square in path {
        starred[square] = true;
    }

    let mut text = String::with_capacity((2 * maze.rows() + 1) * (4 * maze.cols() + 2));
    for row in 0..maze.rows() {
        draw_edge(&mut text, maze, row, Side::Top);
        text.push(if decode(maze[Square::new(row, 0)]).left { '|' } else { ' ' });
        for col in 0..maze.cols() {
            let square = Square::new(row, col);
            text.push_str(if starred[square] { " * " } else { "   " });
            text.push(if decode(maze[square]).right { '|' } else { ' ' });
        }
        text.push('\n');
    }
    draw_edge(&mut text, maze, maze.rows() - 1, Side::Bottom);
    text
}

/// Adds the line of corners and walls along the top or the bottom of a row.
fn draw_edge(text: &mut String, maze: &Maze, row: usize, side: Side) {
    for col in 0..maze.cols() {
        let walls = decode(maze[Square::new(row, col)]);
        text.push_str(if walls.has(side) { "+---" } else { "+   " });
    }
    text.push_str("+\n");
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::maze_from_rows;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_maze_with_a_way_in_and_a_way_out() {
        let maze = maze_from_rows(&["5 3 B", "D 4 4"]);
        let path = [(0, 0), (0, 1), (1, 1), (1, 2)].map(|(row, col)| Square::new(row, col));
        let picture = "\
            +---+---+---+\n  \
              *   * |   |\n\
            +---+   +   +\n\
            |     *   *  \n\
            +---+---+---+\n";
        assert_eq!(draw(&maze, &path), picture);
    }
}
