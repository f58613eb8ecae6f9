//! Checks `walker/clock`, to the nanosecond.

use std::time::Duration;

use mazewright_solutions::walker::clock::ticks;

use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/clock",
    title: "Count the ticks of a fixed time step",
    chapter: "moving",
    hints: [
        "Think of `spare` as a jar. Each frame pours time in, and each tick takes a fixed amount out.",
        "Add first, and then take ticks out for as long as a whole one is there. A `Duration` can be added, subtracted and compared exactly, so you need no floats.",
        "`*spare += elapsed;`, then `while *spare >= TICK { *spare -= TICK; count += 1; }`.",
    ],
    groups: &[
        Group { name: "whole ticks", points: 1, run: |trial| counts(trial, &WHOLE) },
        Group { name: "time left over", points: 2, run: keeps_the_rest },
    ],
    mistakes: MISTAKES,
};

/// The spare time and the elapsed time, in nanoseconds.
type Case = (u64, u64);

const MS: u64 = 1_000_000;
const WHOLE: [Case; 5] = [(0, 10 * MS), (0, 30 * MS), (0, 0), (0, 290 * MS), (0, 20_000 * MS)];
const PARTS: [Case; 7] = [
    (0, 16 * MS),
    (0, 4 * MS),
    (6 * MS, 16 * MS),
    (7 * MS, 3 * MS),
    (2 * MS, 3 * MS),
    (9 * MS, MS - 1),
    (3_333_334, 16_666_667),
];

fn keeps_the_rest(trial: &mut Trial) -> Check {
    let random = [(); 4]
        .map(|()| (trial.dice.roll(0..=9_999_999) as u64, trial.dice.roll(0..=i32::MAX) as u64));
    counts(trial, &[&PARTS[..], &random].concat())
}

/// The count, and what is then spare.
fn theirs(trial: &mut Trial, (spare, elapsed): Case) -> Check<(u32, Duration)> {
    let mut spare = Duration::from_nanos(spare);
    Ok((trial.ticks(&mut spare, Duration::from_nanos(elapsed))?, spare))
}

fn counts(trial: &mut Trial, cases: &[Case]) -> Check {
    let describe = |&&(spare, elapsed): &&Case| {
        format!(
            "spare {:?}\nelapsed {:?}",
            Duration::from_nanos(spare),
            Duration::from_nanos(elapsed)
        )
    };
    let show = |(count, spare): (u32, Duration)| format!("returns {count}\nspare {spare:?}");
    each(cases, describe, |&&case| {
        let mut spare = Duration::from_nanos(case.0);
        let (expected, yours) =
            ((ticks(&mut spare, Duration::from_nanos(case.1)), spare), theirs(trial, case)?);
        same_shown("ticks", expected, yours, show)
    })
}

/// Are the student's count and spare time always what `mistaken` makes of the case?
fn counts_as(trial: &mut Trial, mistaken: fn(Case) -> (u64, u64)) -> Check<bool> {
    all(WHOLE.into_iter().chain(PARTS), |case| {
        let ((count, spare), yours) = (mistaken(case), theirs(trial, case)?);
        Ok(yours == (count as u32, Duration::from_nanos(spare)))
    })
}

const NANOS: u64 = TICK.as_nanos() as u64;

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "leftover time thrown away",
        edits: &[("*spare += elapsed", "*spare = elapsed")],
        diagnosis: Some(Diagnosis {
            says: "You throw away the time that does not fill a tick, so the world runs slow. Keep it in `spare`, and add to it.",
            section: "time-step",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(counts_as(trial, |(_, new)| (new / NANOS, new % NANOS))?
                    || counts_as(trial, |(old, new)| (new / NANOS, old))?
                    || counts_as(trial, |(old, new)| ((old + new) / NANOS, 0))?)
            },
        }),
    },
    Mistake {
        name: "one tick a frame at most",
        edits: &[("while *spare", "if *spare")],
        diagnosis: Some(Diagnosis {
            says: "You take one tick at most, so the world falls behind when frames are slow. Take as many as there are.",
            section: "time-step",
            outcome: WrongAnswer,
            fits: |trial, _| {
                counts_as(trial, |(old, new)| {
                    if old + new < NANOS { (0, old + new) } else { (1, old + new - NANOS) }
                })
            },
        }),
    },
    Mistake {
        name: "an exact tick left waiting",
        edits: &[(">= TICK", "> TICK")],
        diagnosis: Some(Diagnosis {
            says: "You leave a tick in `spare` when it fits exactly. Compare with `>=`.",
            section: "time-step",
            outcome: WrongAnswer,
            fits: |trial, _| {
                counts_as(trial, |(old, new)| {
                    let count = (old + new).saturating_sub(1) / NANOS;
                    (count, old + new - count * NANOS)
                })
            },
        }),
    },
];
