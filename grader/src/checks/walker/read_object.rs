//! Checks `walker/read_object` on sound files, and on each way for one to be wrong.

use mazewright_solutions::walker::read_object::read_object;

use super::maps::{file, outcome};
use super::near::Near;
use crate::checks::chance::somewhere;
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/read_object",
    title: "Read an object file",
    chapter: "maps-and-objects",
    hints: [
        "Open `objects/tele.txt` or `wall.txt`, and name each line: is it a count, a colour or a vertex? `Numbers` has a method for each.",
        "The code has the shape of the file: a count, a colour, and a loop over polygons with a loop over vertices inside it. `?` passes each error on.",
        "`let count = numbers.count()?;`, then the colour. For each polygon, start a `Vec::new()` and push `numbers.vertex()?` in `for _ in 0..numbers.count()?`. Call `numbers.finish()?` before you return.",
    ],
    groups: &[
        Group { name: "polygons and colour", points: 3, run: reads_sound_files },
        Group { name: "faults and their places", points: 2, run: |trial| reads(trial, FAULTY) },
    ],
    mistakes: MISTAKES,
};

const SOUND: [&str; 4] = [
    "1\n1 0.5 0\n3\n0 0 0\n1 0 0\n0 2 3\n",
    "2\n0 0 1\n3\n0 0 0\n1 0 0\n0 1 0\n4\n0 0 1\n2 0 1\n2 2 1\n0 2 1\n",
    "0\n0 1 0\n",
    "# A flag\n1 polygon\n\n1 1 0 yellow\n3\n 0  0 4\n-1.5\t0 5\n 0  0 6",
];

const FAULTY: [&str; 10] = [
    "1\n1 0 0\n3\n0 0 0\n-2.5- 2.5 0\n0 1 0\n",
    "1\n255 0 0\n3\n0 0 0\n1 0 0\n0 1 0\n",
    "1\n1 0 0\n3\n0 0 0\n1 0 0\n",
    "1\n1 0 0\n2.5\n0 0 0\n",
    "2\n1 0 0\n3\n0 0 0\n1 0 0\n0 1 0\n",
    "1\n1 0 0\n3\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n",
    "-1\n1 0 0\n",
    "",
    "4000000000\n1 0 0\n",
    "1\n1 0 0\n4000000000\n0 0 0\n",
];

fn reads_sound_files(trial: &mut Trial) -> Check {
    let mut text = String::from("4\n0.2 0.4 0.6\n");
    for count in [5, 3, 7, 4] {
        text += &format!("{count}\n");
        let vertices = (0..count).map(|_| somewhere(&mut trial.dice, 2.5));
        text.extend(vertices.map(|Vec3 { x, y, z }| format!("{x} {y} {z}\n")));
    }
    reads(trial, SOUND.into_iter().chain([&text, assets::WALL, assets::DOOR]))
}

fn show(object: &Object) -> String {
    let polygon = |(number, vertices): (usize, &Vec<Vec3>)| {
        let vertices = vertices.iter().take(8).map(|vertex| format!("\n  {}", vertex.show()));
        format!("\npolygon {number}{}", String::from_iter(vertices))
    };
    let polygons = String::from_iter(object.polygons.iter().enumerate().take(4).map(polygon));
    format!("colour {}{polygons}", object.colour.show())
}

fn reads<'a>(trial: &mut Trial, texts: impl IntoIterator<Item = &'a str>) -> Check {
    each(texts, file, |text| {
        let yours = trial.read_object(text)?;
        same_shown("read_object", read_object(text), yours, |read| outcome(&read, show))
    })
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "end of the file not checked",
        edits: &[("    numbers.finish()?;\n", "")],
        diagnosis: Some(Diagnosis {
            says: "You accept a file with lines left over, which means that a count is too small. Call `finish`.",
            section: "objects",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let mut ignores = |text: &str, more| {
                    Ok(trial.read_object(&format!("{text}{more}"))? == read_object(text))
                };
                Ok(ignores(SOUND[0], "1 1 0")? && ignores(SOUND[1], "3")?)
            },
        }),
    },
    Mistake {
        name: "vertices carried over",
        edits: &[
            ("        let mut polygon = Vec::new();\n", ""),
            ("    for _ in 0..count", "    let mut polygon = Vec::new();\n    for _ in 0..count"),
            ("push(polygon)", "push(polygon.clone())"),
        ],
        diagnosis: Some(Diagnosis {
            says: "Each of your polygons begins with the vertices of the one before. Start a new list for each.",
            section: "objects",
            outcome: WrongAnswer,
            fits: |trial, _| {
                all([SOUND[1], assets::WALL], |text| {
                    let [right, yours] = [read_object(text), trial.read_object(text)?]
                        .map(|read| read.unwrap_or_default().polygons);
                    Ok(yours.last() == Some(&right.concat()))
                })
            },
        }),
    },
    Mistake {
        name: "memory set aside on a count",
        edits: &[("polygons = Vec::new()", "polygons = Vec::with_capacity(count)")],
        diagnosis: Some(Diagnosis {
            says: "You set memory aside for as many as the file claims. Let the list grow as they really arrive.",
            section: "objects",
            outcome: OutOfMemory,
            fits: |_, failure| {
                Ok(failure.exhibits.iter().any(|given| given.text.contains("4000000000")))
            },
        }),
    },
    Mistake {
        name: "every polygon a triangle",
        edits: &[("for _ in 0..numbers.count()?", "for _ in 0..numbers.count()?.min(3)")],
        diagnosis: None,
    },
];
