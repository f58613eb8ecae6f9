//! Figures for "Moving".

use std::time::Duration;

use mazewright::{BODY, Degrees, Keys, Map, Pose, TICK, Vec3};
use mazewright_solutions::walker::{clock::ticks, layout::square_at, slide::slide, steer::steer};

use super::kit::stage::{flat, ground};
use super::kit::{Figure, Knobs, Panel, tidy};

pub const FIGURES: super::Figures = &[
    ("compass", compass),
    ("frame-rates", frame_rates),
    ("ticks", timeline),
    ("slide", sliding),
    ("body", bodies),
    ("split", split),
    ("tunnel", tunnel),
];

fn compass(knobs: &mut Knobs) -> Figure {
    let heading = knobs.slider("heading", "Heading", 0.0..=359.0, 1.0, 35.0);
    let facing = |degrees| flat(Pose { heading: Degrees(degrees), ..Pose::default() }.forward());
    let (x, y) = facing(heading);
    let mut panel = Panel::new(300.0, 250.0).units((150.0, 125.0), (95.0, -95.0));
    panel.dot((0.0, 0.0), 95.0, "faint");
    panel.lines([[(-1.0, 0.0), (1.0, 0.0)], [(0.0, -1.0), (0.0, 1.0)]], "faint");
    for (degrees, name) in [(0.0, "N 0°"), (90.0, "E 90°"), (180.0, "S 180°"), (270.0, "W 270°")]
    {
        let (x, y) = facing(degrees);
        panel.text((x * 1.3, y * 1.16), name, "grey");
    }
    let arc = (0..=40).map(|i| facing(heading * i as f32 / 40.0)).map(|(x, y)| (x * 0.3, y * 0.3));
    panel.line(&Vec::from_iter(arc), "purple firm");
    panel.line(&[(0.0, 0.0), (0.0, y)], "green thick");
    panel.line(&[(0.0, y), (x, y)], "orange thick");
    panel.arrow((0.0, 0.0), (x, y), "blue");
    let says = format!(
        "East by sin {heading}° = {}, and north by cos {heading}° = {}.",
        tidy(x, 2),
        tidy(y, 2)
    );
    Figure::new([panel], says)
}

fn frame_rates(_: &mut Knobs) -> Figure {
    let keys = Keys { forward: true, right: true, left: false };
    let mut panel = Panel::new(330.0, 215.0).units((25.0, 125.0), (32.0, -32.0));
    for (rate, tone) in [(2, "red"), (5, "orange"), (100, "blue")] {
        let next = |pose: &Pose| Some(steer(*pose, keys, Duration::from_secs(1) / rate));
        let poses = std::iter::successors(Some(Pose::default()), next).take(2 * rate as usize + 1);
        let path = Vec::from_iter(poses.map(|pose| flat(pose.position)));
        panel.line(&path, &format!("{tone} firm"));
        panel.dot(path[path.len() - 1], 4.0, &format!("{tone} solid"));
        panel.label(
            path[path.len() - 1],
            (9.0, 0.0),
            format!("{rate} a second"),
            &format!("{tone} start"),
        );
    }
    panel.label((0.0, 0.0), (0.0, 13.0), "start", "ink");
    Figure::new(
        [panel],
        "The same keys, held for two seconds, end in three places at three update rates.",
    )
}

fn timeline(knobs: &mut Knobs) -> Figure {
    let length = knobs.slider("frame", "Frame, in ms", 4.0..=50.0, 1.0, 16.0) as u64;
    let mut panel = Panel::new(350.0, 130.0).units((10.0, 22.0), (3.3, 34.0));
    let (mut spare, mut done, frames) = (Duration::ZERO, 0, 100 / length);
    let tick = TICK.as_millis() as f32;
    for frame in 0..frames {
        let (x, tone) = ((frame * length) as f32, ["blue tint", "green tint"][frame as usize % 2]);
        let count = ticks(&mut spare, Duration::from_millis(length));
        panel.rect((x, 0.0), (length as f32, 1.0), tone);
        panel.text((x + length as f32 / 2.0, 0.5), count, "ink");
        panel.rects((done..done + count).map(|i| ((i as f32 * tick, 1.4), (tick, 1.0))), tone);
        done += count;
    }
    let spare = spare.as_millis();
    panel.rect((done as f32 * tick, 1.4), (spare as f32, 1.0), "orange solid");
    panel.text((0.0, -0.35), "frames, and the updates that each one runs", "ink start");
    panel.text((0.0, 2.8), "updates of 10 ms, and the time to spare", "ink start");
    let total = frames * length;
    Figure::new(
        [panel],
        format!("{frames} frames make {total} ms: {done} updates, and {spare} ms to spare."),
    )
}

