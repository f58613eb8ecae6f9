//! Checks `dungeon/generate` by the rules that every dungeon keeps, however the dice were used.

mod mistakes;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use mazewright_solutions::dungeon::{
    corridor::corridor,
    generate::generate,
    overlap::{overlaps, overlaps_any},
};

use super::plans::{self, from_afar, list, picture, ranges, same_cells};
use crate::checks::chance::{never_seen, repeats};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "dungeon/generate",
    title: "Generate a whole dungeon",
    chapter: "corridors",
    hints: [
        "`place` and `corridor` do the hard parts. Make all the rooms first, and join them afterwards.",
        "Keep a room only when `place` gives `Some`, and show it every room so far. Then walk along the rooms in pairs, and let the pair's number choose the bend.",
        "`rooms.extend(place(dice.roll(32..=63), &rooms, dice));`, then the same with `16..=31`, `dice.roll(6..=14)` times. `rooms.windows(2).enumerate()` gives each pair and its number: test `number % 2`.",
    ],
    groups: &[
        Group { name: "rooms", points: 2, run: has_sound_rooms },
        Group { name: "corridors", points: 2, run: has_sound_corridors },
        Group { name: "the dice decide", points: 2, run: varies },
    ],
    mistakes: mistakes::MISTAKES,
};

const BENDS: [Bend; 2] = [Bend::AcrossFirst, Bend::DownFirst];

/// The student's dungeon from these dice, once its rooms are known to be sound.
fn generated(trial: &mut Trial, dice: &mut Dice) -> Check<Dungeon> {
    let given = format!("Dice::new({})", dice.seed());
    let dungeon = trial.generate(dice).map_err(|failure| failure.show("given", &given))?;
    let Some((marked, flaw)) = flaw(&dungeon.rooms, dice.rolls()) else { return Ok(dungeon) };
    Err(show(wrong(flaw).show("given", given), &dungeon, &marked))
}

fn show(failure: Failure, dungeon: &Dungeon, marked: &[Rect]) -> Failure {
    let rooms = &dungeon.rooms[..dungeon.rooms.len().min(20)];
    let failure = failure.show("yours", from_afar(rooms, marked)).picture(&picture(rooms, marked));
    if marked.is_empty() { failure } else { failure.show("marked !", list(marked)) }
}

/// The first thing that is wrong with the rooms, and those to mark for it.
fn flaw(rooms: &[Rect], rolls: u64) -> Option<(Vec<Rect>, String)> {
    for (number, &room) in rooms.iter().enumerate().take(15) {
        let (least, most) = if number == 0 { (32, 63) } else { (16, 31) };
        let flaw = if (least..=most).contains(&room.width) {
            plans::flaw(room, room.width)
        } else {
            Some(format!("is {} wide, and should be {least} to {most}", room.width))
        };
        if let Some(flaw) = flaw {
            return Some((vec![room], format!("Room {number} {flaw}.")));
        } else if let Some(other) = rooms[..number].iter().position(|&other| overlaps(room, other))
        {
            return Some((
                vec![rooms[other], room],
                format!("Rooms {other} and {number} overlap."),
            ));
        }
    }
    let flaw = match rooms.len() {
        0 => "Your dungeon has no rooms.".into(),
        count @ 16.. => format!("Your dungeon has {count} rooms, and 15 is the most."),
        // Giving up on a room takes at least a hundred rolls.
        count @ ..7 if rolls < 100 || has_space(rooms) => {
            format!("Your dungeon has only {count} of at least 7 rooms, with space to spare.")
        }
        _ => return None,
    };
    Some((Vec::new(), flaw))
}

/// Are a third of the places for the largest room free? Then no room was left out by bad luck.
fn has_space(rooms: &[Rect]) -> bool {
    let places = (1..=96).flat_map(|x| (1..=96).map(move |y| Rect::new(x, y, 31, 31)));
    places.filter(|&room| !overlaps_any(room, rooms)).count() * 3 >= 96 * 96
}

/// Dice for which each of these rolls, counting from 0, lands on these faces out of 0 to 63.
/// A range that is too wide by one shows soon with them, where fair dice would leave it to luck.
fn loaded<const N: usize>(wanted: [(usize, RangeInclusive<i32>); N]) -> impl Iterator<Item = Dice> {
    (0..).map(Dice::new).filter(move |dice| {
        let mut dice = dice.clone();
        let faces = [(); 6].map(|()| dice.roll(0..=63));
        wanted.iter().all(|(nth, range)| range.contains(&faces[*nth]))
    })
}

/// Dice for which one of the first rolls comes out at the very bottom or top of any range.
fn extreme() -> impl Iterator<Item = Dice> {
    (0..6).flat_map(|nth| [0, 63].map(|face| loaded([(nth, face..=face)]).next())).flatten()
}

/// Dice for a small first room and the most rooms after it, in each usual order of rolling those.
fn crowding() -> impl Iterator<Item = Dice> {
    [(0, 3), (0, 1), (1, 0)]
        .into_iter()
        .flat_map(|(size, count)| loaded([(size, 0..=3), (count, 58..=63)]).take(12))
}

