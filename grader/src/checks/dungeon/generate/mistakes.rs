//! The known mistakes in `dungeon/generate`, and how to tell them.

use super::*;

/// Do the student's first few dungeons all have sound rooms, and does this hold of every corridor?
fn every_corridor(trial: &mut Trial, fits: impl Fn(&Dungeon, usize) -> bool) -> Check<bool> {
    all(0..4, |seed| {
        let dungeon = generated(trial, &mut Dice::new(seed))?;
        Ok((0..dungeon.rooms.len() - 1).all(|number| fits(&dungeon, number)))
    })
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "always the same way round",
        edits: &[("number % 2 == 0", "true")],
        diagnosis: Some(Diagnosis {
            says: "All your corridors bend the same way. Let odd and even ones differ.",
            section: "whole-dungeon",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let mut always = |bend| every_corridor(trial, |dungeon, n| joins(dungeon, n, bend));
                Ok(always(BENDS[0])? || always(BENDS[1])?)
            },
        }),
    },
    Mistake {
        name: "corners joined",
        edits: &[(
            "pair[0].centre(), pair[1].centre()",
            "mazewright::Point::new(pair[0].x, pair[0].y), mazewright::Point::new(pair[1].x, pair[1].y)",
        )],
        diagnosis: Some(Diagnosis {
            says: "Your corridors join the rooms' top left corners. `centre()` gives the middle of a room.",
            section: "whole-dungeon",
            outcome: WrongAnswer,
            fits: |trial, _| {
                every_corridor(trial, |Dungeon { rooms, corridors }, n| {
                    let [from, to] = [n, n + 1].map(|n| Point::new(rooms[n].x, rooms[n].y));
                    let has = |legs: &[Rect; 2]| {
                        BENDS.iter().any(|&bend| same_cells(&corridor(from, to, bend), legs))
                    };
                    corridors.get(n).is_some_and(has)
                })
            },
        }),
    },
    Mistake {
        name: "first room too wide",
        edits: &[("32..=63", "32..=64")],
        diagnosis: Some(Diagnosis {
            says: "Your first room can be 64 wide: `roll` includes both ends of its range.",
            section: "whole-dungeon",
            outcome: WrongAnswer,
            fits: |_, failure| Ok(failure.message.starts_with("Room 0 is 64 wide")),
        }),
    },
    Mistake {
        name: "earlier rooms forgotten",
        edits: &[("16..=31), &rooms", "16..=31), &rooms[..1]")],
        diagnosis: None,
    },
    Mistake {
        name: "always the same number of rooms",
        edits: &[("dice.roll(6..=14)", "7")],
        diagnosis: None,
    },
    Mistake { name: "one room too many", edits: &[("6..=14", "6..=15")], diagnosis: None },
    Mistake { name: "one room too few", edits: &[("in 0..dice", "in 1..dice")], diagnosis: None },
    Mistake { name: "never the most rooms", edits: &[("6..=14", "6..=13")], diagnosis: None },
    Mistake { name: "never the fewest rooms", edits: &[("6..=14", "7..=14")], diagnosis: None },
    Mistake {
        name: "one width for every room",
        edits: &[
            ("dice.roll(16..=31)", "width"),
            ("    for _", "    let width = dice.roll(16..=31);\n    for _"),
        ],
        diagnosis: None,
    },
    Mistake {
        name: "stops at a room with no place",
        edits: &[(
            "rooms.extend(place(dice.roll(16..=31), &rooms, dice));",
            "let Some(room) = place(dice.roll(16..=31), &rooms, dice) else { break };\n        rooms.push(room);",
        )],
        diagnosis: None,
    },
];
