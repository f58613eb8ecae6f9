//! Checks `walker/scene`. A cell that is right on a limit may go either way.

use mazewright_solutions::walker::layout::{centre, square_at, starting_pose};

use super::maps::{self, jumbled};
use super::near::{Near, number};
use crate::checks::chance::between;
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/scene",
    title: "Choose the cells that are worth drawing",
    chapter: "clipping",
    hints: [
        "For one cell, take the vector from the walker to its `centre`. Its length answers one rule, and a dot product answers another.",
        "`offset.dot(pose.forward())` is how far ahead the cell is, and is negative behind. Only rows and columns within `DARK` of the walker can pass, so loop over those, cut to the size of the map.",
        "The first column is `((x - DARK.0) / CELL.0).max(0.0) as usize`, and the end is `((x + DARK.0) / CELL.0).ceil() as usize`, at most `map.cols()`. Rows are the same with `-y`. Keep a cell if `offset.length() < DARK.0 && offset.dot(forward) >= -CELL.0`.",
    ],
    groups: &[
        Group { name: "nothing outside or behind", points: 2, run: on_small_maps },
        Group { name: "nothing in the dark", points: 3, run: on_large_maps },
        Group { name: "from off the map", points: 1, run: from_off_the_map },
    ],
    mistakes: MISTAKES,
};

type Case = (Map, Pose);

fn pose(x: f32, y: f32, heading: f32) -> Pose {
    Pose { position: Vec3::new(x, y, 0.0), heading: Degrees(heading) }
}

fn small() -> Vec<Case> {
    let map = Map::from_rows(&["#.D.O #", "..X.T.P", "## ...#", "#.....#", "#######"]);
    [0.0, 90.0, 180.0, 300.0].map(|heading| (map.clone(), pose(16.0, -11.0, heading))).into()
}

fn large(dice: &mut Dice) -> Vec<Case> {
    let mut cases = vec![(Map::new(1, 30, Cell::Floor), pose(1.0, -2.0, 90.0))];
    let (floor, jumble) = (Map::new(50, 52, Cell::Floor), jumbled(dice, 24, 34));
    let headings = [0.0, 90.0, 180.0, 270.0, 315.0];
    cases.extend(
        headings
            .into_iter()
            .zip([131.0, 134.0, 133.0, 132.0, 114.0])
            .map(|(heading, at)| (floor.clone(), pose(at, -at, heading))),
    );
    let anywhere = [(); 2].map(|()| [170.0, 120.0, 360.0].map(|most| between(dice, 0.0, most)));
    cases.extend(anywhere.map(|[x, y, heading]| (jumble.clone(), pose(x, -y, heading))));
    cases
}

fn on_small_maps(trial: &mut Trial) -> Check {
    let real = maps::real(trial).into_iter().filter_map(|map| Some((starting_pose(&map)?, map)));
    chooses(trial, small().into_iter().chain(real.map(|(pose, map)| (map, pose))).collect())
}

fn on_large_maps(trial: &mut Trial) -> Check {
    let cases = large(&mut trial.dice);
    chooses(trial, cases)
}

fn from_off_the_map(trial: &mut Trial) -> Check {
    let poses = [
        pose(-99.0, -6.0, 90.0),
        pose(9.0, 99.0, 180.0),
        pose(121.0, -6.0, 270.0),
        pose(9.0, -116.0, 0.0),
        pose(-900.0, 900.0, 135.0),
        pose(9000.0, -9000.0, 315.0),
    ];
    chooses(trial, poses.map(|pose| (Map::new(3, 4, Cell::Floor), pose)).into())
}

/// How far away a cell is, and how far ahead.
fn measure(position: Vec3, forward: Vec3, square: Square) -> (f32, f32) {
    let offset = centre(square) - position;
    (offset.length(), offset.dot(forward))
}

/// Whether a cell should be drawn, by its kind, how far away it is, and how far ahead.
type Rule = fn(Cell, f32, f32) -> bool;

const RULE: Rule = |cell, away, ahead| cell != Cell::Outside && away < DARK.0 && ahead >= -CELL.0;

