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

const MISTAKES: &[Mistake] =
    &[Mistake { name: "a slip in fade", edits: &[(".clamp(0.0, 1.0)", "")], diagnosis: None }];