fn body(panel: &mut Panel, at: Vec3, style: &str) {
    panel.rect((at.x - BODY.0, at.y - BODY.0), (2.0 * BODY.0, 2.0 * BODY.0), style);
}

/// Draws where a step is aimed and, a little at a time, where it really goes.
fn walk(panel: &mut Panel, map: &Map, from: Vec3, step: Vec3) -> Vec3 {
    let next = |&at: &Vec3| Some(slide(map, at, step / 150.0));
    let path = Vec::from_iter(std::iter::successors(Some(from), next).take(151));
    let end = path[150];
    panel.line(&[flat(from), flat(from + step)], "ink dash");
    panel.line(&Vec::from_iter(path.into_iter().map(flat)), "green thick");
    body(panel, from, "blue tint");
    body(panel, end, "green tint firm");
    end
}

fn sliding(knobs: &mut Knobs) -> Figure {
    let map = Map::from_rows(&["#######", "#.....#", "#...#.#", "#..#..#", "#######"]);
    let aim = knobs.point("aim", (24.0, -1.5), (0.0, -25.0), (35.0, 0.0));
    let from = ground((8.0, -15.0));
    let mut panel = Panel::plan(&map, 47.0, 10.0);
    let moved = walk(&mut panel, &map, from, ground(aim) - from) - from;
    panel.handle("aim", aim, 0.5, "orange");
    let pair = |v: Vec3| format!("({}, {})", tidy(v.x, 1), tidy(v.y, 1));
    Figure::new(
        [panel],
        format!("It tried to move by {}, and moved by {}.", pair(ground(aim) - from), pair(moved)),
    )
}

fn bodies(_: &mut Knobs) -> Figure {
    let map = Map::from_rows(&["#.", ".#"]);
    let (from, step) = (ground((2.0, -8.0)), ground((6.0, 6.0)));
    let [mut point, mut square] = [(); 2].map(|()| Panel::plan(&map, 85.0, 3.0));
    point.dot(flat(from), 3.0, "red solid");
    point.arrow(flat(from), flat(from + step), "red");
    let end = slide(&map, from, step);
    square.line(&[flat(from), flat(end)], "green thick");
    body(&mut square, end, "green tint firm");
    for (x, y) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
        square.dot(flat(end + ground((x, y)) * BODY.0), 3.5, "green solid");
    }
    Figure::new(
        [point.titled("A point slips through"), square.titled("Four corners cannot")],
        "A point passes between two walls that touch diagonally. A square body is stopped.",
    )
}

fn split(_: &mut Knobs) -> Figure {
    let cases = [
        ("Along a wall", ["###", "...", "..."], (4.0, -6.0), [true, false]),
        ("In a corner", ["###", "..#", "..#"], (9.0, -6.0), [false, false]),
        ("Walking away", ["...", "...", "###"], (4.0, -9.0), [true, true]),
    ];
    let panels = cases.map(|(title, rows, at, allowed)| {
        let mut panel = Panel::plan(&Map::from_rows(&rows), 50.0, 3.0);
        body(&mut panel, ground(at), "blue tint firm");
        let [east, north] = allowed.map(|allowed| if allowed { "green" } else { "red" });
        panel.line(&[at, (at.0 + 4.5, at.1 + 3.5)], "ink dash");
        panel.arrow(at, (at.0 + 4.5, at.1), east);
        panel.arrow(at, (at.0, at.1 + 3.5), north);
        panel.titled(title)
    });
    Figure::new(panels, "A step split into east and north. A wall refuses one part, a corner both.")
}

fn tunnel(_: &mut Knobs) -> Figure {
    let map = Map::from_rows(&["..#..", "..#..", "..#.."]);
    let (from, step) = (ground((4.0, -11.0)), ground((16.0, 6.0)));
    let [mut right, mut wrong] = [(); 2].map(|()| Panel::plan(&map, 48.0, 3.0));
    walk(&mut right, &map, from, step);
    let lands = square_at(&map, from + step).is_some_and(|square| map[square].is_walkable());
    body(&mut wrong, from, "blue tint");
    body(&mut wrong, if lands { from + step } else { from }, "red tint firm");
    wrong.line(&[flat(from), flat(from + step)], "ink dash");
    Figure::new(
        [right.titled("Expected"), wrong.titled("Walked")],
        "A long step stops at a wall and slides. The faulty one ends on the wall's far side.",
    )
}
