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

const MISTAKES: &[Mistake] =
    &[Mistake { name: "a slip in corridor", edits: &[("+ 3", "+ 2")], diagnosis: None }];
