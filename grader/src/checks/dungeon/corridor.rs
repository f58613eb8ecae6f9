//! Checks `dungeon/corridor` by the cells that it covers, however they are shared between its legs.

use mazewright_solutions::dungeon::corridor::corridor;

use super::plans::{close_up, covers, is_inside_out, list, same_cells};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "dungeon/corridor",
    title: "Join two points by an L-shaped corridor",
    chapter: "corridors",
    hints: [
        "Find the elbow first. It takes its `x` from one end and its `y` from the other, and `bend` says which.",
        "Both legs are the same problem: a straight line between two cells, grown by one cell all round. Write that once, so that it works whichever cell comes first.",
        "A leg from `a` to `b` has `x: a.x.min(b.x) - 1` and `width: (a.x - b.x).abs() + 3`, and the same downwards. Return `[leg(from, elbow), leg(elbow, to)]`.",
    ],
    groups: &[
        Group { name: "rightwards and down", points: 2, run: |trial| joins(trial, &FORWARDS) },
        Group { name: "in every direction", points: 2, run: |trial| joins(trial, &BACKWARDS) },
        Group { name: "in a straight line", points: 1, run: |trial| joins(trial, &STRAIGHT) },
    ],
    mistakes: MISTAKES,
};

/// How far it is from one end to the other, across and down.
const FORWARDS: [(i32, i32); 3] = [(4, 3), (1, 2), (70, 45)];
const BACKWARDS: [(i32, i32); 5] = [(-4, 3), (4, -3), (-4, -3), (-1, -1), (-38, -61)];
const STRAIGHT: [(i32, i32); 5] = [(4, 0), (0, 3), (-4, 0), (0, -3), (0, 0)];

type Case = (Point, Point, Bend);

fn cases(dice: &mut Dice, offsets: &[(i32, i32)]) -> Vec<Case> {
    let both_ways = |&(x, y): &(i32, i32)| {
        let from = Point::new(dice.roll(12..=19) - x.min(0), dice.roll(2..=9) - y.min(0));
        [Bend::AcrossFirst, Bend::DownFirst]
            .map(|bend| (from, Point::new(from.x + x, from.y + y), bend))
    };
    offsets.iter().flat_map(both_ways).collect()
}

fn joins(trial: &mut Trial, offsets: &[(i32, i32)]) -> Check {
    let describe = |(from, to, bend): &Case| {
        format!("F: x {}, y {}\nT: x {}, y {}\n{bend:?}", from.x, from.y, to.x, to.y)
    };
    each(cases(&mut trial.dice, offsets), describe, |&(from, to, bend)| {
        let (expected, yours) = (corridor(from, to, bend), trial.corridor(from, to, bend)?);
        if same_cells(&expected, &yours) {
            return Ok(());
        }
        let show = |legs: &[Rect]| {
            let cell = |x: i64, y: i64| match Point::new(x as i32, y as i32) {
                at if at == from => 'F',
                at if at == to => 'T',
                _ if covers(legs, x, y) => '#',
                _ => '.',
            };
            close_up(&expected, cell) + &list(legs)
        };
        let flaw = if yours.iter().any(is_inside_out) {
            "One of your legs has a negative width or height."
        } else {
            "Your corridor from F to T covers the wrong cells."
        };
        Err(wrong(flaw).show("expected", show(&expected)).show("yours", show(&yours)))
    })
}

/// Does each of the student's corridors stand in this relation to its case?
fn always(
    trial: &mut Trial,
    offsets: &[(i32, i32)],
    fits: fn(Case, [Rect; 2]) -> bool,
) -> Check<bool> {
    all(cases(&mut trial.dice, offsets), |case @ (from, to, bend)| {
        Ok(fits(case, trial.corridor(from, to, bend)?))
    })
}

fn is_right((from, to, bend): Case, legs: [Rect; 2]) -> bool {
    same_cells(&corridor(from, to, bend), &legs)
}

fn bends(trial: &mut Trial, fits: fn(Case, [Rect; 2]) -> bool) -> Check<bool> {
    Ok(always(trial, &FORWARDS, fits)? && always(trial, &BACKWARDS, fits)?)
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "corridor empty when it runs backwards",
        edits: &[
            ("a.x.min(b.x)", "a.x"),
            ("a.y.min(b.y)", "a.y"),
            ("(a.x - b.x).abs()", "b.x - a.x"),
            ("(a.y - b.y).abs()", "b.y - a.y"),
        ],
        diagnosis: Some(Diagnosis {
            says: "A leg that runs left or up covers nothing. Start it at the smaller coordinate, and make its length positive.",
            section: "legs",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let has_an_empty_leg =
                    |_, legs: [Rect; 2]| legs.iter().any(|leg| leg.width.min(leg.height) <= 0);
                Ok(always(trial, &FORWARDS, is_right)?
                    && always(trial, &BACKWARDS[..3], has_an_empty_leg)?)
            },
        }),
    },
    Mistake {
        name: "corridor one short",
        edits: &[("+ 3", "+ 2"), ("+ 3", "+ 2")],
        diagnosis: Some(Diagnosis {
            says: "Your legs are one cell too small. From 2 to 5 is four cells, and one more at each end makes six.",
            section: "legs",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let is_short = |case, legs: [Rect; 2]| {
                    let grown = |more: fn(i32) -> i32| {
                        legs.map(|leg| Rect {
                            width: more(leg.width),
                            height: more(leg.height),
                            ..leg
                        })
                    };
                    is_right(case, grown(|n| n.saturating_add(1)))
                        || is_right(case, grown(|n| n.saturating_add((n != 3).into())))
                };
                always(trial, &[(4, 3), (9, 6)], is_short)
            },
        }),
    },
    Mistake {
        name: "bends exchanged",
        edits: &[
            ("AcrossFirst => Point::new(to.x, from.y)", "AcrossFirst => Point::new(from.x, to.y)"),
            ("DownFirst => Point::new(from.x, to.y)", "DownFirst => Point::new(to.x, from.y)"),
        ],
        diagnosis: Some(Diagnosis {
            says: "Your two bends are exchanged. `AcrossFirst` stays in the row of `from`, so its elbow has the `x` of `to`.",
            section: "bends",
            outcome: WrongAnswer,
            fits: |trial, _| {
                bends(trial, |(from, to, bend), legs| is_right((to, from, bend), legs))
            },
        }),
    },
    Mistake {
        name: "bend ignored",
        edits: &[("Point::new(from.x, to.y)", "Point::new(to.x, from.y)")],
        diagnosis: Some(Diagnosis {
            says: "You go the same way round whatever `bend` says.",
            section: "bends",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(bends(trial, |(from, to, _), legs| {
                    is_right((from, to, Bend::AcrossFirst), legs)
                })? || bends(trial, |(from, to, _), legs| {
                    is_right((from, to, Bend::DownFirst), legs)
                })?)
            },
        }),
    },
    Mistake {
        name: "elbow not joined",
        edits: &[("leg(elbow, to)", "leg(Point::new(from.x, to.y), to)")],
        diagnosis: None,
    },
];
