//! Checks `maze/hex` on all sixteen digits.

use mazewright_solutions::maze::hex::{decode, encode};

use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "maze/hex",
    title: "Turn a hex digit into walls, and back",
    chapter: "hex-walls",
    hints: [
        "Write 0xB in binary, and write top, right, bottom and left over its four bits. Which end is top?",
        "`&` keeps only the bits that both numbers have, so `digit & 4` is zero exactly when there is no bottom wall. Encoding is the other way round: add up the numbers of the walls that are there.",
        "Each field is like `top: digit & Side::Top.bit() != 0`. To encode, start at 0, and for each `side` in `Side::ALL` add `side.bit()` if `walls.has(side)`.",
    ],
    groups: &[
        Group { name: "decoding every digit", points: 2, run: decodes },
        Group { name: "encoding every set of walls", points: 2, run: encodes },
    ],
    mistakes: MISTAKES,
};

/// Single walls first, since they say most about what is wrong.
const DIGITS: [u8; 16] = [1, 2, 4, 8, 0, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15];

fn decodes(trial: &mut Trial) -> Check {
    each(
        DIGITS,
        |digit| format!("0x{digit:X}\n({digit:04b} in binary)"),
        |&digit| same_shown("decode", decode(digit), trial.decode(digit)?, |walls| show(&walls)),
    )
}

fn encodes(trial: &mut Trial) -> Check {
    each(DIGITS.map(decode), show, |&walls| same("encode", encode(walls), trial.encode(walls)?))
}

fn show(walls: &Walls) -> String {
    super::mazes::show(&Maze::new(1, 1, encode(*walls)))
}

/// Does the student's `decode` treat every digit as if it were `misread(digit)`?
fn decodes_as(trial: &mut Trial, misread: fn(u8) -> u8) -> Check<bool> {
    all(DIGITS, |digit| Ok(trial.decode(digit)? == decode(misread(digit))))
}

fn encodes_as(trial: &mut Trial, miswritten: fn(u8) -> u8) -> Check<bool> {
    all(DIGITS, |digit| Ok(trial.encode(decode(digit))? == miswritten(digit)))
}

fn reversed(digit: u8) -> u8 {
    digit.reverse_bits() >> 4
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "bit order reversed",
        edits: &[("    Walls {\n", "    let digit = digit.reverse_bits() >> 4;\n    Walls {\n")],
        diagnosis: Some(Diagnosis {
            says: "Your bits run the wrong way: top is the smallest, 1, and left is the largest, 8.",
            section: "bits",
            outcome: WrongAnswer,
            fits: |trial, _| Ok(decodes_as(trial, reversed)? || encodes_as(trial, reversed)?),
        }),
    },
    Mistake {
        name: "set bit read as a passage",
        edits: &[("!= 0", "== 0"), ("!= 0", "== 0"), ("!= 0", "== 0"), ("!= 0", "== 0")],
        diagnosis: Some(Diagnosis {
            says: "Your walls and openings are exchanged: a bit that is set means a wall.",
            section: "bits",
            outcome: WrongAnswer,
            fits: |trial, _| Ok(decodes_as(trial, |d| 15 - d)? || encodes_as(trial, |d| 15 - d)?),
        }),
    },
    Mistake {
        name: "top and bottom swapped",
        edits: &[
            ("top: digit & Side::Top", "top: digit & Side::Bottom"),
            ("bottom: digit & Side::Bottom", "bottom: digit & Side::Top"),
        ],
        diagnosis: Some(Diagnosis {
            says: "Your top and bottom are swapped: top is 1, and bottom is 4.",
            section: "bits",
            outcome: WrongAnswer,
            fits: |trial, _| decodes_as(trial, |d| d & 10 | (d & 1) << 2 | (d & 4) >> 2),
        }),
    },
    Mistake {
        name: "equality in place of a mask",
        edits: &[
            ("& Side::Top.bit() != 0", "== 1"),
            ("& Side::Right.bit() != 0", "== 2"),
            ("& Side::Bottom.bit() != 0", "== 4"),
            ("& Side::Left.bit() != 0", "== 8"),
        ],
        diagnosis: Some(Diagnosis {
            says: "You find a wall only when it is the only one: `==` compares the whole digit, and `&` picks out one bit.",
            section: "masks",
            outcome: WrongAnswer,
            fits: |trial, _| decodes_as(trial, |d| if d.is_power_of_two() { d } else { 0 }),
        }),
    },
    Mistake {
        name: "masked bit compared with 1",
        edits: &[("!= 0", "== 1"), ("!= 0", "== 1"), ("!= 0", "== 1"), ("!= 0", "== 1")],
        diagnosis: Some(Diagnosis {
            says: "You only ever find the top wall: `digit & 2` is 0 or 2, never 1, so compare it with 0.",
            section: "masks",
            outcome: WrongAnswer,
            fits: |trial, _| decodes_as(trial, |d| d & 1),
        }),
    },
    Mistake {
        name: "only the last wall encoded",
        edits: &[("digit += side", "digit = side")],
        diagnosis: None,
    },
];
