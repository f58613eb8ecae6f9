//! Checks `dungeon/place`. Any free place is right, whichever of x and y is rolled first.

use mazewright_solutions::dungeon::overlap::overlaps_any;

use super::plans::{flaw, from_afar, list, picture, ranges};
use crate::checks::chance::{never_seen, repeats};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "dungeon/place",
    title: "Find a place for a room",
    chapter: "placing-rooms",
    hints: [
        "A room 126 wide has just one place. What is the largest `x` for a room of any `size`, if its last column may be 126?",
        "Each try is the same: roll a corner, make the room, and return it if it overlaps nothing. Put that in a loop that counts, and give up after the loop.",
        "`let last = DUNGEON_SIZE - 1 - size;`, then `for _ in 0..=100`: make `Rect::new(dice.roll(1..=last), dice.roll(1..=last), size, size)`, and `return Some(room)` unless `overlaps_any(room, rooms)`. End with `None`.",
    ],
    groups: &[
        Group { name: "anywhere inside the border", points: 2, run: goes_anywhere },
        Group { name: "clear of other rooms", points: 2, run: avoids_rooms },
        Group { name: "giving up", points: 2, run: gives_up },
    ],
    mistakes: MISTAKES,
};

const FULL: [Rect; 1] = [Rect::new(1, 1, 126, 126)];

/// A strip along each edge of the floor. A room 123 wide fits between them one try in four,
/// and only by touching two.
const STRIPS: [Rect; 4] = [
    Rect::new(1, 1, 1, 126),
    Rect::new(126, 1, 1, 126),
    Rect::new(2, 1, 124, 1),
    Rect::new(2, 126, 124, 1),
];

fn show(size: i32, rooms: &[Rect]) -> String {
    format!("size {size}, among\n{}", list(rooms))
}

/// Checks one placing, where at least a quarter of all places are free. A hundred tries
/// all fail there less than once in a million million.
fn places(trial: &mut Trial, size: i32, rooms: &[Rect]) -> Check<Rect> {
    let mut dice = trial.lend_dice();
    let given = |failure: Failure| failure.show("given", show(size, rooms));
    let Some(room) = trial.place(size, rooms, &mut dice).map_err(given)? else {
        return Err(given(wrong("You gave up, though at least a quarter of all places are free.")));
    };
    let collision = || overlaps_any(room, rooms).then(|| "overlaps another".into());
    let Some(flaw) = flaw(room, size).or_else(collision) else { return Ok(room) };
    let yours = from_afar(rooms, &[room]) + &ranges(room);
    let failure = given(wrong(format!("Your room, marked !, {flaw}.")));
    Err(failure.show("yours", yours).picture(&picture(rooms, &[room])))
}

fn goes_anywhere(trial: &mut Trial) -> Check {
    for size in [126; 12].into_iter().chain([63, 16, 1]) {
        places(trial, size, &[])?;
    }
    let corners = vec![(1, 1), (2, 1), (1, 2), (2, 2)];
    let missed = never_seen(corners, 100, || places(trial, 125, &[]).map(|r| vec![(r.x, r.y)]))?;
    if let Some((x, y)) = missed.first() {
        return Err(wrong(format!(
            "A room 125 wide has four places. In 100 calls, yours was never at x {x}, y {y}."
        )));
    }
    let quarters = vec![(0, 0), (1, 0), (0, 1), (1, 1)];
    let quarter = |room: Rect| vec![(room.x / 56, room.y / 56)];
    if !never_seen(quarters, 100, || places(trial, 17, &[]).map(quarter))?.is_empty() {
        return Err(wrong(
            "In 100 calls, your room of size 17 never came to one quarter of the map.",
        ));
    }
    repeats(trial, |trial, dice| trial.place(20, &[], dice))
}

fn avoids_rooms(trial: &mut Trial) -> Check {
    let (north, west) = ([Rect::new(1, 1, 126, 70)], [Rect::new(1, 1, 70, 126)]);
    let cases: [(i32, &[Rect]); 3] = [(16, &north), (20, &west), (123, &STRIPS)];
    for (size, rooms) in cases {
        (0..16).try_for_each(|_| places(trial, size, rooms).map(drop))?;
    }
    // Half of these must be moved, and a move that may stray over the border soon does.
    (0..120).try_for_each(|_| places(trial, 125, &[Rect::new(1, 1, 126, 1)]).map(drop))
}

