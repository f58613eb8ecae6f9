//! Figures for "Corridors".

use mazewright::{Bend, Dice, Dungeon, Point, Rect};
use mazewright_solutions::dungeon::{corridor::corridor, generate::generate};

use super::intersections::cell;
use super::kit::grids::spot;
use super::kit::{Figure, Knobs, Panel};

pub const FIGURES: super::Figures = &[
    ("joined", joined),
    ("corridor", one_corridor),
    ("leg", leg),
    ("notch", notch),
    ("dungeon", growing),
    ("dungeons", dungeons),
];

/// All the floor of a dungeon, about `pixels` wide.
pub fn floor_plan(dungeon: &Dungeon, pixels: f32) -> Panel {
    let mut panel = Panel::dungeon(pixels);
    panel.blocks(&[dungeon.corridors.as_flattened(), &dungeon.rooms].concat(), "blue block");
    panel
}

fn joined(_: &mut Knobs) -> Figure {
    let dungeon = generate(&mut Dice::new(3));
    let apart = Dungeon { corridors: Vec::new(), ..dungeon.clone() };
    Figure::new(
        [
            floor_plan(&apart, 250.0).titled("Rooms"),
            floor_plan(&dungeon, 250.0).titled("A dungeon"),
        ],
        "Separate square rooms, and the same rooms joined by corridors.",
    )
}

fn one_corridor(knobs: &mut Knobs) -> Figure {
    let (from, to) =
        (cell(knobs, "from", (2, 2), 1, (12, 8)), cell(knobs, "to", (10, 7), 1, (12, 8)));
    let (bend, elbow) = match knobs.choice("bend", &["AcrossFirst", "DownFirst"]) {
        0 => (Bend::AcrossFirst, Point { y: from.y, ..to }),
        _ => (Bend::DownFirst, Point { x: from.x, ..to }),
    };
    let legs = corridor(from, to, bend);
    let mut panel = Panel::ruled(10, 14, 22.0);
    panel.blocks(&legs[..1], "blue tint firm");
    panel.blocks(&legs[1..], "orange tint firm");
    panel.line(&[from, elbow, to].map(spot), "ink dash");
    for (name, at, tone) in [("from", from, "blue"), ("to", to, "orange")] {
        panel.label(spot(at), (0.0, -20.0), name, "ink");
        panel.handle(name, spot(at), 1.0, tone);
    }
    let [a, b] = legs.map(|r| format!("{} × {} at ({}, {})", r.width, r.height, r.x, r.y));
    Figure::new(
        [panel],
        format!("The elbow is ({}, {}). The legs are {a} and {b}.", elbow.x, elbow.y),
    )
}

fn leg(_: &mut Knobs) -> Figure {
    let (from, to) = (Point::new(7, 2), Point::new(2, 2));
    let grown = corridor(from, to, Bend::AcrossFirst)[0];
    let line = Rect::new(grown.x + 1, grown.y + 1, grown.width - 2, 1);
    let show = |rect: Rect, name: &str| {
        let mut panel = Panel::ruled(5, 10, 25.0);
        panel.blocks(&[rect], "blue tint firm");
        panel.arrow(spot(from), spot(to), "ink");
        panel.titled(format!("{name}: x = {}, width {}", rect.x, rect.width))
    };
    Figure::new(
        [show(line, "The centre line"), show(grown, "Grown")],
        "A line of 6 cells from column 7 to column 2 grows into a rectangle of 8 by 3.",
    )
}

fn notch(_: &mut Knobs) -> Figure {
    let ends = [Point::new(2, 2), Point::new(7, 2), Point::new(7, 6)];
    let [a, b] = corridor(ends[0], ends[2], Bend::AcrossFirst);
    let short = [
        Rect { x: a.x + 1, width: a.width - 2, ..a },
        Rect { y: b.y + 1, height: b.height - 2, ..b },
    ];
    let show = |legs: [Rect; 2], style| {
        let mut panel = Panel::grid(9, 10, 20.0, 3.0);
        panel.blocks(&legs, style);
        panel.rule(9, 10);
        panel.line(&ends.map(spot), "ink dash");
        panel
    };
    Figure::new(
        [show([a, b], "blue block").titled("Expected"), show(short, "red block").titled("Dug")],
        "A corridor with a square outer corner, and one with a cell missing from that corner.",
    )
}

fn growing(knobs: &mut Knobs) -> Figure {
    let Dungeon { rooms, corridors } = generate(&mut Dice::new(knobs.seed(3)));
    let frame = knobs.film("Step", rooms.len() + corridors.len() - 1, rooms.len() + 2);
    let (placed, dug) = (rooms.len().min(frame + 1), (frame + 1).saturating_sub(rooms.len()));
    let so_far = Dungeon { rooms: rooms[..placed].into(), corridors: corridors[..dug].into() };
    let mut panel = floor_plan(&so_far, 330.0);
    let says = if let Some(newest) = so_far.corridors.last() {
        panel.blocks(newest, "orange solid");
        format!("A corridor joins room {} to room {dug}, of {placed} rooms.", dug - 1)
    } else {
        let room @ Rect { x, y, width, .. } = rooms[frame];
        panel.blocks(&[room], "orange thick");
        format!("Room {frame} is {width} wide, and finds space at ({x}, {y}).")
    };
    for (number, room) in so_far.rooms.iter().enumerate() {
        panel.label(spot(room.centre()), (0.0, 0.0), number, "ink bold");
    }
    Figure::new([panel], says)
}

fn dungeons(_: &mut Knobs) -> Figure {
    let panels = [10, 11, 12, 13].map(|seed| {
        floor_plan(&generate(&mut Dice::new(seed)), 140.0).titled(format!("Seed {seed}"))
    });
    Figure::new(
        panels,
        "Four dungeons from four seeds, each with one great room and several small.",
    )
}
