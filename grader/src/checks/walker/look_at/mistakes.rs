//! The known mistakes in `walker/look_at`, and how to tell them.

use super::*;

type Rows = [[f32; 4]; 4];

/// Is the student's matrix always the right one, spoiled in this way?
fn spoils(trial: &mut Trial, spoil: fn(&mut Rows, Camera)) -> Check<bool> {
    all(random(&mut trial.dice, 4, 10.0), |camera @ [eye, target, up]| {
        let mut spoiled = look_at(eye, target, up);
        spoiled.iter_mut().for_each(|matrix| spoil(&mut matrix.rows, camera));
        Ok(spoiled.near(&trial.look_at(eye, target, up)?))
    })
}

fn axis([x, y, z, _]: [f32; 4]) -> Vec3 {
    Vec3 { x, y, z }
}

fn scale(rows: &mut Rows, factors: [f32; 3]) {
    (0..3).for_each(|n| rows[n] = rows[n].map(|entry| entry * factors[n]));
}

fn set_last_column(rows: &mut Rows, Vec3 { x, y, z }: Vec3) {
    [rows[0][3], rows[1][3], rows[2][3]] = [x, y, z];
}

/// Makes the matrix bring `point` to the origin.
fn centre_on(rows: &mut Rows, point: Vec3) {
    rows[..3].iter_mut().for_each(|row| row[3] = -axis(*row).dot(point));
}

fn transpose_the_rotation(rows: &mut Rows) {
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        (rows[a][b], rows[b][a]) = (rows[b][a], rows[a][b]);
    }
}

