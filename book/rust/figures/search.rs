//! Figures for "The stack search".

use mazewright::{Dice, Grid, Maze, Progress, Side, Square, maze_from_rows, read_maze};
use mazewright_solutions::maze::neighbours::{beside, open_neighbours};
use mazewright_solutions::maze::{carve::carve, solve::solve, step::step};

use super::kit::grids::{corner, edge, example, middle};
use super::kit::{Figure, Knobs, Panel};

pub const FIGURES: super::Figures = &[
    ("explored", explored),
    ("neighbours", neighbours),
    ("circling", circling),
    ("search", search),
    ("starred", starred),
];

/// The search after one of its steps.
#[derive(Clone)]
struct Moment {
    stack: Vec<Square>,
    visited: Grid<bool>,
    progress: Option<Progress>,
}

impl Moment {
    fn first(maze: &Maze) -> Moment {
        let mut visited = Grid::new(maze.rows(), maze.cols(), false);
        visited[Square::default()] = true;
        Moment { stack: vec![Square::default()], visited, progress: None }
    }

    /// Takes a step, unless the search is over.
    fn advance(&mut self, maze: &Maze) -> bool {
        let over = matches!(self.progress, Some(Progress::Arrived | Progress::NoPath));
        if !over {
            self.progress = Some(step(maze, &mut self.stack, &mut self.visited));
        }
        !over
    }

    fn last(maze: &Maze) -> Moment {
        let mut moment = Moment::first(maze);
        while moment.advance(maze) {}
        moment
    }

    fn marked(&self) -> impl Iterator<Item = Square> {
        self.visited.squares().filter(|&square| self.visited[square])
    }
}

fn explored(knobs: &mut Knobs) -> Figure {
    let maze = carve(16, 24, &mut Dice::new(knobs.seed(5)));
    let end = Moment::last(&maze);
    let mut panel = Panel::grid(16, 24, 18.0, 3.0);
    panel.shade(end.marked(), "blue wash");
    panel.trail(&end.stack, "orange thick");
    panel.walls(&maze, "ink firm");
    let (seen, all, path) = (end.marked().count(), maze.values().len(), end.stack.len());
    Figure::new(
        [panel],
        format!("The search visited {seen} of {all} squares. The path has {path}."),
    )
}

fn neighbours(knobs: &mut Knobs) -> Figure {
    let maze = example();
    let from = knobs.square(&maze, Square::new(1, 2));
    let open = open_neighbours(&maze, from);
    let mut panel = Panel::ruled(3, 7, 44.0);
    panel.shade(Side::ALL.into_iter().filter_map(|side| beside(&maze, from, side)), "grey wash");
    panel.shade(open.iter().copied(), "green tint");
    panel.walls(&maze, "ink thick");
    for &to in &open {
        panel.arrow(middle(from), middle(to), "green");
    }
    panel.dot(middle(from), 7.0, "orange solid");
    panel.square_buttons(&maze);
    let list = Vec::from_iter(open.iter().map(Square::to_string)).join(" and ");
    Figure::new([panel], format!("From {from} you can step to {list}."))
}

fn circling(_: &mut Knobs) -> Figure {
    let maze = maze_from_rows(&["9 5 3 B", "A F A A", "C 5 4 6"]);
    let mut panel = Panel::grid(3, 4, 50.0, 6.0);
    panel.walls(&maze, "ink thick");
    let ring = [(0.5, 0.5), (2.5, 0.5), (2.5, 2.5), (0.5, 2.5), (0.5, 0.75)];
    ring.windows(2).for_each(|pair| panel.arrow(pair[0], pair[1], "red"));
    panel.text(middle(maze.last_square()), "goal", "green");
    Figure::new(
        [panel],
        "A walker circles a pillar for ever, passing the way to the goal each time.",
    )
}

const ROWS: usize = 4;
const COLS: usize = 5;

fn winding() -> Maze {
    maze_from_rows(&["9 5 1 5 3", "A B A D 6", "8 6 C 3 B", "C 5 7 C 6"])
}