/// The first cell on which the student's choice plainly goes against a rule, and what they did.
fn flaw((map, pose): &Case, chosen: &[Square], rule: Rule) -> Option<(Square, &'static str)> {
    let mut is_chosen = Grid::new(map.rows(), map.cols(), false);
    for &square in chosen {
        if !map.contains(square) {
            return Some((square, "chose a cell that is off the map"));
        } else if std::mem::replace(&mut is_chosen[square], true) {
            return Some((square, "chose a cell twice"));
        }
    }
    let forward = pose.forward();
    let is_wrong = |&square: &Square| {
        let (away, ahead) = measure(pose.position, forward, square);
        let objects = |hair| rule(map[square], away + hair, ahead - hair) != is_chosen[square];
        objects(0.01) && objects(-0.01)
    };
    let square = map.squares().find(is_wrong)?;
    Some((
        square,
        if is_chosen[square] {
            "chose a cell that should be left out"
        } else {
            "left out a cell that should be drawn"
        },
    ))
}

fn chooses(trial: &mut Trial, cases: Vec<Case>) -> Check {
    let walker =
        |(map, pose): &Case| Vec::from_iter(square_at(map, pose.position).map(|at| (at, '@')));
    let describe =
        |case: &Case| format!("{}\n@ is {}", maps::marked(&case.0, &walker(case)), case.1.show());
    each(cases, describe, |case @ (map, pose)| {
        let yours = trial.worth_drawing(map, *pose)?;
        let Some((square, flaw)) = flaw(case, &yours, RULE) else { return Ok(()) };
        let (away, ahead) = measure(pose.position, pose.forward(), square);
        let way = if ahead < 0.0 { "behind" } else { "ahead" };
        let kind = map.get(square).map_or("nothing".into(), |cell| format!("{cell:?}"));
        let facts = format!(
            "{kind} at {square}\n{} feet away\n{} feet {way}",
            number(away),
            number(ahead.abs())
        );
        let marks = Vec::from_iter(
            [(square, '!')].into_iter().chain(yours.iter().take(400).map(|&at| (at, '*'))),
        );
        let mut failure = wrong(format!("You {flaw}."));
        if maps::can_draw(map) {
            failure = failure.show("yours, as *", maps::marked(map, &marks));
        }
        Err(failure.show("that cell, !", facts))
    })
}

/// Does the student always choose by this rule?
fn follows(trial: &mut Trial, rule: Rule) -> Check<bool> {
    all([small(), large(&mut trial.dice)].concat(), |case| {
        Ok(flaw(&case, &trial.worth_drawing(&case.0, case.1)?, rule).is_none())
    })
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "cells behind kept",
        edits: &[(" && offset.dot(forward) >= -CELL.0", "")],
        diagnosis: Some(Diagnosis {
            says: "You keep the cells behind the walker. A dot product with `forward()` tells how far ahead each is.",
            section: "choosing",
            outcome: WrongAnswer,
            fits: |trial, _| follows(trial, |cell, away, _| RULE(cell, away, 0.0)),
        }),
    },
    Mistake {
        name: "no margin behind",
        edits: &[(">= -CELL.0", ">= 0.0")],
        diagnosis: Some(Diagnosis {
            says: "You drop every cell whose centre is behind the walker, but part of it may still be ahead. Allow one `CELL`.",
            section: "choosing",
            outcome: WrongAnswer,
            fits: |trial, _| follows(trial, |cell, away, ahead| RULE(cell, away, ahead - CELL.0)),
        }),
    },
    Mistake {
        name: "outside drawn",
        edits: &[(" && map[square] != Cell::Outside", "")],
        diagnosis: Some(Diagnosis {
            says: "You keep cells that are `Outside`, where there is nothing to draw.",
            section: "choosing",
            outcome: WrongAnswer,
            fits: |trial, _| follows(trial, |_, away, ahead| RULE(Cell::Floor, away, ahead)),
        }),
    },
    Mistake {
        name: "a square of cells drawn",
        edits: &[("offset.length() < DARK.0 && ", "")],
        diagnosis: None,
    },
    Mistake {
        name: "window one cell short",
        edits: &[(".ceil() as usize", " as usize")],
        diagnosis: None,
    },
];
