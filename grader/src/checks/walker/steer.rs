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

/// Does the student always end up where `mistaken` does?
fn steers_as(trial: &mut Trial, mistaken: fn(Case) -> Pose) -> Check<bool> {
    all(cases(&mut trial.dice, &["l", "j", "i", "il"]), |case @ (pose, keys, time)| {
        Ok(mistaken(case).near(&trial.steer(pose, keys, time)?))
    })
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "turns the wrong way",
        edits: &[("(keys.left, keys.right)", "(keys.right, keys.left)")],
        diagnosis: Some(Diagnosis {
            says: "You turn the wrong way. Headings go clockwise, as on a compass, so `right` adds.",
            section: "steering",
            outcome: WrongAnswer,
            fits: |trial, _| {
                steers_as(trial, |(pose, keys, time)| {
                    steer(pose, Keys { left: keys.right, right: keys.left, ..keys }, time)
                })
            },
        }),
    },
    Mistake {
        name: "speed depends on frame rate",
        edits: &[("time.as_secs_f32()", "1.0")],
        diagnosis: Some(Diagnosis {
            says: "You move as far in a short time as in a long one, so the speed would depend on the frame rate. Multiply by the seconds.",
            section: "steering",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let (pose, keys) = (Pose::default(), Keys { forward: true, ..Keys::default() });
                let mut after = |millis| trial.steer(pose, keys, Duration::from_millis(millis));
                let short = after(10)?;
                Ok(short.position.length() > 0.0 && short == after(500)? && short == after(2000)?)
            },
        }),
    },
    Mistake {
        name: "whole seconds only",
        edits: &[("time.as_secs_f32()", "time.as_secs() as f32")],
        diagnosis: Some(Diagnosis {
            says: "You count whole seconds only, so a short tick moves nothing. Use `as_secs_f32`.",
            section: "steering",
            outcome: WrongAnswer,
            fits: |trial, _| {
                steers_as(trial, |(pose, keys, time)| {
                    steer(pose, keys, Duration::from_secs(time.as_secs()))
                })
            },
        }),
    },
    Mistake {
        name: "walks before turning",
        edits: &[("turned.forward()", "pose.forward()")],
        diagnosis: Some(Diagnosis {
            says: "You walk along the old heading. Turn first, and walk along the new one.",
            section: "steering",
            outcome: WrongAnswer,
            fits: |trial, _| {
                steers_as(trial, |(pose, keys, time)| {
                    let walked = steer(pose, Keys { left: false, right: false, ..keys }, time);
                    steer(walked, Keys { forward: false, ..keys }, time)
                })
            },
        }),
    },
    Mistake {
        name: "heading left negative",
        edits: &[(".rem_euclid(360.0)", " % 360.0")],
        diagnosis: Some(Diagnosis {
            says: "Turning left past north gives you a negative heading. `rem_euclid(360.0)` brings it back, and `%` does not.",
            section: "steering",
            outcome: WrongAnswer,
            fits: |trial, _| {
                all([10.0, 50.0], |heading| {
                    let pose = Pose { heading: Degrees(heading), ..Pose::default() };
                    let yours = trial.steer(
                        pose,
                        Keys { left: true, ..Keys::default() },
                        Duration::from_secs(1),
                    )?;
                    Ok((yours.heading.0 - (heading - 90.0)).abs() < 0.01)
                })
            },
        }),
    },
    Mistake {
        name: "left wins over right",
        edits: &[("(true, false) =>", "(true, _) =>")],
        diagnosis: None,
    },
];