fn has_sound_rooms(trial: &mut Trial) -> Check {
    let fair = Vec::from_iter((0..10).map(|_| trial.lend_dice()));
    extreme()
        .chain(crowding())
        .chain(fair)
        .try_for_each(|mut dice| generated(trial, &mut dice).map(drop))?;
    is_not_canned(trial)
}

/// One room, or one dungeon every time, breaks no rule, but must earn nothing.
fn is_not_canned(trial: &mut Trial) -> Check {
    let first = generated(trial, &mut Dice::new(0))?;
    let missed = never_seen(vec![true], 40, || {
        let mut dice = trial.lend_dice();
        let other = generated(trial, &mut dice)?;
        Ok(vec![other != first && other.rooms.len() >= 7])
    })?;
    if missed.is_empty() {
        return Ok(());
    }
    Err(show(wrong("Your dungeons are all alike, or never have 7 rooms."), &first, &[]))
}

/// Does corridor `number` join its two rooms with this bend?
fn joins(Dungeon { rooms, corridors }: &Dungeon, number: usize, bend: Bend) -> bool {
    let expected = corridor(rooms[number].centre(), rooms[number + 1].centre(), bend);
    corridors.get(number).is_some_and(|legs| same_cells(&expected, legs))
}

/// The first thing that is wrong with the corridors, and the legs to mark for it.
fn corridor_flaw(dungeon: &Dungeon) -> Option<(&[Rect], String)> {
    let (rooms, count, needed) = (&dungeon.rooms, dungeon.corridors.len(), dungeon.rooms.len() - 1);
    let joins = |number, turn: usize| joins(dungeon, number, BENDS[turn % 2]);
    if count != needed {
        let flaw = format!("Your {} rooms need {needed} corridors, and have {count}.", rooms.len());
        return Some((&[], flaw));
    }
    if (0..2).any(|first| (0..count).all(|n| joins(n, first + n))) {
        return None;
    }
    let Some(number) = (0..count).find(|&n| !joins(n, 0) && !joins(n, 1)) else {
        let flaw = "Your corridors join the right rooms, but the two bends do not take turns.";
        return Some((&[], flaw.into()));
    };
    let (from, to) = (ranges(rooms[number]), ranges(rooms[number + 1]));
    let flaw = format!(
        "Corridor {number} does not join the centres of room {number} ({from}) and the next ({to})."
    );
    Some((&dungeon.corridors[number], flaw))
}

/// There are this many because a slip may show only where a room was left out.
fn has_sound_corridors(trial: &mut Trial) -> Check {
    for _ in 0..48 {
        let mut dice = trial.lend_dice();
        let given = format!("Dice::new({})", dice.seed());
        let dungeon = generated(trial, &mut dice)?;
        if let Some((legs, flaw)) = corridor_flaw(&dungeon) {
            return Err(show(wrong(flaw).show("given", given), &dungeon, legs));
        }
    }
    is_not_canned(trial)
}

/// What some dungeon must have sooner or later, told by its rooms and the rolls that they took.
/// The rarest, 15 rooms, comes up one time in 330.
type Feature = (&'static str, fn(&[Rect], u64) -> bool);
const FEATURES: [Feature; 8] = [
    ("a first room 32 wide", |rooms, _| rooms[0].width == 32),
    ("a first room 63 wide", |rooms, _| rooms[0].width == 63),
    ("a later room 16 wide", |rooms, _| rooms.iter().any(|room| room.width == 16)),
    ("a later room 31 wide", |rooms, _| rooms.iter().any(|room| room.width == 31)),
    ("later rooms of two widths", |rooms, _| {
        rooms[1..].windows(2).any(|r| r[0].width != r[1].width)
    }),
    ("just 7 rooms, with none left out", |rooms, rolls| rooms.len() == 7 && rolls < 100),
    ("as many as 15 rooms", |rooms, _| rooms.len() == 15),
    ("several rooms left out. Go on after one that finds no place", |_, rolls| rolls >= 1300),
];

/// For each feature, dice that give it to the solution, and so to most answers at the first try.
static SHOWCASE: LazyLock<[Dice; 8]> = LazyLock::new(|| {
    FEATURES.map(|(_, has)| {
        let shows = |mut dice| has(&generate(&mut dice).rooms, dice.rolls());
        (0..).map(Dice::new).find(|dice| shows(dice.clone())).expect("the solution has each")
    })
});

fn varies(trial: &mut Trial) -> Check {
    let mut loaded = SHOWCASE.iter().cloned().chain(crowding());
    let missed = never_seen(FEATURES.map(|(name, _)| name).into(), 8000, || {
        let mut dice = loaded.next().unwrap_or_else(|| trial.lend_dice());
        let rooms = generated(trial, &mut dice)?.rooms;
        let seen = FEATURES.iter().filter(|(_, has)| has(&rooms, dice.rolls()));
        Ok(seen.map(|&(name, _)| name).collect())
    })?;
    match missed.first() {
        Some(feature) => Err(wrong(format!("Of 8,000 dungeons, not one had {feature}."))),
        None => repeats(trial, |trial, dice| trial.generate(dice)),
    }
}
