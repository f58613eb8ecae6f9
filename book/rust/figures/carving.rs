//! Figures for "Carving a maze".

use mazewright::{Dice, Grid, Maze, Side, Square};
use mazewright_solutions::maze::carve::carve;
use mazewright_solutions::maze::neighbours::{beside, open_neighbours};

use super::kit::grids::{middle, walled};
use super::kit::{Figure, Knobs, Panel};

pub const FIGURES: super::Figures = &[
    ("coins", coins),
    ("tree", tree),
    ("carve", carving),
    ("one-sided", one_sided),
    ("texture", texture),
];

/// Where a depth-first walk stands after each move, from `start` until it is back there.
fn tour(maze: &Maze, start: Square) -> Vec<Square> {
    let mut seen = Grid::new(maze.rows(), maze.cols(), false);
    let (mut stack, mut tour) = (vec![start], Vec::new());
    while let Some(&top) = stack.last() {
        seen[top] = true;
        tour.push(top);
        match open_neighbours(maze, top).into_iter().find(|&next| !seen[next]) {
            Some(next) => stack.push(next),
            None => drop(stack.pop()),
        }
    }
    tour
}

/// The side of `from` on which `to` lies.
fn towards(maze: &Maze, from: Square, to: Square) -> Side {
    Side::ALL.into_iter().find(|&side| beside(maze, from, side) == Some(to)).expect("neighbours")
}

fn open(maze: &mut Maze, a: Square, b: Square) {
    let side = towards(maze, a, b);
    maze[a] &= !side.bit();
    maze[b] &= !side.opposite().bit();
}

fn coins(knobs: &mut Knobs) -> Figure {
    let mut dice = Dice::new(knobs.seed(4));
    let chance = knobs.slider("open", "Walls removed, %", 0.0..=100.0, 1.0, 50.0) as i32;
    let mut maze = Maze::new(10, 15, 0xF);
    for (square, side) in maze.squares().flat_map(|at| [(at, Side::Right), (at, Side::Bottom)]) {
        if let Some(next) = beside(&maze, square, side).filter(|_| dice.roll(1..=100) <= chance) {
            open(&mut maze, square, next);
        }
    }
    let mut reached = Vec::new();
    for square in maze.squares() {
        if !reached.contains(&square) {
            reached = std::cmp::max_by_key(reached, tour(&maze, square), Vec::len);
        }
    }
    let cut_off = Vec::from_iter(maze.squares().filter(|square| !reached.contains(square)));
    let mut panel = Panel::grid(10, 15, 23.0, 3.0);
    panel.shade(cut_off.iter().copied(), "red wash");
    panel.walls(&maze, "ink firm");
    Figure::new(
        [panel],
        format!("{} of 150 squares are cut off from the largest part.", cut_off.len()),
    )
}

fn tree(_: &mut Knobs) -> Figure {
    let maze = carve(4, 5, &mut Dice::new(12));
    let [mut walls, mut links] = [(); 2].map(|()| Panel::grid(4, 5, 44.0, 6.0));
    walls.walls(&maze, "ink thick");
    links.walls(&maze, "faint");
    links.trail(&tour(&maze, Square::default()), "green thick");
    maze.squares().for_each(|square| links.dot(middle(square), 6.0, "green solid"));
    Figure::new(
        [walls.titled("Look at the walls"), links.titled("Look at the openings")],
        "A maze of 20 squares, and its 19 openings drawn as the branches of a tree.",
    )
}

fn carving(knobs: &mut Knobs) -> Figure {
    let finished = carve(5, 7, &mut Dice::new(knobs.seed(2)));
    let tour = tour(&finished, Square::default());
    let moves = knobs.film("Step", tour.len() - 1, 24);
    let (mut maze, mut stack) = (Maze::new(5, 7, 0xF), vec![tour[0]]);
    for pair in tour[..=moves].windows(2) {
        if maze[pair[1]] == 0xF {
            open(&mut maze, pair[0], pair[1]);
            stack.push(pair[1]);
        } else {
            stack.pop();
        }
    }
    let rock = Vec::from_iter(maze.squares().filter(|&at| maze[at] == 0xF && at != tour[0]));
    let around = Side::ALL.into_iter().filter_map(|side| beside(&maze, tour[moves], side));
    let choices = Vec::from_iter(around.filter(|next| rock.contains(next)));
    let mut panel = Panel::grid(5, 7, 48.0, 6.0);
    panel.shade(rock.iter().copied(), "grey wash");
    choices.iter().for_each(|&next| panel.text(middle(next), "?", "green big bold"));
    panel.trail(&stack, "orange thick");
    panel.dot(middle(tour[moves]), 8.0, "orange solid");
    panel.walls(&maze, "ink thick");
    let next = match (choices.len(), stack.len()) {
        (0, 1) => "One more pop, and the stack is empty.".into(),
        (0, _) => "There is no rock next door, so pop.".into(),
        (1, _) => "There is one way to dig.".into(),
        (ways, _) => format!("The dice choose among {ways} ways to dig."),
    };
    Figure::new([panel], format!("Squares still solid: {}. {next}", rock.len()))
}

fn one_sided(_: &mut Knobs) -> Figure {
    let right = carve(3, 4, &mut Dice::new(3));
    let (mut wrong, mut seen) = (Maze::new(3, 4, 0xF), Vec::new());
    for pair in tour(&right, Square::default()).windows(2) {
        seen.push(pair[0]);
        if !seen.contains(&pair[1]) {
            wrong[pair[0]] &= !towards(&right, pair[0], pair[1]).bit();
        }
    }
    let show = |maze: &Maze, style| {
        let mut panel = Panel::grid(3, 4, 56.0, 4.0);
        panel.own_walls(maze, style);
        panel.digits(maze, "blue");
        panel
    };
    Figure::new(
        [show(&right, "ink thick").titled("Expected"), show(&wrong, "red thick").titled("Carved")],
        "A carved maze, and one in which each opening is still closed from the far side.",
    )
}

fn texture(knobs: &mut Knobs) -> Figure {
    let maze = carve(24, 36, &mut Dice::new(knobs.seed(1)));
    let with =
        |walls| Vec::from_iter(maze.squares().filter(|&at| walled(maze[at]).count() == walls));
    let (ends, passages) = (with(3), with(2).len());
    let mut panel = Panel::grid(24, 36, 12.0, 3.0);
    panel.shade(ends.iter().copied(), "orange block");
    panel.walls(&maze, "ink");
    let (ends, all) = (ends.len(), maze.values().len());
    let forks = all - ends - passages;
    Figure::new(
        [panel],
        format!("{all} squares: {ends} dead ends, {forks} forks, {passages} plain passages."),
    )
}
