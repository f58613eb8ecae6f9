//! The known mistakes in `walker/project`, and how to tell them.

use super::*;

/// Does the student's `to_screen` always treat a point as if it were `mistaken(point)`?
fn lands_as(trial: &mut Trial, mistaken: fn(Vec4) -> Vec4) -> Check<bool> {
    all(POINTS, |point| {
        Ok(to_screen(mistaken(point), SCREEN).near(&trial.to_screen(point, SCREEN)?))
    })
}

/// Does the student's `clip` always answer as `mistaken` does?
fn clips_as(trial: &mut Trial, mistaken: fn([Vec4; 2]) -> Option<[Vec4; 2]>) -> Check<bool> {
    all(at_each_plane(), |segment| Ok(mistaken(segment).near(&trial.clip(segment)?)))
}

fn in_view(end: Vec4) -> bool {
    clip([end; 2]).is_some()
}

/// Does the student's `project` always answer as `mistaken` does?
fn projects_as(
    trial: &mut Trial,
    mistaken: fn([Vec3; 2], Mat4, Mat4) -> Option<[Pixel; 2]>,
) -> Check<bool> {
    let (view, lens) = camera();
    all(IN_THE_WORLD, |ends| {
        Ok(mistaken(ends, view, lens).near(&trial.project(ends, view, lens, SCREEN)?))
    })
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "no divide by w",
        edits: &[("(point.x / point.w, point.y / point.w)", "(point.x, point.y)")],
        diagnosis: Some(Diagnosis {
            says: "You never divide by w, and that division is what makes far things small.",
            section: "screen",
            outcome: WrongAnswer,
            fits: |trial, _| lands_as(trial, |point| Vec4 { w: 1.0, ..point }),
        }),
    },
    Mistake {
        name: "screen y not flipped",
        edits: &[("(1.0 - y)", "(1.0 + y)")],
        diagnosis: Some(Diagnosis {
            says: "Your picture is upside down: the camera's y points up, and the screen's points down.",
            section: "screen",
            outcome: WrongAnswer,
            fits: |trial, _| lands_as(trial, |point| Vec4 { y: -point.y, ..point }),
        }),
    },
    Mistake {
        name: "crossing segment dropped whole",
        edits: &[("(true, true) => return None", "(true, _) | (_, true) => return None")],
        diagnosis: Some(Diagnosis {
            says: "You drop a whole segment when an end is out of view. Cut it at the plane, and keep the part inside.",
            section: "clip",
            outcome: WrongAnswer,
            fits: |trial, _| clips_as(trial, |ends| ends.into_iter().all(in_view).then_some(ends)),
        }),
    },
    Mistake {
        name: "both ends out taken for unseen",
        edits: &[(
            "    let [a, b] = segment;\n",
            "    let [a, b] = segment;\n    if segment.iter().all(|&end| margins(end).iter().any(|&m| m < 0.0)) {\n        return None;\n    }\n",
        )],
        diagnosis: Some(Diagnosis {
            says: "You drop a segment when both ends are out of view, but its middle may cross the picture. They must be outside the same plane.",
            section: "clip",
            outcome: WrongAnswer,
            fits: |trial, _| {
                clips_as(trial, |ends| clip(ends).filter(|_| ends.into_iter().any(in_view)))
            },
        }),
    },
    Mistake {
        name: "near and far planes forgotten",
        edits: &[("w + z, w - z]", "1.0, 1.0]")],
        diagnosis: Some(Diagnosis {
            says: "You clip x and y but not z. The near and far planes are the fifth and sixth.",
            section: "clip",
            outcome: WrongAnswer,
            fits: |trial, _| {
                all(at_each_plane(), |ends| {
                    let expected = if ends.iter().any(|end| end.z.abs() > end.w) {
                        Some(ends)
                    } else {
                        clip(ends)
                    };
                    Ok(expected.near(&trial.clip(ends)?))
                })
            },
        }),
    },
    Mistake {
        name: "points behind the eye kept",
        edits: &[(
            "clip(segment.map(|end| lens * (view * Vec4::point(end))))?",
            "segment.map(|end| lens * (view * Vec4::point(end)))",
        )],
        diagnosis: Some(Diagnosis {
            says: "You do not clip, so what is behind the eye is drawn as well, upside down. Call `clip` before dividing by w.",
            section: "clip",
            outcome: WrongAnswer,
            fits: |trial, _| {
                projects_as(trial, |ends, view, lens| {
                    Some(ends.map(|end| to_screen(lens * (view * Vec4::point(end)), SCREEN)))
                })
            },
        }),
    },
    Mistake {
        name: "matrices in the wrong order",
        edits: &[("lens * (view *", "view * (lens *")],
        diagnosis: Some(Diagnosis {
            says: "You apply the lens before the view. The matrix nearest the point acts first, so it is `lens * (view * point)`.",
            section: "screen",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let (view, lens) = camera();
                all(&IN_THE_WORLD[..3], |&ends| {
                    Ok(project(ends, view, lens, SCREEN)
                        .near(&trial.project(ends, lens, view, SCREEN)?))
                })
            },
        }),
    },
    Mistake {
        name: "passing a corner counts as seen",
        edits: &[("(enter <= leave)", "true")],
        diagnosis: None,
    },
];
