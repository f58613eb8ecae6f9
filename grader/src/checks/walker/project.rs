//! Checks `walker/project` on segments that cross the edge of the view squarely, or miss it widely.

mod mistakes;

use mazewright_solutions::walker::project::{clip, project, to_screen};
use mazewright_solutions::walker::{look_at::look_at, perspective::perspective};

use super::near::{Near, about};
use super::views::{lines, pictured};
use crate::checks::chance::{between, somewhere};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/project",
    title: "Clip a segment and put it on the screen",
    chapter: "clipping",
    hints: [
        "Write `to_screen` first. For `clip`, take one plane alone: `w - x` says how far inside the right-hand plane a point is. What if that is negative at one end, or at both?",
        "Call the ends t = 0 and t = 1, and keep the range of t that is still in view. Each of the six planes can only raise its start or lower its end. If nothing is left, the segment is out of view.",
        "The six margins are `w + x`, `w - x`, and so on. Where one goes from `from` to `to` and changes sign, it is 0 at `from / (from - to)`. Finish with `a.towards(b, t)`. `project` clips `lens * (view * Vec4::point(end))`, and only then divides.",
    ],
    groups: &[
        Group { name: "onto the screen", points: 2, run: lands },
        Group {
            name: "clipping at each plane",
            points: 3,
            run: |trial| clips(trial, at_each_plane()),
        },
        Group { name: "clipping any segment", points: 2, run: clips_anything },
        Group { name: "from the world to the screen", points: 3, run: projects },
    ],
    mistakes: mistakes::MISTAKES,
};

const SCREEN: Screen = Screen::new(400.0, 300.0);

const POINTS: [Vec4; 4] = [
    Vec4::new(0.5, 0.25, 0.0, 1.0),
    Vec4::new(-2.0, 2.0, 1.0, 2.0),
    Vec4::new(1.0, -3.0, 2.0, 4.0),
    Vec4::new(-0.123, 0.456, -0.2, 0.7),
];

fn lands(trial: &mut Trial) -> Check {
    let cases =
        [SCREEN, Screen::new(333.0, 777.0)].into_iter().flat_map(|s| POINTS.map(|p| (p, s)));
    let describe = |(point, screen): &(Vec4, Screen)| {
        format!("{}\non {} × {}", point.show(), screen.width, screen.height)
    };
    each(cases, describe, |&(point, screen)| {
        about("to_screen", to_screen(point, screen), trial.to_screen(point, screen)?)
    })
}

/// Segments along each axis, in each direction: within, leaving, entering, beyond, right across,
/// and lying in the boundary itself.
fn at_each_plane() -> Vec<[Vec4; 2]> {
    let ways = [(0.0, 1.0), (0.0, 8.0), (6.0, 1.0), (3.0, 8.0), (-4.0, 4.0), (2.0, 2.0)];
    let planes = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0), (2, 1.0), (2, -1.0)];
    let at = |(axis, sign): (usize, f32), along: f32, aside: f32| {
        let [x, y, z] = std::array::from_fn(|n| if n == axis { sign * along } else { aside });
        Vec4::new(x, y, z, 2.0)
    };
    let segments = |(from, to)| planes.map(|plane| [at(plane, from, 0.0), at(plane, to, 1.0)]);
    ways.into_iter().flat_map(segments).collect()
}

/// Does a slightly larger or smaller view give much the same? Then so will any fair rounding.
fn is_steady(segment: [Vec4; 2]) -> bool {
    let with = |scale: f32| clip(segment.map(|end| Vec4 { w: end.w * scale, ..end }));
    let gap = |a: Vec4, b: Vec4| Vec3::new(a.x - b.x, a.y - b.y, a.z - b.z).length();
    match (with(0.999), with(1.001)) {
        (Some([a, b]), Some([c, d])) => {
            gap(a, c) + gap(b, d) < 0.05 * a.w.min(b.w) && gap(a, b) > 0.1
        }
        (smaller, larger) => smaller.is_none() && larger.is_none(),
    }
}

