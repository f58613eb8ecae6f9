//! Figures for "A naive camera".

use mazewright::{Degrees, Pixel, Pose, Vec3};

use super::kit::stage::{self, POSE, SCREEN, flat, ground};
use super::kit::{Figure, Knobs, Panel, tidy};

pub const FIGURES: super::Figures =
    &[("flat", flattened), ("window", window), ("arrows", arrows), ("dot", dot), ("naive", naive)];

/// The camera that the chapter builds. It can be told to draw what is behind it.
fn camera(pose: Pose, careless: bool) -> Panel {
    let place = |point: Vec3| {
        let offset = point - pose.eye();
        let (right, ahead) =
            (offset.dot(pose.forward().cross(Vec3::UP)), offset.dot(pose.forward()));
        let (half, zoom) = (SCREEN.width / 2.0, 260.0 / ahead);
        let seen = ahead > 0.1 || careless && ahead < -0.1;
        seen.then(|| Pixel::new(half + right * zoom, half - offset.z * zoom))
    };
    stage::shoot(pose.eye(), SCREEN, |[a, b]| Some([place(a)?, place(b)?]))
}

fn flattened(_: &mut Knobs) -> Figure {
    let squash = |point: Vec3| Pixel::new(10.0 + point.x * 8.0, 190.0 - point.z * 8.0);
    let dropped = stage::shoot(POSE.eye(), SCREEN, |segment| Some(segment.map(squash)));
    Figure::new(
        [
            dropped.titled("Ignore the distance"),
            camera(POSE, false).titled("Divide by the distance"),
        ],
        "A room drawn flat like a row of boxes, and the same room in perspective.",
    )
}

fn window(knobs: &mut Knobs) -> Figure {
    let (ahead, up) = knobs.point("point", (4.0, 2.0), (1.0, -1.0), (5.5, 2.5));
    let mut panel = Panel::new(350.0, 235.0).units((26.0, 158.0), (52.0, -52.0));
    panel.polygon(&[(0.0, 0.0), (ahead, 0.0), (ahead, up)], "blue wash");
    panel.line(&[(0.0, 0.0), (6.0, 0.0)], "grey");
    panel.line(&[(1.0, -1.2), (1.0, 2.6)], "grey firm");
    panel.line(&[(0.0, 0.0), (ahead, up)], "ink dash");
    panel.line(&[(ahead, 0.0), (ahead, up)], "blue thick");
    panel.line(&[(1.0, 0.0), (1.0, up / ahead)], "orange heavy");
    panel.dot((0.0, 0.0), 4.0, "ink solid");
    panel.label((0.0, 0.0), (-4.0, -15.0), "eye", "ink");
    panel.label((1.0, 2.6), (0.0, -11.0), "glass", "grey");
    panel.label((0.5, 0.0), (0.0, 13.0), "1", "ink");
    panel.label((ahead, 0.0), (0.0, 13.0_f32.copysign(up)), tidy(ahead, 2), "ink");
    panel.handle("point", (ahead, up), 0.25, "blue");
    let [ahead, up, mark] = [ahead, up, up / ahead].map(|number| tidy(number, 2));
    Figure::new(
        [panel],
        format!("{up} up and {ahead} ahead marks the glass at {up} ÷ {ahead} = {mark}."),
    )
}

fn paper() -> Panel {
    let mut panel = Panel::grid(8, 12, 28.0, 6.0);
    panel.rule(8, 12);
    panel.units((62.0, 174.0), (28.0, -28.0))
}

fn arrows(knobs: &mut Knobs) -> Figure {
    let [eye, orb] = [("eye", (2.0, 3.0)), ("orb", (8.0, 5.0))]
        .map(|(name, at)| knobs.point(name, at, (-1.0, -1.0), (9.0, 5.0)));
    let mut panel = paper();
    panel.label((0.0, 0.0), (0.0, 14.0), "origin", "grey");
    panel.arrow_to_handle(eye, orb, "green");
    for (name, at, tone) in [("eye", eye, "blue"), ("orb", orb, "orange")] {
        panel.line(&[(0.0, 0.0), at], "grey dash");
        panel.label(at, (0.0, -20.0), name, tone);
        panel.handle(name, at, 1.0, tone);
    }
    let offset = ground(orb) - ground(eye);
    let [x, y, length] = [offset.x, offset.y, offset.length()].map(|number| tidy(number, 2));
    Figure::new([panel], format!("orb − eye = ({x}, {y}), an arrow of length {length}."))
}

fn dot(knobs: &mut Knobs) -> Figure {
    let offset = ground(knobs.point("offset", (4.0, 1.0), (-4.0, -3.5), (5.0, 4.0)));
    let heading = Degrees(knobs.slider("heading", "Heading", 0.0..=360.0, 1.0, 35.0));
    let forward = Pose { heading, ..POSE }.forward();
    let mut panel = Panel::new(340.0, 280.0).units((155.0, 148.0), (32.0, -32.0));
    panel.arrow_to_handle((0.0, 0.0), flat(offset), "ink");
    for (name, axis, tone) in
        [("forward", forward, "blue"), ("right", forward.cross(Vec3::UP), "orange")]
    {
        let foot = flat(axis * offset.dot(axis));
        panel.line(&[flat(axis * -8.0), flat(axis * 8.0)], "faint");
        panel.line(&[(0.0, 0.0), foot], &format!("{tone} shadow"));
        panel.line(&[foot, flat(offset)], &format!("{tone} dash"));
        panel.arrow((0.0, 0.0), flat(axis), tone);
        panel.label(
            flat(axis * 1.2),
            (-10.0, if axis.y > 0.0 { -10.0 } else { 12.0 }),
            name,
            &format!("{tone} end"),
        );
    }
    panel.handle("offset", flat(offset), 0.25, "ink");
    let [ahead, right] = [forward, forward.cross(Vec3::UP)].map(|axis| tidy(offset.dot(axis), 2));
    Figure::new([panel], format!("offset · forward = {ahead} and offset · right = {right}."))
}

fn naive(knobs: &mut Knobs) -> Figure {
    let at = knobs.point("eye", flat(POSE.position), (6.0, -41.0), (29.0, -6.0));
    let heading = Degrees(knobs.slider("heading", "Heading", -180.0..=180.0, 1.0, -12.0));
    let pose = Pose { position: ground(at), heading };
    let mut plan = Panel::plan(&stage::room(), 34.0, 14.0);
    plan.walker(pose, 50.0);
    plan.handle("eye", at, 0.5, "blue");
    let careless = knobs.get("careless") == Some(true);
    let [x, y, heading] = [at.0, at.1, heading.0].map(|number| tidy(number, 1));
    let extra = if careless { " Stray lines cross the picture." } else { "" };
    Figure::new(
        [plan, camera(pose, careless)],
        format!("The view from ({x}, {y}), heading {heading}°.{extra}"),
    )
}
