//! Our mazes side by side with `pathfinding`'s depth-first search and `knossos`'s generator.

use std::hint::black_box;
use std::time::Instant;

use knossos::maze::{AsciiBroad, GrowingTree, Method, OrthogonalMazeBuilder};
use mazewright::{Dice, Maze, Square, read_maze, write_maze};
use mazewright_solutions::maze::{
    carve::carve, draw::draw, neighbours::open_neighbours, solve::solve,
};

fn main() {
    println!("{:30}{:>12}{:>12}{:>8}", "milliseconds", "ours", "rival", "ratio");
    for (size, count) in [(100, 200), (2000, 5)] {
        let mazes: Vec<Maze> =
            (0..count).map(|seed| carve(size, size, &mut Dice::new(seed))).collect();
        let their_search = |maze: &Maze| {
            let goal = maze.last_square();
            pathfinding::prelude::dfs(
                Square::new(0, 0),
                |&at| open_neighbours(maze, at),
                |&at| at == goal,
            )
        };
        assert_eq!(solve(&mazes[0]), their_search(&mazes[0]));
        race(&format!("solve {size}², pathfinding"), &mazes, solve, their_search);

        // Their `RecursiveBacktracking` makes a call for each square. This is the same walk with a list.
        let their_maze = || {
            let builder = OrthogonalMazeBuilder::new().width(size).height(size);
            builder.algorithm(Box::new(GrowingTree::new(Method::Newest))).build()
        };
        race(
            &format!("carve {size}², knossos"),
            &mazes,
            |_| carve(size, size, &mut Dice::new(1)),
            |_| their_maze(),
        );
        let theirs = their_maze();
        race(
            &format!("draw {size}², knossos"),
            &mazes,
            |maze| draw(maze, &[]),
            |_| theirs.format(AsciiBroad),
        );
    }

    println!(
        "\n{:30}{:>12}{:>12}{:>16}",
        "nanoseconds a square", "generate", "read", "solve and draw"
    );
    for size in [500, 2500, 5000] {
        let (text, generate) = timed(|| write_maze(&carve(size, size, &mut Dice::new(1))));
        let (maze, read) = timed(|| read_maze(&text).expect("we wrote it"));
        let (_, rest) = timed(|| draw(&maze, &solve(&maze).expect("a carved maze has a path")));
        let [generate, read, rest] =
            [generate, read, rest].map(|ms| ms * 1e6 / (size * size) as f64);
        println!("{:30}{generate:12.1}{read:12.1}{rest:16.1}", format!("{size}²"));
    }
}

/// Runs the two in turn on each maze, and prints their mean times.
fn race<A, B>(name: &str, mazes: &[Maze], ours: impl Fn(&Maze) -> A, theirs: impl Fn(&Maze) -> B) {
    let (mut our_time, mut their_time) = (0.0, 0.0);
    for maze in mazes {
        our_time += timed(|| ours(maze)).1 / mazes.len() as f64;
        their_time += timed(|| theirs(maze)).1 / mazes.len() as f64;
    }
    println!("{name:30}{our_time:12.3}{their_time:12.3}{:7.1}×", their_time / our_time);
}

/// The result, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1000.0)
}
