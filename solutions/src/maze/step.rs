//! One step of the stack search.

use mazewright::{Grid, Maze, Progress, Square};

use super::neighbours::open_neighbours;

/// Takes one step towards the bottom right square, `maze.last_square()`.
///
/// The top of `stack` is its last item, and every square on it is marked in `visited`.
/// Do the first of these that applies, and change nothing else:
///
/// 1. If the stack is empty, return `NoPath`.
/// 2. If its top is the bottom right square, return `Arrived`.
/// 3. If its top has open neighbours that are not yet visited, choose any one of them,
///    mark it, push it, and return `Pushed`.
/// 4. Otherwise pop the top, which stays marked, and return `Popped`.
pub fn step(maze: &Maze, stack: &mut Vec<Square>, visited: &mut Grid<bool>) -> Progress {
    let Some(&top) = stack.last() else {
        return Progress::NoPath;
    };
    if top == maze.last_square() {
        return Progress::Arrived;
    }
    for next in open_neighbours(maze, top) {
        if !visited[next] {
            visited[next] = true;
            stack.push(next);
            return Progress::Pushed;
        }
    }
    stack.pop();
    Progress::Popped
}

#[cfg(test)]
mod examples {
    use super::*;
    use mazewright::maze_from_rows;
    use pretty_assertions::assert_eq;

    #[test]
    fn it_goes_into_a_dead_end_and_backs_out() {
        let maze = maze_from_rows(&["D 7 F"]);
        let (start, dead_end) = (Square::new(0, 0), Square::new(0, 1));
        let mut stack = vec![start];
        let mut visited = Grid::new(1, 3, false);
        visited[start] = true;

        assert_eq!(step(&maze, &mut stack, &mut visited), Progress::Pushed);
        assert_eq!(stack, [start, dead_end]);
        assert_eq!(step(&maze, &mut stack, &mut visited), Progress::Popped);
        assert_eq!(stack, [start]);
        assert!(visited[dead_end]);
    }
}
