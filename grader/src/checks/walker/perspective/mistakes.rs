//! The known mistakes in `walker/perspective`, and how to tell them.

use super::*;
use crate::checks::walker::near::Near;

type Rows = [[f32; 4]; 4];

/// Is the student's matrix always the right one, spoiled in this way?
fn spoils(trial: &mut Trial, spoil: fn(&mut Rows, Lens)) -> Check<bool> {
    all(OBLONG, |lens| {
        let mut spoiled = ours(lens);
        spoiled.iter_mut().for_each(|matrix| spoil(&mut matrix.rows, lens));
        Ok(spoiled.near(&theirs(trial, lens)?))
    })
}

fn zoom(rows: &mut Rows, zoom: f32, aspect: f32) {
    (rows[0][0], rows[1][1]) = (zoom / aspect, zoom);
}

fn cotangent(degrees: f32) -> f32 {
    1.0 / degrees.to_radians().tan()
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "degrees used as radians",
        edits: &[("fov.to_radians().half().tan()", "(fov.0 / 2.0).tan()")],
        diagnosis: Some(Diagnosis {
            says: "You take the tangent of degrees, but `tan` wants radians. Call `fov.to_radians()` first.",
            section: "zoom",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |rows, [fov, aspect, ..]| zoom(rows, 1.0 / (fov / 2.0).tan(), aspect))
            },
        }),
    },
    Mistake {
        name: "angle not halved",
        edits: &[(".half()", "")],
        diagnosis: Some(Diagnosis {
            says: "You use the whole angle, but only half of it lies above the line of sight.",
            section: "zoom",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |rows, [fov, aspect, ..]| zoom(rows, cotangent(fov), aspect))
            },
        }),
    },
    Mistake {
        name: "tangent for cotangent",
        edits: &[("1.0 / fov", "fov")],
        diagnosis: Some(Diagnosis {
            says: "You multiply by the tangent, and should divide by it: a narrower angle makes things larger.",
            section: "zoom",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |rows, [fov, aspect, ..]| {
                    zoom(rows, 1.0 / cotangent(fov / 2.0), aspect)
                })
            },
        }),
    },
    Mistake {
        name: "aspect inverted",
        edits: &[("zoom / aspect", "zoom * aspect")],
        diagnosis: Some(Diagnosis {
            says: "You multiply by the aspect, and should divide: a wider picture has to fit more between −1 and 1.",
            section: "aspect",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, [_, aspect, ..]| rows[0][0] *= aspect * aspect),
        }),
    },
    Mistake {
        name: "aspect applied to y",
        edits: &[("[0.0, zoom,", "[0.0, zoom * aspect,"), ("zoom / aspect", "zoom")],
        diagnosis: Some(Diagnosis {
            says: "You apply the aspect to y. The angle fixes the height of the picture, and the aspect changes only x.",
            section: "aspect",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(spoils(trial, |rows, [fov, aspect, ..]| {
                    zoom(rows, cotangent(fov / 2.0) * aspect, aspect)
                })? || spoils(trial, |rows, _| {
                    (rows[0][0], rows[1][1]) = (rows[1][1], rows[0][0])
                })?)
            },
        }),
    },
    Mistake {
        name: "aspect inside the tangent",
        edits: &[("zoom / aspect", "1.0 / (fov.to_radians().half().0 * aspect).tan()")],
        diagnosis: Some(Diagnosis {
            says: "You scale the angle by the aspect. It is a ratio of lengths, so it belongs outside the tangent.",
            section: "aspect",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |rows, [fov, aspect, ..]| rows[0][0] = cotangent(fov * aspect / 2.0))
            },
        }),
    },
    Mistake {
        name: "depth from 0 to 1",
        edits: &[("(far + near) /", "far /"), ("2.0 * near", "near")],
        diagnosis: Some(Diagnosis {
            says: "Your depth runs from 0 to 1, as in Direct3D and Vulkan. Here, as in OpenGL, the near plane is at −1.",
            section: "depth",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |rows, [.., near, far]| {
                    rows[2] = [0.0, 0.0, far / (near - far), rows[2][3] / 2.0]
                })
            },
        }),
    },
    Mistake {
        name: "near and far swapped",
        edits: &[("/ (near - far)", "/ (far - near)"), ("/ (near - far)", "/ (far - near)")],
        diagnosis: Some(Diagnosis {
            says: "Your depth runs backwards, with the near plane at 1. Both entries divide by `near - far`.",
            section: "depth",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, _| rows[2] = rows[2].map(|entry| -entry)),
        }),
    },
    Mistake {
        name: "the factor 2 missing",
        edits: &[("2.0 * near", "near")],
        diagnosis: Some(Diagnosis {
            says: "The last entry of the depth row is half what it should be: from −1 to 1 is a distance of 2.",
            section: "depth",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, _| rows[2][3] /= 2.0),
        }),
    },
    Mistake {
        name: "a 1 left in the corner",
        edits: &[("-1.0, 0.0]", "-1.0, 1.0]")],
        diagnosis: Some(Diagnosis {
            says: "The bottom right entry must be 0 here: w is the distance ahead, with nothing added.",
            section: "w",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, _| rows[3][3] = 1.0),
        }),
    },
    Mistake {
        name: "the sign of w",
        edits: &[("-1.0, 0.0]", "1.0, 0.0]")],
        diagnosis: Some(Diagnosis {
            says: "Your w has the wrong sign. The eye looks along −Z, so the distance ahead is −z.",
            section: "w",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, _| rows[3][2] = 1.0),
        }),
    },
    Mistake {
        name: "lens matrix transposed",
        edits: &[("    ]))", "    ]).transposed())")],
        diagnosis: Some(Diagnosis {
            says: "Your matrix is the transpose of the right one. The −1 belongs in the bottom row, which makes w.",
            section: "w",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |rows, _| *rows = Mat4::from_rows(*rows).transposed().rows)
            },
        }),
    },
    Mistake {
        name: "infinity let through",
        edits: &[(" && far.is_finite()", "")],
        diagnosis: Some(Diagnosis {
            says: "You refuse numbers that are out of range, but let an infinity or a NaN through. Every comparison with NaN is false.",
            section: "degenerate",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                let mut refuses =
                    |lenses: Vec<Lens>| all(lenses, |lens| Ok(theirs(trial, lens)?.is_none()));
                Ok(failure.group == "impossible lenses"
                    && refuses(out_of_range())?
                    && !refuses(not_finite())?)
            },
        }),
    },
];
