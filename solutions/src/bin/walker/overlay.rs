//! The keys, the orbs left, and fireworks for the last of them.

use std::f32::consts::TAU;

use mazewright::{Colour, Dice, WALKING};
use mazewright_solutions::play::window::{FPS, IN_BROWSER};

use crate::demo::Demo;
use crate::extras::Fresh;
use crate::sheet::{At, BRIGHT, GOLD, MARGIN, QUIET, SMALL, Sheet, text_width};

/// How many seconds the fireworks last.
pub const FIREWORKS: f32 = 6.0;

pub fn draw(sheet: &mut Sheet, demo: &Demo) {
    match demo.since_orb() {
        Some(age) if demo.walk.game.orbs == demo.orbs => celebrate(sheet, demo, age),
        Some(age) => burst(sheet, (sheet.width / 2.0, sheet.height * 0.66), GOLD, age * 1.6),
        None => {}
    }
    status(sheet, demo);
    keys(sheet, demo);
}

fn status(sheet: &mut Sheet, demo: &Demo) {
    let (extras, left) = (&demo.extras, demo.orbs - demo.walk.game.orbs);
    let mut notes = Vec::new();
    notes.extend(extras.fresh.map(|kind| format!("{kind:?} {}", demo.seed)));
    notes.extend((extras.speed != WALKING).then(|| format!("{:.0} ft/s", extras.speed.0)));
    notes.extend((extras.tour && demo.tour.is_over && left > 0).then(|| "out of reach".into()));
    let notes = String::from_iter(notes.iter().map(|note| format!("   {note}")));
    let count = format!("{left} {} left", if left == 1 { "orb" } else { "orbs" });

    let (x, y) = (2.0 * MARGIN + 5.0, MARGIN + 17.0);
    let width = 2.0 * MARGIN + 18.0 + text_width(12.0, &count) + text_width(SMALL, &notes);
    sheet.panel((MARGIN, MARGIN), (width, 34.0));
    sheet.outline(&[(x, y - 9.0), (x + 6.0, y), (x, y + 9.0), (x - 6.0, y)], GOLD, 1.6);
    let x = sheet.text((x + 16.0, y - 6.0), 12.0, BRIGHT, &count);
    sheet.text((x, y - 4.0), SMALL, QUIET, &notes);
}

/// Lists the keys along the bottom, in as many rows as they need. Those that are on are gold.
fn keys(sheet: &mut Sheet, demo: &Demo) {
    let extras = &demo.extras;
    let mut keys = vec![
        ("i", "walk", false),
        ("j l", "turn", false),
        ("t", "tour", extras.tour),
        ("s", "solid", extras.solid),
        ("m", "map", extras.minimap),
        ("c", "camera", extras.lab),
        ("d", "dungeon", extras.fresh == Some(Fresh::Dungeon)),
        ("n", "maze", extras.fresh == Some(Fresh::Maze)),
        ("- =", "speed", false),
        ("w", "line width", false),
        ("f", "full screen", extras.fullscreen),
    ];
    keys.extend((!IN_BROWSER).then_some(("p", "smooth", extras.fps > FPS)));
    keys.push(("h", "hide", false));

    let width =
        |(key, name, _): &(&str, &str, bool)| text_width(SMALL, &format!("{key} {name}   "));
    let row_width = |row: &[_]| row.iter().map(width).sum::<f32>() - text_width(SMALL, "   ");
    let fits = |&count: &usize| keys.chunks(count).all(|row| row_width(row) < sheet.width - MARGIN);
    let count = (1..4).map(|rows| keys.len().div_ceil(rows)).find(fits).unwrap_or(4);
    let height = keys.chunks(count).len() as f32 * 20.0 + 10.0;
    sheet.panel((0.0, sheet.height - height), (sheet.width, height));
    for (index, row) in keys.chunks(count).enumerate() {
        let mut x = (sheet.width - row_width(row)) / 2.0;
        let y = sheet.height - height + 10.0 + index as f32 * 20.0;
        for &(key, name, is_on) in row {
            x = sheet.text((x, y), SMALL, if is_on { GOLD } else { BRIGHT }, key);
            x = sheet.text((x, y), SMALL, QUIET, &format!(" {name}   "));
        }
    }
}

fn celebrate(sheet: &mut Sheet, demo: &Demo, age: f32) {
    if age > FIREWORKS {
        return;
    }
    let colours = [GOLD, Colour::new(0.5, 0.8, 1.0), Colour::new(1.0, 0.45, 0.6), BRIGHT];
    let mut dice = Dice::new(0);
    for (index, &colour) in colours.iter().cycle().take(18).enumerate() {
        let [x, y] = [10..=90, 12..=55].map(|range| dice.roll(range) as f32 / 100.0);
        burst(sheet, (sheet.width * x, sheet.height * y), colour, age - index as f32 * 0.25);
    }

    let seconds = demo.collected_at.unwrap_or_default().as_secs();
    let (title, time) = ("Every orb found", format!("in {}:{:02}", seconds / 60, seconds % 60));
    let (middle, top) = (sheet.width / 2.0, sheet.height * 0.62);
    sheet.panel((middle - 210.0, top), (420.0, 96.0));
    sheet.text((middle - text_width(28.0, title) / 2.0 + 4.0, top + 20.0), 28.0, GOLD, title);
    sheet.text((middle - text_width(13.0, &time) / 2.0, top + 65.0), 13.0, BRIGHT, &time);
}

/// Sparks that fly out, slow down, fall and shrink, for a second and a half.
fn burst(sheet: &mut Sheet, (x, y): At, colour: Colour, age: f32) {
    let life = 1.0 - age / 1.5;
    if !(0.0..1.0).contains(&life) {
        return;
    }
    for spark in 0..48 {
        let angle = spark as f32 * TAU * 0.382; // The golden angle spreads them evenly.
        let reach = 40.0 + 110.0 * (spark as f32 / 48.0).sqrt();
        let at = |age: f32| {
            let out = reach * (1.0 - (-3.0 * age).exp());
            (x + out * angle.cos(), y + out * angle.sin() + 22.0 * age * age)
        };
        sheet.line([at((age - 0.3 * life).max(0.0)), at(age)], colour, 3.4 * life);
    }
}
