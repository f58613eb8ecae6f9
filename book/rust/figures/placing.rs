//! Figures for "Placing rooms".

use mazewright::{DUNGEON_SIZE, Dice, Rect};
use mazewright_solutions::dungeon::{generate::generate, overlap::overlaps_any, place::place};

use super::kit::{Figure, Knobs, Panel, tidy};

pub const FIGURES: super::Figures = &[
    ("tries", tries),
    ("border", border),
    ("vacancies", vacancies),
    ("odds", odds),
    ("squatters", squatters),
];

/// A map that is already rather full.
const ROOMS: [Rect; 5] = [
    Rect::new(38, 30, 52, 52),
    Rect::new(5, 8, 24, 24),
    Rect::new(96, 70, 28, 28),
    Rect::new(12, 88, 26, 26),
    Rect::new(99, 12, 19, 19),
];

fn occupied() -> Panel {
    let mut panel = Panel::dungeon(320.0);
    panel.blocks(&ROOMS, "blue tint");
    panel
}

fn tries(knobs: &mut Knobs) -> Figure {
    let seed = knobs.seed(6);
    let size = knobs.slider("size", "Width", 16.0..=48.0, 1.0, 24.0) as i32;
    let mut dice = Dice::new(seed);
    let found = place(size, &ROOMS, &mut dice);
    // On an empty map every try succeeds, so the same dice show where each one fell.
    let (count, mut again) = (dice.rolls() as usize / 2, Dice::new(seed));
    let misses =
        (0..count - usize::from(found.is_some())).filter_map(|_| place(size, &[], &mut again));
    let mut panel = occupied();
    panel.blocks(&Vec::from_iter(misses), "red dash");
    panel.blocks(found.as_slice(), "green tint thick");
    let says = match found {
        Some(Rect { x, y, .. }) => format!("Try number {count} found space, at ({x}, {y})."),
        None => format!("All {count} tries collided, so the room is left out."),
    };
    Figure::new([panel], says)
}

fn border(knobs: &mut Knobs) -> Figure {
    let size = knobs.slider("size", "Width", 1.0..=10.0, 1.0, 4.0) as i32;
    let last = 11 - size;
    let mut panel = Panel::ruled(12, 12, 22.0);
    let ring = [(0, 0, 12, 1), (0, 11, 12, 1), (0, 1, 1, 10), (11, 1, 1, 10)];
    panel.blocks(&ring.map(|(x, y, w, h)| Rect::new(x, y, w, h)), "grey block");
    panel.blocks(&[Rect::new(1, 1, last, last)], "green tint");
    panel.blocks(&[Rect::new(last, last, size, size)], "orange tint firm");
    panel.dot((last as f32 + 0.5, last as f32 + 0.5), 5.0, "orange solid");
    Figure::new(
        [panel],
        format!("On a map 12 wide, a room {size} wide can start anywhere from 1 to {last}."),
    )
}

fn vacancies(knobs: &mut Knobs) -> Figure {
    let size = knobs.slider("size", "Width", 1.0..=48.0, 1.0, 24.0) as i32;
    let last = DUNGEON_SIZE - 1 - size;
    let mut runs = Vec::new();
    for y in 1..=last {
        let row = Vec::from_iter(
            (1..=last).filter(|&x| !overlaps_any(Rect::new(x, y, size, size), &ROOMS)),
        );
        runs.extend(
            row.chunk_by(|a, b| a + 1 == *b).map(|run| Rect::new(run[0], y, run.len() as i32, 1)),
        );
    }
    let mut panel = occupied();
    panel.blocks(&runs, "green block");
    let (free, all) = (runs.iter().map(|run| run.width).sum::<i32>(), last * last);
    let share = tidy(100.0 * free as f32 / all as f32, 1);
    Figure::new([panel], format!("{free} of the {all} places are free: {share}%."))
}

fn odds(_: &mut Knobs) -> Figure {
    let marks: [&[f32]; 2] = [&[0.0, 25.0, 50.0, 75.0, 100.0], &[0.0, 50.0, 100.0]];
    let mut panel = Panel::graph(101.0, [0.0, 100.0], marks, ["tries", "chance of no luck yet, %"]);
    for (free, tone, at) in [(0.01_f32, "red", 55.0), (0.05, "orange", 25.0), (0.2, "green", 9.0)] {
        let unlucky = |tries: f32| 100.0 * (1.0 - free).powf(tries);
        panel.curve([0.0, 101.0], &format!("{tone} firm"), unlucky);
        let label = format!("{}% free", tidy(free * 100.0, 0));
        panel.label((at, unlucky(at)), (6.0, -8.0), label, &format!("{tone} start"));
    }
    Figure::new(
        [panel],
        "The chance of missing every time falls quickly, unless almost no place is free.",
    )
}

fn squatters(_: &mut Knobs) -> Figure {
    let mut dice = Dice::new(8);
    let mut rooms = generate(&mut Dice::new(3)).rooms;
    let mut kept = Vec::new();
    while kept.len() < 2 {
        match place(30, &rooms, &mut dice) {
            Some(room) => rooms.push(room),
            None => kept.extend(place(30, &[], &mut dice)),
        }
    }
    let mut panel = Panel::dungeon(280.0);
    rooms.iter().chain(&kept).for_each(|&room| panel.blocks(&[room], "blue tint"));
    Figure::new([panel], "A crowded dungeon in which two rooms lie on top of others.")
}