/// The length of the cross product of the unit line of sight and `up`.
fn breadth([eye, target, up]: Camera) -> f32 {
    (target - eye).cross(up).length() / (target - eye).length()
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "view matrix transposed",
        edits: &[("    ]))", "    ]).transposed())")],
        diagnosis: Some(Diagnosis {
            says: "Your matrix is the transpose of the right one. `from_rows` takes rows as on paper, with the translation in the last column.",
            section: "rotation",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |rows, _| *rows = Mat4::from_rows(*rows).transposed().rows)
            },
        }),
    },
    Mistake {
        name: "only the rotation transposed",
        edits: &[
            ("[right.x, right.y, right.z,", "[right.x, up.x, back.x,"),
            ("[up.x, up.y, up.z,", "[right.y, up.y, back.y,"),
            ("[back.x, back.y, back.z,", "[right.z, up.z, back.z,"),
        ],
        diagnosis: Some(Diagnosis {
            says: "The camera's axes are the columns of your matrix. They should be its rows.",
            section: "rotation",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(spoils(trial, |rows, _| transpose_the_rotation(rows))?
                    || spoils(trial, |rows, [eye, ..]| {
                        transpose_the_rotation(rows);
                        centre_on(rows, eye)
                    })?)
            },
        }),
    },
    Mistake {
        name: "the inverse matrix",
        edits: &[
            ("right.y, right.z, -right.dot(eye)", "up.x, back.x, eye.x"),
            ("up.x, up.y, up.z, -up.dot(eye)", "right.y, up.y, back.y, eye.y"),
            ("back.x, back.y, back.z, -back.dot(eye)", "right.z, up.z, back.z, eye.z"),
        ],
        diagnosis: Some(Diagnosis {
            says: "Your matrix is the inverse of the right one: it puts the camera into the world, and should bring the world to the camera.",
            section: "rotation",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |rows, [eye, ..]| {
                    transpose_the_rotation(rows);
                    set_last_column(rows, eye)
                })
            },
        }),
    },
    Mistake {
        name: "translates by the target",
        edits: &[("let back =", "let eye = target;\n    let back =")],
        diagnosis: Some(Diagnosis {
            says: "You bring the target to the origin. It is the eye that belongs there.",
            section: "translation",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(spoils(trial, |rows, [_, target, _]| centre_on(rows, target))?
                    || spoils(trial, |rows, [_, target, _]| set_last_column(rows, -target))?)
            },
        }),
    },
    Mistake {
        name: "translation not rotated",
        edits: &[
            ("-right.dot(eye)", "-eye.x"),
            ("-up.dot(eye)", "-eye.y"),
            ("-back.dot(eye)", "-eye.z"),
        ],
        diagnosis: Some(Diagnosis {
            says: "Your last column is just −eye. Measure the eye along the camera's own axes, with dot products.",
            section: "translation",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, [eye, ..]| set_last_column(rows, -eye)),
        }),
    },
    Mistake {
        name: "translation missing",
        edits: &[("let back =", "let eye = Vec3::ZERO;\n    let back =")],
        diagnosis: Some(Diagnosis {
            says: "You turn the world but never move it, so the eye stays at the origin. Fill in the last column.",
            section: "translation",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, _| centre_on(rows, Vec3::ZERO)),
        }),
    },
    Mistake {
        name: "translation of the wrong sign",
        edits: &[("let back =", "let eye = -eye;\n    let back =")],
        diagnosis: Some(Diagnosis {
            says: "Your last column has the wrong sign. When the eye moves one way, the world must move the other.",
            section: "translation",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, [eye, ..]| centre_on(rows, -eye)),
        }),
    },
    Mistake {
        name: "cross product reversed",
        edits: &[("forward.cross(up)", "up.cross(forward)")],
        diagnosis: Some(Diagnosis {
            says: "A cross product is the wrong way round, so an axis points backwards. Right is forward × up, and up is right × forward.",
            section: "axes",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(spoils(trial, |rows, _| scale(rows, [-1.0, -1.0, 1.0]))?
                    || spoils(trial, |rows, _| scale(rows, [1.0, -1.0, 1.0]))?
                    || spoils(trial, |rows, _| scale(rows, [-1.0, 1.0, 1.0]))?)
            },
        }),
    },
    Mistake {
        name: "looks down +Z",
        edits: &[("= -forward", "= forward")],
        diagnosis: Some(Diagnosis {
            says: "Your camera looks along +Z. The third row is the way back, which is −forward.",
            section: "axes",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, _| scale(rows, [1.0, 1.0, -1.0])),
        }),
    },
    Mistake {
        name: "eye and target swapped",
        edits: &[("(target - eye)", "(eye - target)")],
        diagnosis: Some(Diagnosis {
            says: "Your camera faces away from the target. Either eye and target are swapped, or you followed a left-handed recipe.",
            section: "axes",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, _| scale(rows, [-1.0, 1.0, -1.0])),
        }),
    },
    Mistake {
        name: "forward not normalised",
        edits: &[("(target - eye).normalised()?", "target - eye")],
        diagnosis: Some(Diagnosis {
            says: "Your forward axis is as long as the way to the target, which stretches the world. Normalise it.",
            section: "axes",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |rows, [eye, target, _]| {
                    scale(rows, [1.0, (target - eye).length(), (target - eye).length()])
                })
            },
        }),
    },
    Mistake {
        name: "right not normalised",
        edits: &[("forward.cross(up).normalised()?", "forward.cross(up)")],
        diagnosis: Some(Diagnosis {
            says: "Your right axis does not have length 1. A cross product is shorter when its two directions are not at right angles.",
            section: "axes",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(spoils(trial, |rows, camera| {
                    scale(rows, [breadth(camera), breadth(camera), 1.0])
                })? || spoils(trial, |rows, camera| {
                    let sine = breadth(camera) / camera[2].length();
                    scale(rows, [sine, sine, 1.0])
                })?)
            },
        }),
    },
    Mistake {
        name: "up not recomputed",
        edits: &[("right.cross(forward)", "up.normalised()?")],
        diagnosis: Some(Diagnosis {
            says: "You use `up` as it is given, but it need not be at right angles to the line of sight. Work out the true up from the other two axes.",
            section: "axes",
            outcome: WrongAnswer,
            fits: |trial, _| {
                fn set_up(rows: &mut Rows, eye: Vec3, up: Vec3) {
                    rows[1] = [up.x, up.y, up.z, -up.dot(eye)];
                }
                Ok(spoils(trial, |rows, [eye, _, up]| set_up(rows, eye, up))?
                    || spoils(trial, |rows, [eye, _, up]| set_up(rows, eye, up / up.length()))?)
            },
        }),
    },
    Mistake {
        name: "corner entry zero",
        edits: &[("0.0, 0.0, 1.0]", "0.0, 0.0, 0.0]")],
        diagnosis: Some(Diagnosis {
            says: "The bottom right entry must be 1, so that a point keeps its w.",
            section: "translation",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |rows, _| rows[3][3] = 0.0),
        }),
    },
    Mistake {
        name: "impossible camera unwrapped",
        edits: &[("cross(up).normalised()?", "cross(up).normalised().unwrap()")],
        diagnosis: Some(Diagnosis {
            says: "You panic on a camera that cannot exist. Pass the `None` from `normalised` on with `?`.",
            section: "degenerate",
            outcome: Panicked,
            fits: |_, failure| {
                Ok(failure.group == "impossible cameras" && failure.message.contains("`None`"))
            },
        }),
    },
];
