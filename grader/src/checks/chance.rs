//! Random cases, and checks of random answers.

use crate::checks::prelude::*;

/// A number from `low` to `high`, in hundredths, so that a failing case prints as it is.
pub fn between(dice: &mut Dice, low: f32, high: f32) -> f32 {
    dice.roll((low * 100.0) as i32..=(high * 100.0) as i32) as f32 / 100.0
}

/// A point with each of x, y and z no more than `reach` from 0.
pub fn somewhere(dice: &mut Dice, reach: f32) -> Vec3 {
    let [x, y, z] = [(); 3].map(|()| between(dice, -reach, reach));
    Vec3 { x, y, z }
}

/// Calls `draw` until all that is `wanted` has come up, and returns what has not after `tries`.
///
/// Choose `tries` so that a right answer misses something less than once in a billion runs.
/// It seldom needs more than a few of them.
pub fn never_seen<T: PartialEq>(
    mut wanted: Vec<T>,
    tries: usize,
    mut draw: impl FnMut() -> Check<Vec<T>>,
) -> Check<Vec<T>> {
    for _ in 0..tries {
        if wanted.is_empty() {
            break;
        }
        let seen = draw()?;
        wanted.retain(|one| !seen.contains(one));
    }
    Ok(wanted)
}

/// Checks that `call` takes its choices from the dice that it is lent, and from nowhere else.
pub fn repeats<T: PartialEq>(
    trial: &mut Trial,
    call: impl Fn(&mut Trial, &mut Dice) -> Check<T>,
) -> Check {
    for _ in 0..3 {
        let dice = trial.lend_dice();
        if call(trial, &mut dice.clone())? != call(trial, &mut dice.clone())? {
            return Err(wrong(
                "The same seed gave two different answers. Take every choice from `dice`; a `HashSet` has an order of its own.",
            ));
        }
    }
    Ok(())
}
