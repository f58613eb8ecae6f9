//! Checks `walker/fade`, near, far and in between.

use mazewright_solutions::walker::fade::fade;

use super::near::{Near, about};
use crate::checks::chance::between;
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/fade",
    title: "Darken a colour with distance",
    chapter: "clipping",
    hints: [
        "Work out one number first: how much of the light is left? It is 1 at 10 feet and 0 at 110.",
        "Measure how far the object still is from `DARK`, as a fraction of the whole way from `BRIGHT` to `DARK`. Keep that between 0 and 1, and multiply each part of the colour by it.",
        "`let light = ((DARK.0 - distance.0) / (DARK.0 - BRIGHT.0)).clamp(0.0, 1.0);`, then `Colour::new(colour.red * light, …)`.",
    ],
    groups: &[
        Group { name: "between bright and dark", points: 2, run: fades_between },
        Group { name: "very near and very far", points: 1, run: |trial| fades(trial, &BEYOND) },
    ],
    mistakes: MISTAKES,
};

const COLOURS: [Colour; 2] = [Colour::new(0.8, 0.4, 0.2), Colour::new(0.0, 0.5, 1.0)];
const BETWEEN: [f32; 4] = [35.0, 60.0, 11.0, 109.0];
const BEYOND: [f32; 6] = [10.0, 110.0, 5.0, 0.0, 120.0, 3000.0];

fn cases(distances: &[f32]) -> Vec<(Colour, Feet)> {
    distances.iter().flat_map(|&feet| COLOURS.map(|colour| (colour, Feet(feet)))).collect()
}

fn fades_between(trial: &mut Trial) -> Check {
    let random = between(&mut trial.dice, 10.0, 110.0);
    fades(trial, &[&BETWEEN[..], &[random]].concat())
}

fn fades(trial: &mut Trial, distances: &[f32]) -> Check {
    let describe =
        |(colour, Feet(feet)): &(Colour, Feet)| format!("{}\nat {feet} feet", colour.show());
    each(cases(distances), describe, |&(colour, distance)| {
        about("fade", fade(colour, distance), trial.fade(colour, distance)?)
    })
}

/// Does the student always leave as much light as `light` says, at these distances?
fn lights(trial: &mut Trial, distances: &[f32], light: fn(f32) -> f32) -> Check<bool> {
    all(cases(distances), |(colour, distance)| {
        let [red, green, blue] =
            [colour.red, colour.green, colour.blue].map(|part| part * light(distance.0));
        Ok(Colour { red, green, blue }.near(&trial.fade(colour, distance)?))
    })
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "fade not clamped",
        edits: &[(".clamp(0.0, 1.0)", "")],
        diagnosis: Some(Diagnosis {
            says: "Your straight line carries on past its ends. Keep the light between 0 and 1.",
            section: "fade",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                let line = |feet| (110.0 - feet) / 100.0;
                Ok(failure.group == "very near and very far"
                    && (lights(trial, &[0.0, 5.0], line)? || lights(trial, &[120.0, 150.0], line)?))
            },
        }),
    },
    Mistake {
        name: "fade backwards",
        edits: &[("(DARK.0 - distance.0)", "(distance.0 - BRIGHT.0)")],
        diagnosis: Some(Diagnosis {
            says: "Your colours grow brighter with distance. You have worked out how much light is lost, and need how much is left.",
            section: "fade",
            outcome: WrongAnswer,
            fits: |trial, _| lights(trial, &BETWEEN, |feet| (feet - 10.0) / 100.0),
        }),
    },
    Mistake {
        name: "fade begins at the eye",
        edits: &[("(DARK.0 - BRIGHT.0)", "DARK.0")],
        diagnosis: Some(Diagnosis {
            says: "Your fading begins at the eye. It begins at `BRIGHT`, and so takes 100 feet.",
            section: "fade",
            outcome: WrongAnswer,
            fits: |trial, _| lights(trial, &BETWEEN, |feet| 1.0 - feet / 110.0),
        }),
    },
];
