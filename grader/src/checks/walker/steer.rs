//! Checks `walker/steer` with every set of keys.

use std::time::Duration;

use mazewright_solutions::walker::steer::steer;

use super::near::{Near, about};
use crate::checks::chance::between;
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/steer",
    title: "Turn and walk",
    chapter: "moving",
    hints: [
        "Both speeds are for one second, and `time.as_secs_f32()` says how many seconds have passed.",
        "Work out the new heading first, and make a pose with it. That pose's `forward()` is the way to walk. `%` leaves a negative number negative.",
        "The heading is `(pose.heading.0 + turn).rem_euclid(360.0)`, where `turn` is plus or minus `TURNING.0 * seconds`, or 0. If `keys.forward`, add `turned.forward() * (WALKING.0 * seconds)` to the position.",
    ],
    groups: &[
        Group { name: "turning", points: 2, run: |trial| steers(trial, &["l", "j", "jl", ""]) },
        Group { name: "walking", points: 2, run: |trial| steers(trial, &["i", "ijl"]) },
        Group { name: "both at once", points: 1, run: |trial| steers(trial, &["il", "ij"]) },
    ],
    mistakes: MISTAKES,
};

type Case = (Pose, Keys, Duration);

fn cases(dice: &mut Dice, held: &[&str]) -> Vec<Case> {
    let random = (between(dice, 0.0, 359.0), dice.roll(1..=3_000_000) as u64);
    let starts = [
        (120.0, 1_000_000),
        (90.0, 500_000),
        (200.0, 10_000),
        (10.0, 250_000),
        (350.0, 250_000),
        (30.0, 9_500_000),
        (45.0, 900),
        (60.0, 0),
        random,
    ];
    let case = |(heading, micros), keys: &str| {
        let pose = Pose { position: Vec3::new(10.0, -20.0, 0.0), heading: Degrees(heading) };
        let [forward, left, right] = ['i', 'j', 'l'].map(|key| keys.contains(key));
        (pose, Keys { forward, left, right }, Duration::from_micros(micros))
    };
    starts.into_iter().flat_map(|start| held.iter().map(move |keys| case(start, keys))).collect()
}

fn steers(trial: &mut Trial, held: &[&str]) -> Check {
    let describe = |(pose, keys, time): &Case| {
        let keys = [(keys.forward, "forward"), (keys.left, "left"), (keys.right, "right")];
        let held = Vec::from_iter(keys.iter().filter(|key| key.0).map(|key| key.1)).join(" + ");
        format!("{}\n{} for {time:?}", pose.show(), if held.is_empty() { "no keys" } else { &held })
    };
    each(cases(&mut trial.dice, held), describe, |&(pose, keys, time)| {
        about("steer", steer(pose, keys, time), trial.steer(pose, keys, time)?)
    })
}

const MISTAKES: &[Mistake] =
    &[Mistake { name: "a slip in steer", edits: &[("-TURNING", "TURNING")], diagnosis: None }];
