//! The whole stack search.

use mazewright::{Grid, Maze, Progress, Square};

use super::step::step;

/// A path from the top left square to the bottom right one, or `None` if there is none.
///
/// The path lists its squares in order, with both ends. Each is an open neighbour of the one
/// before, and none comes twice. Any such path is right: it need not be the shortest.
///
/// A maze may have loops, and may be a single square. It may also have a path tens of thousands
/// of squares long, so use no recursion, and do not search a list to see where you have been.
pub fn solve(maze: &Maze) -> Option<Vec<Square>> {
    let start = Square::new(0, 0);
    let mut visited = Grid::new(maze.rows(), maze.cols(), false);
    visited[start] = true;
    let mut stack = vec![start];
    loop {
        match step(maze, &mut stack, &mut visited) {
            Progress::Pushed | Progress::Popped => continue,
            Progress::Arrived => return Some(stack),
            Progress::NoPath => return None,
        }
    }
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::maze_from_rows;
    use pretty_assertions::assert_eq;

    #[test]
    fn the_path_leaves_out_dead_ends() {
        let maze = maze_from_rows(&["9 5 7", "C 5 7"]);
        let path = [(0, 0), (1, 0), (1, 1), (1, 2)].map(|(row, col)| Square::new(row, col));
        assert_eq!(solve(&maze), Some(path.to_vec()));
    }

    #[test]
    fn a_wall_right_across_leaves_no_path() {
        assert_eq!(solve(&maze_from_rows(&["9 3 B", "C 6 E"])), None);
    }
}
