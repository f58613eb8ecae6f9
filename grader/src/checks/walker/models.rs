//! Checks the four object files against the bounds that their comments state.

mod mistakes;
mod shapes;

use mazewright_solutions::walker::read_object::read_object;

use self::shapes::Shape;
use super::near::Near;
use super::views;
use crate::checks::prelude::*;

pub const PED: Exercise = Exercise {
    id: "walker/ped",
    title: "Model the empty pedestal",
    chapter: "finished-walker",
    hints: [
        "The comment at the top of the file gives the format and the bounds. A wall is the same kind of shape, only larger.",
        "A box will do: four sides and a top. Sketch its eight corners with their numbers, and then go round each face in order.",
        "Begin with `5` and `1 0 0`. One side is `4`, then `-1 -1 0`, `1 -1 0`, `1 -1 2` and `-1 -1 2`, each on its own line. The top has all four corners at z = 2.",
    ],
    groups: &[
        Group { name: "shape", points: 1, run: |trial| is_shaped(trial, shapes::pedestal) },
        Group {
            name: "colour",
            points: 1,
            run: |trial| is_coloured(trial, "red", |[r, g, b]| r >= 0.8 && g <= 0.2 && b <= 0.2),
        },
    ],
    mistakes: mistakes::PED,
};

pub const ORB: Exercise = Exercise {
    id: "walker/orb",
    title: "Model the orb on its pedestal",
    chapter: "finished-walker",
    hints: [
        "Start from a copy of your pedestal's polygons. The diamond goes on top of them.",
        "A diamond is two pyramids that share a base. Each side of the ring makes one triangle with the upper tip, and one with the lower.",
        "On a pedestal 2 high, put the tips at `0 0 2` and `0 0 4`, and the ring at `1 0 3`, `0 1 3`, `-1 0 3` and `0 -1 3`. That is eight more triangles: add 8 to the count.",
    ],
    groups: &[
        Group { name: "shape", points: 2, run: |trial| is_shaped(trial, shapes::orb) },
        Group {
            name: "colour",
            points: 1,
            run: |trial| is_coloured(trial, "yellow", |[r, g, b]| r >= 0.8 && g >= 0.8 && b <= 0.3),
        },
    ],
    mistakes: mistakes::ORB,
};

pub const START: Exercise = Exercise {
    id: "walker/start",
    title: "Model the mark at the start",
    chapter: "finished-walker",
    hints: [
        "The ground is z = 0, and the middle of the cell is x = y = 0.",
        "One flat polygon is enough, if it reaches out on all four sides of the middle. An arrow that points north is helpful.",
        "`1`, `0 1 0` and `3`, then the vertices `0 2 0`, `-1 -1 0` and `1 -1 0`, each on its own line.",
    ],
    groups: &[
        Group { name: "shape", points: 1, run: |trial| is_shaped(trial, shapes::mark) },
        Group {
            name: "colour",
            points: 1,
            run: |trial| is_coloured(trial, "green", |[r, g, b]| g >= 0.6 && r <= 0.3 && b <= 0.3),
        },
    ],
    mistakes: mistakes::START,
};

pub const TELE: Exercise = Exercise {
    id: "walker/tele",
    title: "Model the teleporter",
    chapter: "finished-walker",
    hints: [
        "A pyramid has one vertex in the air, and all the others on the ground.",
        "Each side is a triangle: two neighbouring corners of the base, and the tip. Light blue is blue with some green and a little red.",
        "`4` and `0.5 0.8 1`. The first side is `3`, then `-2 -2 0`, `2 -2 0` and `0 0 1.5`. Go on round the base for the other three.",
    ],
    groups: &[
        Group { name: "shape", points: 1, run: |trial| is_shaped(trial, shapes::pyramid) },
        Group {
            name: "colour",
            points: 1,
            run: |trial| {
                is_coloured(trial, "light blue", |[r, g, b]| {
                    b >= 0.8 && g >= 0.5 && (0.2..=0.8).contains(&r) && r <= g && g <= b
                })
            },
        },
    ],
    mistakes: mistakes::TELE,
};

fn model(trial: &Trial) -> Check<Object> {
    match read_object(trial.text) {
        Ok(object) if object.polygons.is_empty() => Err(Failure::new(
            NotWritten,
            "The model has no polygons yet: add yours below the comment.",
        )),
        Ok(object) => Ok(object),
        Err(ReadError { line, column, cause }) => {
            let failure =
                wrong(format!("The file cannot be read at line {line}, column {column}: {cause}."));
            Err(failure.show(
                &format!("line {line}"),
                trial.text.lines().nth(line - 1).unwrap_or_default(),
            ))
        }
    }
}

fn is_shaped(trial: &mut Trial, shape: Shape) -> Check {
    let object = model(trial)?;
    shapes::check(&object.polygons, shape).map_err(|flaw| {
        wrong(flaw)
            .show("yours, from the south", shapes::elevation(&object))
            .picture(&views::of_model(&object))
    })
}

fn is_coloured(trial: &mut Trial, name: &str, fits: fn([f32; 3]) -> bool) -> Check {
    let colour @ Colour { red, green, blue } = model(trial)?.colour;
    if fits([red, green, blue]) {
        return Ok(());
    }
    Err(wrong(format!(
        "Its red, green and blue are {}, which is not {name}. The comment in the file gives the bounds.",
        colour.show()
    )))
}