/// Past a corner, through a corner, with w changing, from behind the eye, and wholly behind it.
const AWKWARD: [[Vec4; 2]; 6] = [
    [Vec4::new(0.0, 5.0, 0.0, 2.0), Vec4::new(5.0, 0.0, 0.0, 2.0)],
    [Vec4::new(0.0, 3.0, 0.0, 2.0), Vec4::new(3.0, 0.0, 0.0, 2.0)],
    [Vec4::new(0.0, 0.0, 0.0, 1.0), Vec4::new(6.0, 0.0, 2.0, 4.0)],
    [Vec4::new(0.5, 0.0, -5.0, -3.0), Vec4::new(0.5, 0.0, 3.0, 5.0)],
    [Vec4::new(1.0, 0.0, -2.0, -4.0), Vec4::new(0.0, 1.0, -1.0, -3.0)],
    [Vec4::new(-8.0, -4.0, 0.0, 2.0), Vec4::new(8.0, 4.0, 0.0, 2.0)],
];

fn clips_anything(trial: &mut Trial) -> Check {
    let mut end = || Vec4 {
        w: between(&mut trial.dice, -1.0, 6.0),
        ..Vec4::point(somewhere(&mut trial.dice, 5.0))
    };
    let random = std::iter::repeat_with(|| [end(), end()]).filter(|&ends| is_steady(ends)).take(24);
    let segments = AWKWARD.into_iter().chain(random).collect();
    clips(trial, segments)
}

fn clips(trial: &mut Trial, segments: Vec<[Vec4; 2]>) -> Check {
    each(segments, Near::show, |&segment| about("clip", clip(segment), trial.clip(segment)?))
}

const EYE: Vec3 = Vec3::new(1.0, 2.0, 5.0);

/// The view and the lens of a camera that faces east.
fn camera() -> (Mat4, Mat4) {
    let view = look_at(EYE, Vec3::new(9.0, 2.0, 5.0), Vec3::UP);
    view.zip(perspective(Degrees(60.0), SCREEN.aspect(), Feet(2.0), Feet(30.0)))
        .expect("a sound camera")
}

/// In view, leaving it, coming from behind the eye, wholly behind it, and running past the far plane.
const IN_THE_WORLD: [[Vec3; 2]; 5] = [
    [Vec3::new(11.0, 4.0, 2.0), Vec3::new(9.0, -1.0, 7.0)],
    [Vec3::new(11.0, 2.0, 4.0), Vec3::new(11.0, -20.0, 6.0)],
    [Vec3::new(-5.0, 1.0, 4.5), Vec3::new(11.0, 1.0, 4.5)],
    [Vec3::new(-9.0, 4.0, 4.0), Vec3::new(-7.0, 0.0, 6.0)],
    [Vec3::new(11.0, 5.0, 1.0), Vec3::new(60.0, 5.0, 1.0)],
];

fn projects(trial: &mut Trial) -> Check {
    let (view, lens) = camera();
    let mut end = || somewhere(&mut trial.dice, 10.0) + Vec3::new(8.0, 2.0, 5.0);
    let is_steady = |ends: &[Vec3; 2]| is_steady(ends.map(|end| lens * (view * Vec4::point(end))));
    let random =
        Vec::from_iter(std::iter::repeat_with(|| [end(), end()]).filter(is_steady).take(10));
    let describe =
        |ends: &[Vec3; 2]| format!("{}\nseen from {},\nfacing east", ends.show(), EYE.show());
    each(IN_THE_WORLD.into_iter().chain(random), describe, |&ends| {
        let stroke = |ends| Stroke { ends, colour: Colour::new(1.0, 1.0, 0.0) };
        let (expected, yours) =
            (project(ends, view, lens, SCREEN), trial.project(ends, view, lens, SCREEN)?);
        pictured("project", expected, yours, |ends| lines(SCREEN, ends.map(stroke)))
    })
}
