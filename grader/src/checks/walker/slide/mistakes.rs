//! The known mistakes in `walker/slide`, and how to tell them.

use super::walk::is_clear;
use super::*;

/// Does the student get all of these walks right?
fn manages(trial: &mut Trial, these: &[Vec<Walk>]) -> Check<bool> {
    match walks(trial, &these.concat()) {
        Err(failure) if failure.outcome != WrongAnswer => Err(failure),
        result => Ok(result.is_ok()),
    }
}

/// Does each of these walks end in a place that `fits`?
fn ends(trial: &mut Trial, walks: &[Walk], fits: fn(&Walk, Vec3) -> bool) -> Check<bool> {
    all(walks, |walk| Ok(fits(walk, walk.unchecked_end(trial)?)))
}

fn is_unhindered(walk: &Walk, end: Vec3) -> bool {
    (walk.unhindered() - end).length() < 0.01
}

/// Would a square body here overlap the pillar of [`outer_corner`]?
fn is_in_the_pillar(_: &Walk, end: Vec3) -> bool {
    [end.x, -end.y].iter().all(|feet| (feet - 7.5).abs() < 2.5 + BODY.0 - 0.01)
}

const BOTH_PARTS: &str = "[Vec3::new(stride.x, 0.0, 0.0), Vec3::new(0.0, stride.y, 0.0)]";

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "tunnels through a wall",
        edits: &[("(step.length() / STRIDE).ceil()", "1.0")],
        diagnosis: Some(Diagnosis {
            says: "You look only at where the step ends, so it may jump a wall, or stop far short of one. Cut it into short strides.",
            section: "sliding",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let stops = |walk: &Walk, end| is_clear(&walk.map, end);
                Ok(ends(trial, &head_on(), stops)?
                    && ends(trial, &long_steps()[..6], is_unhindered)?)
            },
        }),
    },
    Mistake {
        name: "body ignored",
        edits: &[("* BODY.0", "* 0.0")],
        diagnosis: Some(Diagnosis {
            says: "You keep the position out of walls, but not the body around it, so the camera can see through them.",
            section: "sliding",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(ends(trial, &head_on()[..8], is_unhindered)?
                    && ends(trial, &head_on()[8..], |walk, end| !is_unhindered(walk, end))?)
            },
        }),
    },
    Mistake {
        name: "sticks to the wall",
        edits: &[(BOTH_PARTS, "[stride]")],
        diagnosis: Some(Diagnosis {
            says: "You stop dead at a wall. Try the x and y parts of the step separately, and keep the one that is free.",
            section: "sliding",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let on_its_line = |walk: &Walk, end: Vec3| {
                    (end - walk.from).cross(walk.steps[0]).length() < 0.01
                        && !is_unhindered(walk, end)
                };
                Ok(manages(trial, &[open_floor()])? && ends(trial, &glancing(), on_its_line)?)
            },
        }),
    },
    Mistake {
        name: "cuts an outer corner",
        edits: &[(
            "[(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)]",
            "[(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)]",
        )],
        diagnosis: Some(Diagnosis {
            says: "Flat walls stop you, but a wall's corner gets into the body. Looking north, south, east and west misses what lies between.",
            section: "sliding",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let is_cut = |walk: &Walk, end| !is_clear(&walk.map, end);
                Ok(manages(trial, &[head_on(), glancing(), inner_corner()])?
                    && ends(trial, &outer_corner()[..4], is_cut)?
                    && ends(trial, &outer_corner()[4..], is_cut)?)
            },
        }),
    },
    Mistake {
        name: "both axes tested from the old position",
        edits: &[
            ("        for part", "        let old = position;\n        for part"),
            ("is_clear(map, position + part)", "is_clear(map, old + part)"),
        ],
        diagnosis: Some(Diagnosis {
            says: "You step diagonally into a corner that neither part of the step would hit alone. Test the second part from where the first one ended.",
            section: "sliding",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let (aimed, passing) = (&outer_corner()[..4], outer_corner()[4..].to_vec());
                Ok(manages(trial, &[head_on(), glancing(), passing])?
                    && ends(trial, aimed, is_in_the_pillar)?
                    && !manages(trial, &[aimed.to_vec()])?)
            },
        }),
    },
    Mistake {
        name: "walks off the map",
        edits: &[(".is_some_and(|square| map", ".is_none_or(|square| map")],
        diagnosis: Some(Diagnosis {
            says: "You walk off the map where it has no wall. All that is off the map is solid.",
            section: "sliding",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(manages(trial, &[head_on()])? && ends(trial, &edges()[..4], is_unhindered)?)
            },
        }),
    },
    Mistake {
        name: "only walls are solid",
        edits: &[("map[square].is_walkable()", "map[square] != mazewright::Cell::Wall")],
        diagnosis: Some(Diagnosis {
            says: "You walk onto cells that are `Outside`. Ask `is_walkable()`, which refuses those as well as walls.",
            section: "sliding",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(manages(trial, &[head_on()])? && ends(trial, &edges()[4..], is_unhindered)?)
            },
        }),
    },
    Mistake {
        name: "cannot leave a wall",
        edits: &[(
            "    let mut position = from;\n",
            "    let mut position = from;\n    if !is_clear(map, from + Vec3::new(0.3, 0.0, 0.0)) && step.x < 0.0 {\n        return from;\n    }\n",
        )],
        diagnosis: None,
    },
    Mistake {
        name: "snags on seams",
        edits: &[(
            "            if is_clear(map, position + part) {",
            "            let seam = square_at(map, position) != square_at(map, position + part);\n            if is_clear(map, position + part) && (!seam || is_clear(map, position + stride)) {",
        )],
        diagnosis: None,
    },
    Mistake {
        name: "stops too far from the wall",
        edits: &[("f32 = 0.25", "f32 = 2.5")],
        diagnosis: None,
    },
];
