//! Figures for "Drawing a maze".

use mazewright::{Grid, Square};
use mazewright_solutions::maze::{draw::draw, solve::solve};

use super::kit::grids::{corner, example, middle, tiny};
use super::kit::{Figure, Knobs, Panel};

pub const FIGURES: super::Figures = &[
    ("typed", typed),
    ("posts", posts),
    ("typewriter", typewriter),
    ("stars", stars),
    ("doubled", doubled),
];

/// Text in a grid of characters, each with the tone, if any, of its background.
fn page(text: &str, pixels: f32, tone: impl Fn(Square) -> Option<&'static str>) -> Panel {
    let (rows, cols) = (text.lines().count(), text.lines().map(str::len).max().unwrap_or(0));
    let mut panel = Panel::new(cols as f32 * pixels + 8.0, rows as f32 * pixels * 1.6 + 8.0)
        .units((4.0, 4.0), (pixels, pixels * 1.6));
    let size = if pixels > 15.0 { "ink mono big" } else { "ink mono bold" };
    for (row, line) in text.lines().enumerate() {
        for (col, character) in line.chars().enumerate() {
            let square = Square::new(row, col);
            if let Some(tone) = tone(square) {
                panel.shade([square], tone);
            }
            if character != ' ' {
                panel.text(middle(square), character, size);
            }
        }
    }
    panel
}

fn small() -> String {
    let maze = tiny();
    draw(&maze, &solve(&maze).unwrap_or_default())
}

fn typed(_: &mut Knobs) -> Figure {
    let (maze, mut drawn) = (example(), Panel::grid(3, 7, 41.0, 4.0));
    let path = solve(&maze).unwrap_or_default();
    drawn.trail(&path, "orange thick");
    drawn.walls(&maze, "ink thick");
    Figure::new(
        [
            drawn.titled("With a pen"),
            page(&draw(&maze, &path), 11.0, |_| None).titled("With a keyboard"),
        ],
        "The example maze and its path, drawn with lines and again with plus signs, bars and stars.",
    )
}

fn posts(_: &mut Knobs) -> Figure {
    let tones = ["purple tint", "blue tint", "green tint", "faint"];
    let panel =
        page(&small(), 22.0, |at| Some(tones[at.row % 2 * 2 + usize::from(at.col % 4 != 0)]));
    let mut key = Panel::new(190.0, 150.0).units((10.0, 10.0), (18.0, 32.0));
    let names =
        ["a corner", "a level wall, or none", "an upright wall, or none", "inside a square"];
    for (y, (tone, name)) in tones.into_iter().zip(names).enumerate() {
        key.rect((0.0, y as f32), (1.0, 0.7), tone);
        key.text((1.5, y as f32 + 0.35), name, "ink start");
    }
    Figure::new([panel, key], "A drawing of 5 lines of 13 characters, coloured by the job of each.")
}

fn typewriter(knobs: &mut Knobs) -> Figure {
    let text = small();
    let line = knobs.film("Line", text.lines().count() - 1, 1);
    let maze = tiny();
    let row = (line / 2).min(maze.rows() - 1);
    let mut source = Panel::grid(2, 3, 66.0, 22.0);
    source.shade(maze.squares().filter(|at| at.row == row), "orange wash");
    source.walls(&maze, "ink thick");
    source.digits(&maze, "blue");
    for (from, to) in [(-0.32, -0.06), (3.32, 3.06)] {
        source.arrow((from, line as f32 / 2.0), (to, line as f32 / 2.0), "orange");
    }
    let blank = " ".repeat(13);
    let so_far = text.lines().enumerate().map(|(i, typed)| if i <= line { typed } else { &blank });
    let typed = page(&Vec::from_iter(so_far).join("\n"), 21.0, |at| {
        Some(if at.row == line { "orange tint" } else { "faint" })
    });
    let says = match line {
        4 => "Line 4 has no row below it, so it shows the bottom walls of row 1.".into(),
        0 | 2 => format!("Line {line} shows the corners and the top walls of row {row}."),
        _ => format!("Line {line} runs through row {row}: upright walls, and any stars."),
    };
    Figure::new([source, typed], says)
}

fn stars(_: &mut Knobs) -> Figure {
    let maze = example();
    let path = solve(&maze).unwrap_or_default();
    let mut list = Panel::new(300.0, 134.0).units((5.0, 6.0), (58.0, 42.0));
    for (square, place) in path.iter().zip(Grid::new(3, 5, ()).squares()) {
        list.rect(corner(place), (0.94, 0.88), "orange tint");
        list.label(middle(place), (-2.0, -2.0), square, "ink small");
    }
    let mut grid = Panel::grid(3, 7, 42.0, 4.0);
    grid.rule(3, 7);
    grid.shade(path.iter().copied(), "orange tint");
    for square in maze.squares() {
        grid.text(middle(square), path.contains(&square), "ink small");
    }
    Figure::new(
        [list.titled("A list must be searched"), grid.titled("A grid is simply asked")],
        "The same path as a list of squares, and as a grid of true and false.",
    )
}

fn doubled(_: &mut Knobs) -> Figure {
    let text = small();
    let twice =
        |line: &str| String::from_iter((0..3).map(|col| line[4 * col..4 * col + 5].to_owned()));
    let lines = text.lines().enumerate().map(|(i, l)| if i % 2 == 1 { twice(l) } else { l.into() });
    let wrong = Vec::from_iter(lines).join("\n");
    Figure::new(
        [
            page(&text, 17.0, |_| None).titled("Expected"),
            page(&wrong, 17.0, |_| None).titled("Drawn"),
        ],
        "A right drawing, and one whose middle lines are too long and have a double bar.",
    )
}
