//! Checks `walker/look_at` on cameras that have no symmetry to hide a mistake behind.

mod mistakes;

use mazewright_solutions::walker::look_at::look_at;

use super::near::Near;
use super::views::{pictured, through_view};
use crate::checks::chance::somewhere;
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/look_at",
    title: "Build the view matrix",
    chapter: "look-at",
    hints: [
        "The camera has three axes of its own: right, up and back. Which one can you get from `eye` and `target` alone?",
        "Cross products give the other two, and each must have length 1. They are the rows of the matrix. The last column measures the eye along each axis, and takes that away.",
        "`forward` is `(target - eye).normalised()?`, `right` is `forward.cross(up).normalised()?`, and the true up is `right.cross(forward)`. The first row is `[right.x, right.y, right.z, -right.dot(eye)]`; then up, then `-forward`, then `[0, 0, 0, 1]`.",
    ],
    groups: &[
        Group { name: "turning, with the eye at the origin", points: 3, run: turns },
        Group { name: "the eye anywhere", points: 4, run: moves },
        Group { name: "impossible cameras", points: 1, run: refuses },
    ],
    mistakes: mistakes::MISTAKES,
};

/// The eye, the target, and up.
type Camera = [Vec3; 3];

const fn v(x: i8, y: i8, z: i8) -> Vec3 {
    Vec3::new(x as f32, y as f32, z as f32)
}

/// Cameras whose `up` is well away from the line of sight, so that rounding hardly matters.
fn random(dice: &mut Dice, count: usize, reach: f32) -> Vec<Camera> {
    let any = || [reach, 20.0, 3.0].map(|reach| somewhere(dice, reach));
    let is_sound = |&[eye, target, up]: &Camera| {
        let sight = target - eye;
        sight.length() > 2.0 && sight.cross(up).length() > sight.length()
    };
    std::iter::repeat_with(any).filter(is_sound).take(count).collect()
}

fn turns(trial: &mut Trial) -> Check {
    let fixed = [v(4, 0, 0), v(3, 4, 0), v(2, 3, 6)].map(|target| [Vec3::ZERO, target, Vec3::UP]);
    let random = random(&mut trial.dice, 6, 0.0);
    looks(trial, fixed.into_iter().chain(random))
}

fn moves(trial: &mut Trial) -> Check {
    let fixed = [
        [v(1, 2, 5), v(9, 2, 5), Vec3::UP],
        [v(1, 2, 3), v(4, 3, -2), Vec3::UP],
        [v(1, 2, 3), Vec3::ZERO, v(0, 50, 0)],
        [v(3, -1, 2), v(3, -1, -6), Vec3::new(0.02, 0.0, 0.0)],
    ];
    let random = random(&mut trial.dice, 10, 40.0);
    looks(trial, fixed.into_iter().chain(random))
}

/// Every sum here is exact, in whatever order it is done.
const IMPOSSIBLE: [Camera; 5] = [
    [v(1, 2, 3), v(1, 2, 3), Vec3::UP],
    [v(1, 2, 3), v(1, 2, 7), Vec3::UP],
    [v(1, 2, 3), v(1, 2, -5), Vec3::UP],
    [v(1, 2, 3), v(5, 2, 3), Vec3::ZERO],
    [v(1, 2, 3), v(5, 2, 3), v(2, 0, 0)],
];

/// The last looks steeply up but is possible, so that always answering `None` earns nothing.
fn refuses(trial: &mut Trial) -> Check {
    looks(trial, IMPOSSIBLE.into_iter().chain([[v(1, 2, 3), v(2, 2, 23), Vec3::UP]]))
}

fn looks(trial: &mut Trial, cameras: impl Iterator<Item = Camera>) -> Check {
    let describe = |[eye, target, up]: &Camera| {
        format!("eye {}\ntarget {}\nup {}", eye.show(), target.show(), up.show())
    };
    each(cameras, describe, |&[eye, target, up]| {
        let yours = trial.look_at(eye, target, up)?;
        pictured("look_at", look_at(eye, target, up), yours, |view| through_view(view, eye, target))
    })
}
