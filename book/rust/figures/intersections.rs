//! Figures for "Intersection tests".

use mazewright::{Point, Rect};
use mazewright_solutions::dungeon::inside::{inside, inside_any};
use mazewright_solutions::dungeon::overlap::{overlaps, overlaps_any};

use super::kit::grids::spot;
use super::kit::{Figure, Knobs, Panel};

pub const FIGURES: super::Figures = &[
    ("inside", point_in_rect),
    ("fence", fence),
    ("intervals", intervals),
    ("rectangles", rectangles),
    ("corners", corners),
    ("crowd", crowd),
];

/// The cell under a handle that stays on a grid of this size.
pub fn cell(knobs: &Knobs, name: &str, default: (i32, i32), least: i32, most: (i32, i32)) -> Point {
    let [default, least, most] =
        [default, (least, least), most].map(|(x, y)| spot(Point::new(x, y)));
    let (x, y) = knobs.point(name, default, least, most);
    Point::new(x as i32, y as i32)
}

fn yes(answer: bool) -> &'static str {
    if answer { "Yes" } else { "No" }
}

fn point_in_rect(knobs: &mut Knobs) -> Figure {
    let (rect, point) = (Rect::new(2, 1, 4, 3), cell(knobs, "point", (6, 2), 0, (8, 5)));
    let mut panel = Panel::ruled(6, 9, 34.0);
    panel.blocks(&[rect], "blue tint firm");
    panel.handle("point", spot(point), 1.0, if inside(point, rect) { "green" } else { "red" });
    let Point { x, y } = point;
    let across = yes(inside(Point { y: rect.y, ..point }, rect));
    let down = yes(inside(Point { x: rect.x, ..point }, rect));
    let verdict = if inside(point, rect) { "inside" } else { "outside" };
    Figure::new(
        [panel],
        format!("Is {x} in 2..6? {across}. Is {y} in 1..4? {down}. So it is {verdict}."),
    )
}

fn ruler(height: f32, cells: i32) -> Panel {
    let mut panel = Panel::new(350.0, height).units((13.0, 24.0), (324.0 / cells as f32, 30.0));
    for x in 0..=cells {
        panel.line(&[(x as f32, 0.0), (x as f32, (height - 28.0) / 30.0)], "faint");
        panel.text((x as f32, -0.4), x, "grey small");
    }
    panel
}

fn fence(_: &mut Knobs) -> Figure {
    let mut panel = ruler(100.0, 10);
    for (from, to, tone) in [(2, 6, "blue"), (6, 9, "orange")] {
        for x in from..to {
            panel.rect((x as f32, 0.3), (1.0, 1.0), &format!("{tone} tint"));
            panel.text((x as f32 + 0.5, 0.8), x, "ink mono");
        }
        panel.label(
            ((from + to) as f32 / 2.0, 1.9),
            (0.0, 0.0),
            format!("{from}..{to}"),
            &format!("{tone} mono"),
        );
    }
    Figure::new(
        [panel],
        "The range 2..6 holds cells 2 to 5, and 6..9 holds 6 to 8. They share none.",
    )
}

fn intervals(knobs: &mut Knobs) -> Figure {
    let mut panel = ruler(150.0, 12);
    let mut range = |names: [&str; 2], ends: (f32, f32), y: f32, tone: &str| {
        let from = knobs.point(names[0], (ends.0, y), (0.0, y), (12.0, y)).0.round();
        let to = knobs.point(names[1], (ends.1, y), (from, y), (12.0, y)).0.round();
        panel.rect((from, y - 0.35), (to - from, 0.7), &format!("{tone} tint"));
        panel.handle(names[0], (from, y), 1.0, tone);
        panel.handle(names[1], (to, y), 1.0, tone);
        (from, to)
    };
    let a = range(["blue-start", "blue-end"], (1.0, 7.0), 0.7, "blue");
    let b = range(["orange-start", "orange-end"], (4.0, 10.0), 2.0, "orange");
    let (from, to) = (a.0.max(b.0), a.1.min(b.1));
    let verdict = if from < to {
        panel.rect((from, 2.95), (to - from, 0.7), "green tint firm");
        format!("they share {from}..{to}")
    } else {
        format!("{from}..{to} is empty, and they share nothing")
    };
    Figure::new(
        [panel],
        format!("The later start is {from} and the earlier end is {to}: {verdict}."),
    )
}

