//! Figures for the preface and "Getting started".

use mazewright::{Cell, Degrees, Dice, Grid, Map, Pose, Screen, Square, Vec3, assets};
use mazewright_solutions::dungeon::generate::generate;
use mazewright_solutions::maze::{carve::carve, solve::solve};
use mazewright_solutions::walker::{convert::maze_to_map, layout, read_map::read_map};

use super::kit::grids::{example, middle};
use super::kit::{Figure, Knobs, Panel, stage};

pub const FIGURES: super::Figures =
    &[("journey", journey), ("assignments", assignments), ("loop", cycle), ("grid", grid)];

/// The map that the walker opens when it is given none, and where the walk begins.
pub fn hall() -> (Map, Pose) {
    let map = read_map(assets::HALL_MAP).expect("the hall is a map");
    let pose = layout::starting_pose(&map).expect("a map has a start");
    (map, pose)
}

fn journey(_: &mut Knobs) -> Figure {
    let maze = carve(5, 5, &mut Dice::new(4));
    let [mut file, mut drawn] = [(); 2].map(|()| Panel::grid(5, 5, 38.0, 5.0));
    file.digits(&maze, "ink");
    drawn.trail(&solve(&maze).unwrap_or_default(), "orange thick");
    drawn.walls(&maze, "ink thick");
    let mut map = maze_to_map(&maze);
    map[Square::new(4, 1)] = Cell::Orb;
    let position = layout::centre(Square::new(1, 1)) + Vec3::new(0.4, 0.0, 0.0);
    let pose = Pose { position, heading: Degrees(180.0) };
    let inside = stage::frame(&map, pose, Screen::new(200.0, 200.0));
    Figure::new(
        [file.titled("A file"), drawn.titled("A maze"), inside.titled("A place")],
        "Twenty-five hex digits, the maze that they describe, and that maze seen from inside.",
    )
}

fn assignments(_: &mut Knobs) -> Figure {
    let maze = carve(12, 12, &mut Dice::new(2));
    let mut first = Panel::grid(12, 12, 16.0, 4.0);
    first.trail(&solve(&maze).unwrap_or_default(), "orange thick");
    first.walls(&maze, "ink firm");
    let second = super::corridors::floor_plan(&generate(&mut Dice::new(3)), 194.0);
    let (map, pose) = hall();
    let third = stage::frame(&map, pose, Screen::new(200.0, 200.0));
    Figure::new(
        [first.titled("maze"), second.titled("dungeon"), third.titled("walker")],
        "A solved maze, a dungeon of square rooms and corridors, and a hall drawn in perspective.",
    )
}

fn cycle(_: &mut Knobs) -> Figure {
    let mut panel = Panel::new(350.0, 150.0);
    let boxes = [
        (4.0, "You edit", "and save"),
        (128.0, "It compiles", "and checks"),
        (252.0, "All pass:", "press n"),
    ];
    for ((x, above, below), tone) in boxes.into_iter().zip(["blue", "grey", "green"]) {
        panel.rect((x, 8.0), (94.0, 52.0), &format!("{tone} tint"));
        panel.text((x + 47.0, 25.0), above, "ink");
        panel.text((x + 47.0, 43.0), below, "ink");
    }
    panel.arrow((100.0, 34.0), (126.0, 34.0), "ink");
    panel.arrow((224.0, 34.0), (250.0, 34.0), "ink");
    panel.rect((88.0, 92.0), (174.0, 52.0), "orange tint");
    panel.text((175.0, 109.0), "It shows a small input", "ink");
    panel.text((175.0, 127.0), "that goes wrong", "ink");
    panel.arrow((175.0, 62.0), (175.0, 90.0), "ink");
    panel.line(&[(86.0, 118.0), (51.0, 118.0)], "ink firm");
    panel.arrow((51.0, 118.0), (51.0, 62.0), "ink");
    Figure::new([panel], "You save; the checker passes you on, or shows an input that goes wrong.")
}

fn grid(knobs: &mut Knobs) -> Figure {
    let grid: Grid<u8> = example();
    let chosen = knobs.square(&grid, Square::new(1, 4));
    let mut panel = Panel::ruled(grid.rows(), grid.cols(), 44.0);
    panel.shade(grid.squares().filter(|at| at.row == chosen.row), "blue wash");
    panel.shade(grid.squares().filter(|at| at.col == chosen.col), "orange wash");
    panel.shade([chosen], "ink thick");
    for square in grid.squares() {
        panel.text(middle(square), format!("{},{}", square.row, square.col), "ink mono small");
    }
    panel.square_buttons(&grid);
    let Square { row, col } = chosen;
    Figure::new([panel], format!("Square::new({row}, {col}) is {row} down and {col} across."))
}