fn search(knobs: &mut Knobs) -> Figure {
    let edited =
        knobs.get::<String>("maze").map(|digits| read_maze(&format!("{ROWS} {COLS}\n{digits}")));
    let maze = edited.and_then(Result::ok).unwrap_or_else(winding);
    let (mut moment, mut film) = (Moment::first(&maze), vec![Moment::first(&maze)]);
    while moment.advance(&maze) {
        film.push(moment.clone());
    }
    let frame = knobs.film("Step", film.len() - 1, 8);
    let Moment { stack, progress, .. } = &film[frame];

    let mut panel = Panel::ruled(ROWS, COLS, 56.0);
    panel.shade(film[frame].marked(), "blue wash");
    panel.text(middle(maze.last_square()), "goal", "green");
    panel.trail(stack, "orange thick");
    stack.last().inspect(|&&top| panel.dot(middle(top), 9.0, "orange solid"));
    panel.walls(&maze, "ink thick");
    add_switches(&mut panel, &maze);

    let says = match (progress, stack.last()) {
        (None, _) => "The start is marked, and is alone on the stack.".into(),
        (Some(Progress::Pushed), Some(top)) => {
            format!("Pushed: {top} was open and not yet visited.")
        }
        (Some(Progress::Arrived), _) => {
            "Arrived: the goal is on top, and the stack is the path.".into()
        }
        (Some(Progress::NoPath), _) => "NoPath: the stack is empty.".into(),
        _ => format!(
            "Popped: nothing new can be reached from {}.",
            film[frame - 1].stack[stack.len()]
        ),
    };
    Figure::new([panel.titled("Press a wall, or a gap, to change it"), pile(stack)], says)
}

/// A button on each inner wall, which puts it up or takes it down on both sides.
fn add_switches(panel: &mut Panel, maze: &Maze) {
    for (square, side) in maze.squares().flat_map(|at| [(at, Side::Right), (at, Side::Bottom)]) {
        let Some(next) = beside(maze, square, side) else { continue };
        let mut changed = maze.clone();
        changed[square] ^= side.bit();
        changed[next] ^= side.opposite().bit();
        let digits = String::from_iter(changed.values().iter().map(|digit| format!("{digit:X}")));
        let [(x, y), _] = edge(corner(square), side);
        let (at, size) = match side {
            Side::Right => ((x - 0.2, y + 0.2), (0.4, 0.6)),
            _ => ((x + 0.2, y - 0.2), (0.6, 0.4)),
        };
        let verb = if changed[square] > maze[square] { "Add" } else { "Remove" };
        let label = format!("{verb} the wall between {square} and {next}");
        panel.button(at, size, &label, &format!("maze={digits}"));
    }
}

fn pile(stack: &[Square]) -> Panel {
    let mut panel = Panel::new(150.0, 264.0).units((8.0, 244.0), (68.0, -22.4));
    panel.line(&[(-0.05, 0.0), (2.0, 0.0)], "ink firm");
    for (i, square) in stack.iter().enumerate() {
        let (x, y) = ((i / 10) as f32, (i % 10) as f32 + 0.12);
        let style = if i + 1 == stack.len() { "orange tint thick" } else { "orange tint" };
        panel.rect((x, y), (0.92, 0.86), style);
        panel.text((x + 0.46, y + 0.43), square, "ink small");
    }
    panel.titled("The stack")
}

fn starred(_: &mut Knobs) -> Figure {
    let maze = winding();
    let show = |squares: Vec<Square>, tone: &str| {
        let mut panel = Panel::grid(ROWS, COLS, 40.0, 6.0);
        panel.walls(&maze, "ink thick");
        squares.into_iter().for_each(|square| panel.dot(middle(square), 5.0, tone));
        panel
    };
    let right = show(solve(&maze).unwrap_or_default(), "orange solid");
    let wrong = show(Moment::last(&maze).marked().collect(), "red solid");
    Figure::new(
        [right.titled("Expected"), wrong.titled("Returned")],
        "A path, and a wrong answer that also fills the dead end at the top right.",
    )
}
