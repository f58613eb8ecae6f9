//! Checks `walker/perspective`. Few lenses here are square, or 90° wide, or begin at 1 foot.

mod mistakes;

use mazewright_solutions::walker::perspective::perspective;

use super::views::{pictured, through_lens};
use crate::checks::chance::between;
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/perspective",
    title: "Build the lens matrix",
    chapter: "perspective",
    hints: [
        "Only five of the sixteen entries are not 0. Two scale x and y, two deal with depth, and one copies the distance ahead into w.",
        "The top of the picture is half of `fov` above the line of sight, and must come to y = 1. A wide picture squeezes x by `aspect`. The depth row has two unknowns, and the near and far planes give two equations.",
        "`zoom` is `1.0 / fov.to_radians().half().tan()`. The diagonal is `zoom / aspect`, `zoom`, `(far + near) / (near - far)` and 0. Row 2 ends with `2.0 * far * near / (near - far)`, and row 3 is `[0, 0, -1, 0]`. Test for what is allowed, so that NaN fails.",
    ],
    groups: &[
        Group { name: "a square picture", points: 4, run: |trial| focuses(trial, SQUARE) },
        Group { name: "any shape of picture", points: 3, run: fits_any_shape },
        Group { name: "impossible lenses", points: 1, run: refuses },
    ],
    mistakes: mistakes::MISTAKES,
};

/// The angle, the aspect, and the near and far planes.
type Lens = [f32; 4];

const SQUARE: [Lens; 4] = [
    [60.0, 1.0, 2.0, 10.0],
    [45.0, 1.0, 0.5, 4.5],
    [120.0, 1.0, 3.0, 7.0],
    [60.0, 1.0, 0.1, 110.0],
];
const OBLONG: [Lens; 3] = [[60.0, 2.0, 2.0, 10.0], [45.0, 0.75, 0.5, 4.5], [100.0, 1.6, 3.0, 7.0]];

fn fits_any_shape(trial: &mut Trial) -> Check {
    let limits = [(15.0, 160.0), (0.4, 2.5), (0.1, 5.0), (8.0, 200.0)];
    let random = [(); 8].map(|()| limits.map(|(low, high)| between(&mut trial.dice, low, high)));
    focuses(trial, OBLONG.into_iter().chain(random))
}

/// A sound lens with one number spoiled, in every way.
fn impossible(spoilers: [&[f32]; 4]) -> Vec<Lens> {
    let spoil = |part, value| std::array::from_fn(|n| if n == part { value } else { OBLONG[0][n] });
    (0..4).flat_map(|part| spoilers[part].iter().map(move |&value| spoil(part, value))).collect()
}

fn out_of_range() -> Vec<Lens> {
    impossible([&[0.0, 180.0, -60.0, 200.0], &[0.0, -2.0], &[0.0, -1.0, 10.0], &[1.0]])
}

fn not_finite() -> Vec<Lens> {
    impossible([&[f32::INFINITY, f32::NAN]; 4])
}

/// The last two are extreme but possible, so that always answering `None` earns nothing.
fn refuses(trial: &mut Trial) -> Check {
    let possible = vec![[179.0, 0.25, 0.01, 0.02], [4.0, 20.0, 2.0, 10_000.0]];
    focuses(trial, [out_of_range(), not_finite(), possible].concat())
}

fn theirs(trial: &mut Trial, [fov, aspect, near, far]: Lens) -> Check<Option<Mat4>> {
    trial.perspective(Degrees(fov), aspect, Feet(near), Feet(far))
}

fn ours([fov, aspect, near, far]: Lens) -> Option<Mat4> {
    perspective(Degrees(fov), aspect, Feet(near), Feet(far))
}

fn focuses(trial: &mut Trial, lenses: impl IntoIterator<Item = Lens>) -> Check {
    let describe = |[fov, aspect, near, far]: &Lens| {
        format!("fov {fov}\naspect {aspect}\nnear {near}\nfar {far}")
    };
    each(lenses, describe, |&lens @ [_, aspect, near, far]| {
        let draw = |matrix| through_lens(matrix, aspect, (near + far) / 2.0);
        pictured("perspective", ours(lens), theirs(trial, lens)?, draw)
    })
}
