//! The known mistakes in the models, and how to tell them.

use super::*;

/// Is the student's shape wrong, but right once every vertex is moved in this way?
fn mended_by(trial: &Trial, shape: Shape, mend: fn(Vec3) -> Vec3) -> Check<bool> {
    let mut polygons = model(trial)?.polygons;
    let was_wrong = shapes::check(&polygons, shape).is_err();
    polygons.iter_mut().flatten().for_each(|vertex| *vertex = mend(*vertex));
    Ok(was_wrong && shapes::check(&polygons, shape).is_ok())
}

fn fails_to_read(trial: &Trial, cause: Cause) -> Check<bool> {
    Ok(read_object(trial.text).is_err_and(|error| error.cause == cause))
}

pub const PED: &[Mistake] = &[
    Mistake {
        name: "colour in bytes",
        edits: &[("1 0 0  red", "255 0 0  red")],
        diagnosis: Some(Diagnosis {
            says: "Each part of a colour runs from 0 to 1 here, not to 255.",
            section: "models",
            outcome: WrongAnswer,
            fits: |trial, _| fails_to_read(trial, Cause::BadColour),
        }),
    },
    Mistake {
        name: "top not level",
        edits: &[("4\n   -1    -1     2\n", "4\n   -1    -1     2.5\n")],
        diagnosis: None,
    },
];

pub const ORB: &[Mistake] = &[
    Mistake {
        name: "polygons not counted",
        edits: &[("14  polygons", "6  polygons")],
        diagnosis: Some(Diagnosis {
            says: "The file goes on after its last polygon. Did you add some without raising the count at the top?",
            section: "models",
            outcome: WrongAnswer,
            fits: |trial, _| fails_to_read(trial, Cause::LeftOver),
        }),
    },
    Mistake {
        name: "diamond left open",
        edits: &[
            ("    0     0     2\n", "  0.1     0     2\n"),
            ("    0     0     2\n", "  0.1     0     2\n"),
            ("    0     0     2\n", "  0.1     0     2\n"),
        ],
        diagnosis: None,
    },
];

pub const START: &[Mistake] = &[Mistake {
    name: "y taken for up",
    edits: &[
        ("0     2     0", "0 0 2"),
        ("0     2     0", "0 0 2"),
        ("-1.5  -1.5     0", "-1.5 0 -1.5"),
        ("0  -0.5     0", "0 0 -0.5"),
        ("0  -0.5     0", "0 0 -0.5"),
        ("1.5  -1.5     0", "1.5 0 -1.5"),
    ],
    diagnosis: Some(Diagnosis {
        says: "Your model has y for up. Here the ground is x and y, and z is up.",
        section: "models",
        outcome: WrongAnswer,
        fits: |trial, _| mended_by(trial, shapes::mark, |at| Vec3::new(at.x, at.z, at.y)),
    }),
}];

pub const TELE: &[Mistake] = &[
    Mistake {
        name: "pyramid upside down",
        edits: &[
            ("0   1.5", "0 -1.5"),
            ("0   1.5", "0 -1.5"),
            ("0   1.5", "0 -1.5"),
            ("0   1.5", "0 -1.5"),
        ],
        diagnosis: Some(Diagnosis {
            says: "Your pyramid points into the ground: z is up, so its tip has a positive z.",
            section: "models",
            outcome: WrongAnswer,
            fits: |trial, _| mended_by(trial, shapes::pyramid, |at| Vec3 { z: -at.z, ..at }),
        }),
    },
    Mistake {
        name: "teleporter dark blue",
        edits: &[("0.5 0.8 1  light", "0 0 1  light")],
        diagnosis: None,
    },
];
