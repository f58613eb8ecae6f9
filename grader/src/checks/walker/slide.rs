//! Checks `walker/slide` by where a walk may end, so that any sound way to slide passes.

mod mistakes;
mod walk;

use mazewright_solutions::walker::layout::{square_at, starting_pose};

use self::walk::{ANYWHERE, Walk, against, along, exactly};
use super::maps;
use crate::checks::chance::between;
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/slide",
    title: "Slide along walls",
    chapter: "moving",
    hints: [
        "Begin with a smaller question: can the body stand at this position? A square body is narrower than a cell, so its four corners tell.",
        "Try the x part of the step and the y part one after the other, and keep each only if the body is clear there. Cut a long step into short strides first, so that none can jump a wall.",
        "`let count = (step.length() / 0.25).ceil();`. That many times, for each of `Vec3::new(step.x / count, 0.0, 0.0)` and its twin for y: `if is_clear(map, position + part) { position += part; }`. A corner is clear if `square_at` finds a cell that `is_walkable()`.",
    ],
    groups: &[
        Group {
            name: "up to a wall",
            points: 2,
            run: |trial| walks(trial, &[open_floor(), head_on(), other_cells()].concat()),
        },
        Group {
            name: "along a wall, and away",
            points: 3,
            run: |trial| walks(trial, &[glancing(), creeping(), leaving()].concat()),
        },
        Group {
            name: "corners",
            points: 2,
            run: |trial| {
                walks(
                    trial,
                    &[inner_corner(), diagonal_gap(), outer_corner(), into_a_corner()].concat(),
                )
            },
        },
        Group {
            name: "edges and long steps",
            points: 2,
            run: |trial| walks(trial, &[edges(), long_steps()].concat()),
        },
        Group { name: "wandering", points: 1, run: wanders },
    ],
    mistakes: mistakes::MISTAKES,
};

// Each walk is written once, in feet east and south of the top left corner, and then turned.

const ROOM: &[&str] = &["...#", "...#", "...#"];

fn open_floor() -> Vec<Walk> {
    let walk = |x: f32, y: f32| {
        Walk::new(ROOM, (7.5, 7.5), &[(x, y)], [exactly(7.5 + x), exactly(7.5 + y)])
    };
    [
        walk(1.0, 0.0).turned(2),
        walk(-4.1, 3.3).turned(4),
        walk(0.03, 0.04).turned(2),
        walk(0.0, 0.0).turned(1),
    ]
    .concat()
}

/// Short steps, which end with the body in the wall but not the position.
fn head_on() -> Vec<Walk> {
    let walk =
        |from, step| Walk::new(ROOM, (from, 7.5), &[(step, 0.0)], [against(15.0), along(7.5)]);
    [
        walk(12.5, 2.3).turned(4),
        walk(13.3, 0.9).turned(4),
        walk(12.1, 4.0).turned(2),
        walk(11.6, 4.9).turned(2),
    ]
    .concat()
}

fn other_cells() -> Vec<Walk> {
    let ends = [exactly(27.5), exactly(2.5)];
    Walk::new(&["XDOTP."], (2.5, 2.5), &[(5.0, 0.0); 5], ends).turned(1)
}

fn glancing() -> Vec<Walk> {
    let walk = |y, step: (f32, f32)| {
        Walk::new(ROOM, (13.0, y), &[step], [against(15.0), along(y + step.1)])
    };
    [walk(6.0, (1.8, 2.5)).turned(8), walk(2.5, (4.0, 10.0)).turned(4)].concat()
}

/// Up to the wall, and then over a seam in the small steps that the walker really takes.
fn creeping() -> Vec<Walk> {
    let steps = [&[(1.5, 0.0)][..], &[(0.15, 0.2); 13]].concat();
    Walk::new(ROOM, (13.0, 3.7), &steps, [against(15.0), along(6.3)]).turned(2)
}

fn leaving() -> Vec<Walk> {
    let walk = Walk::new(ROOM, (13.0, 7.5), &[(1.5, 0.0), (0.2, 0.0)], [against(15.0), along(7.5)]);
    walk.retreating(-0.05, 0.0).turned(4)
}

fn inner_corner() -> Vec<Walk> {
    Walk::new(&["..#", "..#", "###"], (7.5, 7.0), &[(3.0, 4.0)], [against(10.0), against(10.0)])
        .turned(4)
}

fn diagonal_gap() -> Vec<Walk> {
    Walk::new(&[".#", "#."], (3.0, 3.0), &[(4.0, 4.0)], [against(5.0), against(5.0)]).turned(4)
}

/// Straight at the corner of a pillar. A body may stop there or go round either side.
fn outer_corner() -> Vec<Walk> {
    let walk = |from, step| Walk::new(&["...", ".#.", "..."], from, &[step], [ANYWHERE; 2]);
    [
        walk((3.0, 3.0), (1.6, 1.6)).retreating(-0.02, -0.02).turned(4),
        walk((3.0, 4.6), (3.0, 0.0)).turned(8),
    ]
    .concat()
}

/// Steps of several lengths, so that whatever the stride, one ends well inside if it can.
fn into_a_corner() -> Vec<Walk> {
    let walk = |(from, step): (f32, f32)| {
        Walk::new(&["...", ".#.", "..."], (from, from), &[(step, step)], [ANYWHERE; 2])
            .retreating(-0.02, -0.02)
    };
    [(3.0, 3.0), (3.98, 0.3), (3.5, 2.0), (3.93, 0.17)].map(walk).into()
}

fn edges() -> Vec<Walk> {
    let walk = |rows| Walk::new(rows, (7.5, 2.5), &[(3.0, 0.0)], [against(10.0), along(2.5)]);
    [walk(&[".."]).turned(4), walk(&[".. ."]).turned(2)].concat()
}

fn long_steps() -> Vec<Walk> {
    let walk = |step| Walk::new(&[".#..."], (2.5, 2.5), &[(step, 0.0)], [against(5.0), along(2.5)]);
    let hall = Walk::new(
        &[&(".".repeat(21) + "#" + &".".repeat(20))],
        (2.5, 2.5),
        &[(200.0, 0.0)],
        [against(105.0), along(2.5)],
    );
    [walk(10.0).turned(4), walk(19.0).turned(2), hall.turned(1)].concat()
}

fn walks(trial: &mut Trial, walks: &[Walk]) -> Check {
    walks.iter().try_for_each(|walk| walk.check(trial))
}

/// Random steps on real maps, each from where the student's last one ended.
fn wanders(trial: &mut Trial) -> Check {
    walks(trial, &glancing()[..1])?;
    for map in maps::real(trial) {
        let Some(Pose { position: mut from, .. }) = starting_pose(&map) else { continue };
        let Some(start) = square_at(&map, from) else { continue };
        let mut joined = Grid::new(map.rows(), map.cols(), false);
        reachable(&map, start).into_iter().for_each(|square| joined[square] = true);
        for _ in 0..if map.values().len() > 20_000 { 4 } else { 30 } {
            let step = Vec3::new(
                between(&mut trial.dice, -9.0, 6.0),
                between(&mut trial.dice, -6.0, 6.0),
                0.0,
            );
            let walk = Walk::freely(&map, from, step);
            let end = walk.end(trial)?;
            if square_at(&map, end).is_none_or(|square| !joined[square]) {
                return Err(walk.failure(from, step, end, "You passed through something solid."));
            }
            from = end;
        }
    }
    Ok(())
}