/// How many tries the student makes on a full map, and what comes of them.
fn tries(trial: &mut Trial) -> Check<(u64, Option<Rect>)> {
    let (mut once, mut often) = (trial.lend_dice(), trial.lend_dice());
    trial.place(16, &[], &mut once)?;
    let room = trial.place(16, &FULL, &mut often)?;
    Ok((often.rolls() / once.rolls().clamp(1, 2), room))
}

fn gives_up(trial: &mut Trial) -> Check {
    places(trial, 123, &STRIPS)?;
    each(
        [FULL],
        |rooms| show(16, rooms),
        |_| match tries(trial)? {
            (100..=102, None) => Ok(()),
            (_, Some(room)) => Err(mismatch("place", "None", ranges(room))),
            (tries, None) => Err(wrong(format!(
                "You rolled the dice for {tries} tries. Give up after the first try and 100 moves."
            ))),
        },
    )
}

/// The least and the most `x` or `y` that the student gives a room of this size on an empty map.
fn extremes(trial: &mut Trial, size: i32) -> Check<(i32, i32)> {
    let (mut least, mut most) = (i32::MAX, i32::MIN);
    for seed in 0..40 {
        if let Some(Rect { x, y, .. }) = trial.place(size, &[], &mut Dice::new(seed))? {
            (least, most) = (least.min(x).min(y), most.max(x).max(y));
        }
    }
    Ok((least, most))
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "retries for ever",
        edits: &[("for _ in 0..=MOVES", "while true")],
        diagnosis: Some(Diagnosis {
            says: "You keep trying when there is no place at all. Count the moves, and give up after 100.",
            section: "giving-up",
            outcome: TimedOut,
            fits: |_, failure| Ok(failure.group == "giving up"),
        }),
    },
    Mistake {
        name: "room kept after giving up",
        edits: &[("    None\n", "    Some(Rect::new(dice.roll(1..=last), 1, size, size))\n")],
        diagnosis: Some(Diagnosis {
            says: "After the last try you return the room anyway, though it still collides. Return `None`.",
            section: "giving-up",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                Ok(failure.group == "giving up" && matches!(tries(trial)?, (100.., Some(_))))
            },
        }),
    },
    Mistake {
        name: "room over the far border",
        edits: &[("DUNGEON_SIZE - 1 - size", "DUNGEON_SIZE - size")],
        diagnosis: Some(Diagnosis {
            says: "Your rooms can reach row or column 127, which is kept for the wall. `roll` includes both ends of its range.",
            section: "border",
            outcome: WrongAnswer,
            fits: |trial, _| Ok(matches!(extremes(trial, 125)?, (0 | 1, 3))),
        }),
    },
    Mistake {
        name: "room over the near border",
        edits: &[(
            "dice.roll(1..=last), dice.roll(1..=last)",
            "dice.roll(0..=last), dice.roll(0..=last)",
        )],
        diagnosis: Some(Diagnosis {
            says: "Your rooms can start in row or column 0, which is kept for the wall.",
            section: "border",
            outcome: WrongAnswer,
            fits: |trial, _| Ok(extremes(trial, 125)? == (0, 2)),
        }),
    },
    Mistake {
        name: "size ignored at the border",
        edits: &[("DUNGEON_SIZE - 1 - size", "DUNGEON_SIZE - 2")],
        diagnosis: Some(Diagnosis {
            says: "You keep the corner on the map, but not the rest of the room. The last place depends on its size.",
            section: "border",
            outcome: WrongAnswer,
            fits: |trial, _| Ok(matches!(extremes(trial, 100)?, (0..=20, 110..=128))),
        }),
    },
    Mistake { name: "gives up too soon", edits: &[("u32 = 100", "u32 = 90")], diagnosis: None },
    Mistake {
        name: "moved over the border",
        edits: &[
            ("for _ in", "for moves in"),
            ("dice.roll(1..=last), dice", "dice.roll(i32::from(moves == 0)..=last), dice"),
        ],
        diagnosis: None,
    },
    Mistake {
        name: "only x moved",
        edits: &[
            ("    for _ in", "    let y = dice.roll(1..=last);\n    for _ in"),
            ("dice.roll(1..=last), size", "y, size"),
        ],
        diagnosis: None,
    },
];
