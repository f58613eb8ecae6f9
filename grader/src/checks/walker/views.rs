//! Pictures of what a camera sees, for the pages of feedback.

use mazewright_solutions::walker::{look_at::look_at, perspective::perspective, project::project};

use crate::checks::prelude::*;

const SCREEN: Screen = Screen::new(240.0, 240.0);

/// A house that fits in a box from −1 to 1, with a yellow door off centre to give a mirror away.
fn house() -> Vec<([Vec3; 2], Colour)> {
    let (red, yellow) = (Colour::new(1.0, 0.35, 0.3), Colour::new(1.0, 1.0, 0.0));
    let gable = [(-1.0, -1.0), (1.0, -1.0), (1.0, 0.3), (0.0, 1.0), (-1.0, 0.3), (-1.0, -1.0)];
    let door = [(0.2, -1.0), (0.2, 0.0), (0.7, 0.0), (0.7, -1.0)];
    let at = |(x, z): (f32, f32), y| Vec3 { x, y, z };
    let walls = gable.windows(2).flat_map(|pair| {
        let (a, b) = (pair[0], pair[1]);
        [[at(a, -1.0), at(b, -1.0)], [at(a, 1.0), at(b, 1.0)], [at(a, -1.0), at(a, 1.0)]]
    });
    let door = door.windows(2).map(|pair| ([at(pair[0], -1.0), at(pair[1], -1.0)], yellow));
    walls.map(|edge| (edge, red)).chain(door).collect()
}

/// Some lines on a screen. A student's numbers may be anything, so wild ones are left out.
pub fn lines(screen: Screen, strokes: impl IntoIterator<Item = Stroke>) -> Picture {
    let is_tame = |stroke: &Stroke| stroke.ends.iter().all(|end| end.x.abs() + end.y.abs() < 1e5);
    Picture { screen, strokes: strokes.into_iter().filter(is_tame).take(250).collect() }
}

fn photograph(
    edges: impl Iterator<Item = ([Vec3; 2], Colour)>,
    view: Option<Mat4>,
    lens: Option<Mat4>,
    screen: Screen,
) -> Picture {
    let stroke =
        |(edge, colour)| Some(Stroke { ends: project(edge, view?, lens?, screen)?, colour });
    lines(screen, edges.filter_map(stroke))
}

fn usual_lens() -> Option<Mat4> {
    perspective(Degrees(60.0), 1.0, Feet(0.1), Feet(1000.0))
}

/// A house that stands at `target`, through this view matrix.
pub fn through_view(view: Option<Mat4>, eye: Vec3, target: Vec3) -> Picture {
    let place = |corner: Vec3| target + corner * ((target - eye).length() / 4.0);
    let edges = house().into_iter().map(|(edge, colour)| (edge.map(place), colour));
    photograph(edges, view, usual_lens(), SCREEN)
}

/// A house that stands `ahead` of the eye, through this lens.
pub fn through_lens(lens: Option<Mat4>, aspect: f32, ahead: f32) -> Picture {
    let view = look_at(Vec3::new(1.6, -3.6, 0.7) * (ahead / 4.0), Vec3::ZERO, Vec3::UP);
    let edges =
        house().into_iter().map(|(edge, colour)| (edge.map(|at| at * (ahead / 4.0)), colour));
    let shape = if aspect > 0.0 { aspect.clamp(0.4, 2.5) } else { 1.0 };
    photograph(edges, view, lens, Screen::new((180.0 * shape).round(), 180.0))
}

/// A model on its square of floor.
pub fn of_model(object: &Object) -> Picture {
    let corners = [(-2.5, -2.5), (2.5, -2.5), (2.5, 2.5), (-2.5, 2.5)];
    let floor = Object {
        colour: Colour::new(0.4, 0.4, 0.4),
        polygons: vec![corners.map(|(x, y)| Vec3::new(x, y, 0.0)).into()],
    };
    let edges = [&floor, object].map(|o| o.edges().into_iter().map(|edge| (edge, o.colour)));
    let view = look_at(Vec3::new(4.0, -8.0, 6.0), Vec3::UP * 2.0, Vec3::UP);
    photograph(edges.into_iter().flatten(), view, usual_lens(), SCREEN)
}

/// Checks an answer, and if it is wrong shows a picture of the right one and of it.
pub fn pictured<T: super::near::Near>(
    function: &str,
    expected: T,
    yours: T,
    draw: impl Fn(T) -> Picture,
) -> Check {
    if expected.near(&yours) {
        return Ok(());
    }
    let failure = wrong(format!("`{function}` gave the wrong answer."));
    let failure = failure.show("expected", expected.show()).picture(&draw(expected));
    Err(failure.show("yours", yours.show()).picture(&draw(yours)))
}
