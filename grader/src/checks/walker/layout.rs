//! Checks `walker/layout`: from cells to the world, and back.

use mazewright_solutions::walker::layout::{centre, square_at, starting_pose};

use super::maps;
use super::near::{Near, about};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/layout",
    title: "Lay the map out in the world",
    chapter: "maps-and-objects",
    hints: [
        "Sketch the axes over the map, with the origin at its top left corner. Where is the centre of row 1, column 2, in feet?",
        "Columns go with x, and rows with −y. A centre is half a cell further in than the corner. Going back, beware that `as usize` turns every negative number into 0.",
        "x is `(col as f32 + 0.5) * CELL.0`, and y is the same of the row, negated. For `square_at`, take `-point.y / CELL.0` and `point.x / CELL.0`, refuse either below 0, convert, and ask `map.contains`.",
    ],
    groups: &[
        Group { name: "the centre of a cell", points: 2, run: finds_centres },
        Group { name: "the cell under a point", points: 3, run: finds_squares },
        Group { name: "the starting pose", points: 1, run: finds_the_start },
    ],
    mistakes: MISTAKES,
};

fn squares(dice: &mut Dice) -> [Square; 5] {
    let far = (dice.roll(10..=99) as usize, dice.roll(100..=499) as usize);
    [(1, 2), (0, 0), (3, 0), (0, 4), far].map(|(row, col)| Square { row, col })
}

fn finds_centres(trial: &mut Trial) -> Check {
    let describe = |square: &Square| format!("row {}, col {}", square.row, square.col);
    each(squares(&mut trial.dice), describe, |&square| {
        about("centre", centre(square), trial.centre(square)?)
    })
}

fn small_map() -> Map {
    Map::from_rows(&[".# ", "X.."])
}

/// Points over the small map: in its cells, off each side, on the lines between, and in the air.
fn points() -> Vec<Vec3> {
    let within = [(12.5, -7.5), (1.0, -1.0), (9.9, -0.1), (10.1, -4.9), (4.0, -9.9), (14.9, -5.1)];
    let off = [(15.1, -2.0), (2.0, -10.1), (-0.1, -2.0), (2.0, 0.1), (-7.0, 7.0), (900.0, -900.0)];
    let on_lines = [(5.0, -2.0), (2.0, -5.0), (0.0, -2.0), (2.0, 0.0), (15.0, -2.0), (2.0, -10.0)];
    let on_the_floor =
        [within, off, on_lines].concat().into_iter().map(|(x, y)| Vec3::new(x, y, 0.0));
    on_the_floor.chain([Vec3::new(14.9, -5.1, 5.0)]).collect()
}

fn finds_squares(trial: &mut Trial) -> Check {
    let map = small_map();
    let show = |found: Option<Square>| match found {
        Some(at) => format!("{}\nrow {}, col {}", maps::marked(&map, &[(at, '@')]), at.row, at.col),
        None => "None".into(),
    };
    each(
        points(),
        |point| format!("{}\npoint {}", maps::show(&map), point.show()),
        |&point| {
            same_shown("square_at", square_at(&map, point), trial.square_at(&map, point)?, show)
        },
    )
}

fn finds_the_start(trial: &mut Trial) -> Check {
    let small = [small_map(), Map::from_rows(&["#OX"]), Map::from_rows(&["#.", "OT"])];
    each(small.into_iter().chain(maps::real(trial)), maps::show, |map| {
        about("starting_pose", starting_pose(map), trial.starting_pose(map)?)
    })
}

/// Is the student's `centre` always the right one, moved in this way?
fn moves(trial: &mut Trial, moved: fn(Vec3) -> Vec3) -> Check<bool> {
    all(squares(&mut trial.dice), |square| Ok(moved(centre(square)).near(&trial.centre(square)?)))
}

/// Does the student's `square_at` always look under the point that `moved` gives?
fn looks_under(trial: &mut Trial, moved: fn(Vec3) -> Vec3) -> Check<bool> {
    let map = small_map();
    all(points(), |point| Ok(trial.square_at(&map, point)? == square_at(&map, moved(point))))
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "y runs with the rows",
        edits: &[("east, -south", "east, south")],
        diagnosis: Some(Diagnosis {
            says: "Your y grows with the row, which mirrors the map. Y is north, and rows go south.",
            section: "coordinates",
            outcome: WrongAnswer,
            fits: |trial, _| moves(trial, |at| Vec3 { y: -at.y, ..at }),
        }),
    },
    Mistake {
        name: "corner for centre",
        edits: &[(" + 0.5", ""), (" + 0.5", "")],
        diagnosis: Some(Diagnosis {
            says: "You give the cell's top left corner. Its centre is half a cell further east and south.",
            section: "coordinates",
            outcome: WrongAnswer,
            fits: |trial, _| moves(trial, |at| at + Vec3::new(-2.5, 2.5, 0.0)),
        }),
    },
    Mistake {
        name: "row used for x",
        edits: &[("east, -south", "south, -east")],
        diagnosis: Some(Diagnosis {
            says: "Your rows and columns are swapped: the column gives x, and the row gives y.",
            section: "coordinates",
            outcome: WrongAnswer,
            fits: |trial, _| moves(trial, |at| Vec3::new(-at.y, -at.x, 0.0)),
        }),
    },
    Mistake {
        name: "negative coordinates truncated",
        edits: &[("row >= 0.0 && col >= 0.0 && ", "")],
        diagnosis: Some(Diagnosis {
            says: "Points just west or north of the map land on it, since `as` turns −0.5 into 0. Test the sign before you convert.",
            section: "coordinates",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(looks_under(trial, |at| Vec3::new(at.x.max(0.0), at.y.min(0.0), 0.0))?
                    || looks_under(trial, |at| {
                        Vec3::new(at.x.abs(), -at.y.abs(), 0.0)
                            * if at.x < -5.0 { -1.0 } else { 1.0 }
                    })?)
            },
        }),
    },
    Mistake {
        name: "position rounded to a cell",
        edits: &[("row as usize, col as usize", "row.round() as usize, col.round() as usize")],
        diagnosis: None,
    },
    Mistake {
        name: "start faces east",
        edits: &[("Degrees(0.0)", "Degrees(90.0)")],
        diagnosis: None,
    },
];
