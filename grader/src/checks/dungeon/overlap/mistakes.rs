//! The known mistakes in `dungeon/overlap`, and how to tell them.

use super::*;

/// Does the student's `overlaps` always answer as `mistaken` does, whichever is `a`?
fn tests(trial: &mut Trial, mistaken: fn(Rect, Rect) -> bool) -> Check<bool> {
    let pairs = pairs(&mut trial.dice).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    all(pairs, |(a, b)| Ok(trial.overlaps(a, b)? == mistaken(a, b)))
}

/// How many of the corner cells of `a` are in `b`.
fn corners_in(a: Rect, b: Rect) -> usize {
    let corners = [a.x, a.right() - 1].map(|x| [a.y, a.bottom() - 1].map(|y| (x, y)));
    corners.as_flattened().iter().filter(|&&(x, y)| covers(&[b], x.into(), y.into())).count()
}

fn across(a: Rect, b: Rect) -> bool {
    overlaps(a, Rect { y: a.y, ..b })
}

fn down(a: Rect, b: Rect) -> bool {
    overlaps(a, Rect { x: a.x, ..b })
}

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "touching counts",
        edits: &[("< a.right", "<= a.right"), ("< a.bottom", "<= a.bottom")],
        diagnosis: Some(Diagnosis {
            says: "Rectangles that only touch overlap for you. They share no cell, so compare with `<`.",
            section: "half-open",
            outcome: WrongAnswer,
            fits: |trial, _| {
                tests(trial, |a, b| {
                    overlaps(a, Rect::new(b.x - 1, b.y - 1, b.width + 2, b.height + 2))
                })
            },
        }),
    },
    Mistake {
        name: "only corners tested",
        edits: &[(
            "across && down",
            "let pokes = |a: Rect, b: Rect| (a.x >= b.x || a.right() <= b.right()) && (a.y >= b.y || a.bottom() <= b.bottom());\n    across && down && (pokes(a, b) || pokes(b, a))",
        )],
        diagnosis: Some(Diagnosis {
            says: "You look only for a corner of one inside the other, and so miss two that cross like a plus sign.",
            section: "intervals",
            outcome: WrongAnswer,
            fits: |trial, _| tests(trial, |a, b| corners_in(a, b) + corners_in(b, a) > 0),
        }),
    },
    Mistake {
        name: "containment missed",
        edits: &[(
            "across && down",
            "across && down && (a.x >= b.x || a.right() <= b.right()) && (a.y >= b.y || a.bottom() <= b.bottom())",
        )],
        diagnosis: Some(Diagnosis {
            says: "You look for the corners of just one rectangle in the other, and so miss it when it surrounds or crosses the other.",
            section: "intervals",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(tests(trial, |a, b| corners_in(a, b) > 0)?
                    || tests(trial, |a, b| corners_in(b, a) > 0)?)
            },
        }),
    },
    Mistake {
        name: "contains used for overlaps",
        edits: &[(
            "across && down",
            "a.x <= b.x && b.right() <= a.right() && a.y <= b.y && b.bottom() <= a.bottom()",
        )],
        diagnosis: Some(Diagnosis {
            says: "You test whether one rectangle holds all of the other. One shared cell is enough.",
            section: "intervals",
            outcome: WrongAnswer,
            fits: |trial, _| {
                Ok(tests(trial, |a, b| corners_in(a, b) == 4)?
                    || tests(trial, |a, b| corners_in(b, a) == 4)?)
            },
        }),
    },
    Mistake {
        name: "overlap on either axis",
        edits: &[("across && down", "across || down")],
        diagnosis: Some(Diagnosis {
            says: "One axis is enough for you, but rectangles must overlap both across and down.",
            section: "intervals",
            outcome: WrongAnswer,
            fits: |trial, _| tests(trial, |a, b| across(a, b) || down(a, b)),
        }),
    },
    Mistake {
        name: "one axis only",
        edits: &[("across && down", "across")],
        diagnosis: Some(Diagnosis {
            says: "You compare only one axis. Rectangles in the same columns may still be in different rows.",
            section: "intervals",
            outcome: WrongAnswer,
            fits: |trial, _| Ok(tests(trial, across)? || tests(trial, down)?),
        }),
    },
    Mistake {
        name: "an empty rectangle hits",
        edits: &[("a.x.max(b.x) < a.right().min(b.right())", "a.x < b.right() && b.x < a.right()")],
        diagnosis: Some(Diagnosis {
            says: "You are right except for empty rectangles. One with no width or no height has no cell to share.",
            section: "intervals",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                Ok(failure.group == "two rectangles"
                    && tests(trial, overlaps)?
                    && !all(with_an_empty_one(), |(a, b)| Ok(!trial.overlaps(a, b)?))?)
            },
        }),
    },
    Mistake {
        name: "only the last room checked",
        edits: &[("others.iter().any(|&other|", "others.iter().fold(false, |_, &other|")],
        diagnosis: Some(Diagnosis {
            says: "Only the last rectangle counts for you. Once one overlaps, no later one can undo that.",
            section: "lists",
            outcome: WrongAnswer,
            fits: |trial, _| {
                all(listed(), |(rect, others)| {
                    let last = others.last().is_some_and(|&other| overlaps(rect, other));
                    Ok(trial.overlaps_any(rect, &others)? == last)
                })
            },
        }),
    },
    Mistake {
        name: "a list tested on one axis",
        edits: &[(
            "|&other| overlaps(rect, other)",
            "|other| rect.x < other.right() && other.x < rect.right()",
        )],
        diagnosis: None,
    },
    Mistake {
        name: "overlap not symmetric",
        edits: &[("a.x.max(b.x) <", "a.x <")],
        diagnosis: None,
    },
];