/// A rectangle with a handle in its first cell.
fn movable(knobs: &Knobs, panel: &mut Panel, tone: &str, first: Rect) -> Rect {
    let most = (14 - first.width.max(1), 10 - first.height.max(1));
    let at = cell(knobs, tone, (first.x, first.y), 0, most);
    let rect = Rect { x: at.x, y: at.y, ..first };
    panel.blocks(&[rect], &format!("{tone} tint firm"));
    panel.handle(tone, spot(at), 1.0, tone);
    rect
}

fn rectangles(knobs: &mut Knobs) -> Figure {
    let width = knobs.slider("width", "Orange width", 0.0..=9.0, 1.0, 4.0) as i32;
    let height = knobs.slider("height", "Orange height", 0.0..=9.0, 1.0, 6.0) as i32;
    let mut panel = Panel::ruled(10, 14, 22.0);
    let a = movable(knobs, &mut panel, "blue", Rect::new(1, 2, 7, 3));
    let b = movable(knobs, &mut panel, "orange", Rect::new(6, 3, width, height));
    for (rect, gap, style) in [(a, 0.3, "blue thick"), (b, 0.6, "orange thick")] {
        let [x, y, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()].map(|n| n as f32);
        panel.line(&[(x, 10.0 + gap), (right, 10.0 + gap)], style);
        panel.line(&[(14.0 + gap, y), (14.0 + gap, bottom)], style);
    }
    let cells = (0..140).map(|i| Point::new(i % 14, i / 14));
    let shared = cells.filter(|&cell| inside(cell, a) && inside(cell, b));
    panel.blocks(&Vec::from_iter(shared.map(|at| Rect::new(at.x, at.y, 1, 1))), "green block");
    let across = yes(overlaps(Rect { y: 0, height: 1, ..a }, Rect { y: 0, height: 1, ..b }));
    let down = yes(overlaps(Rect { x: 0, width: 1, ..a }, Rect { x: 0, width: 1, ..b }));
    let both = yes(overlaps(a, b));
    Figure::new([panel], format!("Share a column? {across}. Share a row? {down}. Overlap? {both}."))
}

fn corners(_: &mut Knobs) -> Figure {
    let cases = [
        (Rect::new(1, 1, 4, 4), Rect::new(3, 3, 4, 4)),
        (Rect::new(1, 1, 6, 6), Rect::new(3, 3, 2, 3)),
        (Rect::new(1, 3, 6, 2), Rect::new(3, 1, 2, 6)),
    ];
    let corners = |r: Rect| {
        [r.x, r.right() - 1].map(|x| [r.y, r.bottom() - 1].map(|y| Point::new(x, y))).concat()
    };
    let panels = cases.map(|(a, b)| {
        let mut panel = Panel::grid(8, 8, 19.0, 3.0);
        panel.rule(8, 8);
        panel.blocks(&[a], "blue tint firm");
        panel.blocks(&[b], "orange tint firm");
        let mut found = false;
        for (corner, other) in [(a, b), (b, a)]
            .into_iter()
            .flat_map(|(r, other)| corners(r).into_iter().map(move |c| (c, other)))
        {
            found |= inside(corner, other);
            panel.dot(
                spot(corner),
                4.0,
                if inside(corner, other) { "green solid" } else { "grey" },
            );
        }
        panel.titled(if found { "“They overlap”" } else { "“They do not”" })
    });
    Figure::new(
        panels,
        "Testing corners finds two overlaps, but misses two bars that cross like a plus sign.",
    )
}

fn crowd(knobs: &mut Knobs) -> Figure {
    let rooms = [
        Rect::new(1, 1, 5, 5),
        Rect::new(12, 0, 4, 4),
        Rect::new(3, 8, 3, 3),
        Rect::new(11, 7, 5, 4),
    ];
    let at = cell(knobs, "room", (5, 4), 0, (14, 8));
    let room = Rect::new(at.x, at.y, 4, 4);
    let mut panel = Panel::grid(12, 18, 19.0, 3.0);
    panel.rule(12, 18);
    for (number, &other) in rooms.iter().enumerate() {
        panel.blocks(&[other], if overlaps(room, other) { "red tint firm" } else { "blue tint" });
        panel.text(spot(other.centre()), number, "ink");
    }
    panel.blocks(&[room], "orange tint firm");
    panel.handle("room", spot(at), 1.0, "orange");
    let (any, covered) = (overlaps_any(room, &rooms), inside_any(at, &rooms));
    Figure::new(
        [panel],
        format!("overlaps_any says {any} of the square; inside_any says {covered} of its dot."),
    )
}
