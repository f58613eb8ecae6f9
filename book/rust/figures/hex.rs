//! Figures for "Walls as hex digits".

use mazewright::{Maze, Side, Square, Walls, maze_from_rows};
use mazewright_solutions::maze::hex::{decode, encode};

use super::kit::grids::{edge, example, walled};
use super::kit::{Figure, Knobs, Panel};

pub const FIGURES: super::Figures = &[
    ("digits", digits),
    ("digit", digit),
    ("sixteen", sixteen),
    ("mask", mask),
    ("shared-wall", shared_wall),
    ("misread", misread),
];

const NAMES: [&str; 4] = ["top", "right", "bottom", "left"];
const TONES: [&str; 4] = ["blue", "orange", "green", "purple"];

fn digits(_: &mut Knobs) -> Figure {
    let mut panel = Panel::grid(3, 7, 48.0, 6.0);
    panel.rule(3, 7);
    panel.walls(&example(), "ink thick");
    panel.digits(&example(), "blue");
    Figure::new([panel], "A maze of 3 rows and 7 columns, with a hex digit in each square.")
}

fn digit(knobs: &mut Knobs) -> Figure {
    let digit = knobs.get("walls").unwrap_or(0xB_u8) & 0xF;
    let mut square = Panel::new(250.0, 200.0).units((70.0, 45.0), (110.0, 110.0));
    let mut sum = Panel::new(250.0, 200.0).units((25.0, 70.0), (50.0, 44.0));
    square.text((0.5, 0.5), format!("{:X}", encode(decode(digit))), "ink mono huge");
    let labels = [(0.5, -0.24), (1.35, 0.5), (0.5, 1.24), (-0.35, 0.5)];
    for (i, side) in Side::ALL.into_iter().enumerate() {
        let (name, tone, up) = (NAMES[i], TONES[i], decode(digit).has(side));
        let [a, b] = edge((0.0, 0.0), side);
        square.line(&[a, b], &if up { format!("{tone} heavy") } else { "grey dash".into() });
        square.text(labels[i], format!("{name} {}", side.bit()), tone);
        let label = format!("{} the {name} wall", if up { "Remove" } else { "Add" });
        let (size, toggled) = ((b.0 - a.0 + 0.3, b.1 - a.1 + 0.3), digit ^ side.bit());
        square.button((a.0 - 0.15, a.1 - 0.15), size, &label, &format!("walls={toggled}"));

        let x = 3.0 - i as f32;
        sum.rect((x, 0.0), (1.0, 1.0), &if up { format!("{tone} tint") } else { "grey".into() });
        sum.text((x + 0.5, 0.5), u8::from(up), "ink mono big");
        sum.text((x + 0.5, -0.35), side.bit(), tone);
        sum.text((x + 0.5, 1.35), name, &format!("{tone} small"));
    }
    let terms = [8, 4, 2, 1].map(|bit| (digit & bit).to_string()).join(" + ");
    Figure::new([square, sum], format!("{terms} = {digit}, which is written {digit:X}."))
}

fn sixteen(_: &mut Knobs) -> Figure {
    let half = |first: u8| {
        let mut panel = Panel::new(290.0, 150.0).units((14.0, 6.0), (44.0, 44.0));
        for i in 0..8 {
            let (digit, x, y) = (first + i, f32::from(i % 4) * 1.65, f32::from(i / 4) * 1.68);
            panel.rect((x, y), (1.0, 1.0), "faint");
            panel.lines(walled(digit).map(|side| edge((x, y), side)), "ink thick");
            panel.text((x + 0.5, y + 0.5), format!("{digit:X}"), "blue mono big");
            panel.text((x + 0.5, y + 1.27), format!("{digit:04b}"), "grey mono small");
        }
        panel
    };
    Figure::new(
        [half(0).titled("No left wall"), half(8).titled("A left wall")],
        "All sixteen squares, from 0 with no walls to F with four, each above its four bits.",
    )
}

fn mask(knobs: &mut Knobs) -> Figure {
    let digit = knobs.slider("walls", "Digit", 0.0..=15.0, 1.0, 11.0) as u8;
    let which = knobs.choice("side", &NAMES);
    let (mask, tone) = (Side::ALL[which].bit(), TONES[which]);
    let mut panel = Panel::new(320.0, 136.0).units((110.0, 6.0), (36.0, 40.0));
    panel.rect((3.0 - which as f32, 0.0), (1.0, 3.1), &format!("{tone} tint"));
    panel.line(&[(-2.6, 2.05), (5.5, 2.05)], "ink");
    for (y, name, value) in [(0.5, "digit", digit), (1.5, "& mask", mask), (2.6, "", digit & mask)]
    {
        panel.text((-0.4, y), name, "ink mono end");
        for (x, bit) in format!("{value:04b}").chars().enumerate() {
            let tone = if bit == '1' { "ink" } else { "grey" };
            panel.text((x as f32 + 0.5, y), bit, &format!("{tone} mono big"));
        }
        panel.text((4.4, y), format!("= {value}"), "ink mono start");
    }
    let verdict = if digit & mask == 0 { "no" } else { "a" };
    let says = format!(
        "{digit} & {mask} is {}: {digit:X} has {verdict} {} wall.",
        digit & mask,
        NAMES[which]
    );
    Figure::new([panel], says)
}

fn shared_wall(_: &mut Knobs) -> Figure {
    let pair = |digits: [u8; 2], tone: &str| {
        let mut maze = Maze::new(1, 2, digits[0]);
        maze[Square::new(0, 1)] = digits[1];
        let mut panel = Panel::grid(1, 2, 72.0, 8.0);
        panel.own_walls(&maze, &format!("{tone} thick"));
        panel.digits(&maze, "blue");
        panel
    };
    Figure::new(
        [
            pair([0xF, 0xF], "ink").titled("Both say wall"),
            pair([0xD, 0x7], "ink").titled("Both say open"),
            pair([0xD, 0xF], "red").titled("Not a maze"),
        ],
        "F beside F agree on a wall, and D beside 7 on an opening. D beside F disagree.",
    )
}

fn misread(_: &mut Knobs) -> Figure {
    let room = maze_from_rows(&["913", "C46"]);
    let mut wrong = room.clone();
    for square in room.squares() {
        let walls = decode(room[square]);
        wrong[square] = encode(Walls { top: walls.bottom, bottom: walls.top, ..walls });
    }
    let show = |maze: &Maze, style| {
        let mut panel = Panel::grid(2, 3, 60.0, 8.0);
        panel.own_walls(maze, style);
        panel.digits(&room, "blue");
        panel
    };
    Figure::new(
        [show(&room, "ink thick").titled("Expected"), show(&wrong, "red thick").titled("Decoded")],
        "An empty room, and a misreading with no roof or floor but a wall across its middle.",
    )
}
