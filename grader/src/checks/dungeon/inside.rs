//! Checks `dungeon/inside` on every cell in and around a few rectangles.

use mazewright_solutions::dungeon::inside::{inside, inside_any};

use super::plans::{close_up, covers, list, lists};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "dungeon/inside",
    title: "Test whether a point is in a rectangle",
    chapter: "intersections",
    hints: [
        "Think of one axis first. Which columns does a rectangle with `x` 2 and `width` 3 cover, and what is its `right()`?",
        "A point is inside when it is inside along both axes. On each, the near edge counts and the far edge does not, as in the range `2..5`.",
        "`rect.x <= point.x && point.x < rect.right()`, and the same for `y` with `bottom()`. For a list, `rects.iter().any(|&rect| inside(point, rect))`.",
    ],
    groups: &[
        Group { name: "one rectangle", points: 2, run: in_one },
        Group { name: "a list of rectangles", points: 2, run: in_any },
    ],
    mistakes: MISTAKES,
};

fn singles(dice: &mut Dice) -> Vec<(Point, Rect)> {
    let far = Rect::new(dice.roll(-90..=-10), dice.roll(-90..=-10), 1, 2);
    let around = |rect: Rect| {
        let row = move |y| (rect.x - 1..=rect.right()).map(move |x| (Point::new(x, y), rect));
        (rect.y - 1..=rect.bottom()).flat_map(row)
    };
    let rect = Rect::new(4, 1, 3, 2);
    let mut cases = Vec::from_iter(around(rect).chain(around(far)));
    cases.extend([(8, 1), (5, 4)].map(|(x, y)| (Point::new(x, y), rect)));
    cases.extend([(0, 2), (2, 0)].map(|(w, h)| (Point::new(3, 5), Rect::new(3, 5, w, h))));
    cases
}

fn listed() -> Vec<(Point, Vec<Rect>)> {
    let lists = lists(Rect::new(3, 2, 2, 2), [Rect::new(0, 1, 3, 2), Rect::new(2, 0, 5, 2)]);
    lists.into_iter().map(|rects| (Point::new(3, 2), rects)).collect()
}

fn show(point: Point, rects: &[Rect]) -> String {
    let dot = Rect::new(point.x, point.y, 1, 1);
    let cell = |x, y| match (covers(&[dot], x, y), covers(rects, x, y)) {
        (true, _) => '@',
        (_, true) => '#',
        _ => '.',
    };
    let drawing = close_up(&[rects, &[dot]].concat(), cell);
    format!("{drawing}@ is x {}, y {}\n{}", point.x, point.y, list(rects))
}

fn in_one(trial: &mut Trial) -> Check {
    each(
        singles(&mut trial.dice),
        |&(point, rect)| show(point, &[rect]),
        |&(point, rect)| same("inside", inside(point, rect), trial.inside(point, rect)?),
    )
}

fn in_any(trial: &mut Trial) -> Check {
    each(
        listed(),
        |(point, rects)| show(*point, rects),
        |(point, rects)| {
            same("inside_any", inside_any(*point, rects), trial.inside_any(*point, rects)?)
        },
    )
}

/// Does the student's `inside` always answer as `mistaken` does?
fn tests(trial: &mut Trial, mistaken: fn(Point, Rect) -> bool) -> Check<bool> {
    all(singles(&mut trial.dice), |(point, rect)| {
        Ok(trial.inside(point, rect)? == mistaken(point, rect))
    })
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "far edges counted",
        edits: &[("< rect.right()", "<= rect.right()"), ("< rect.bottom()", "<= rect.bottom()")],
        diagnosis: Some(Diagnosis {
            says: "You count the far edges, but `right()` and `bottom()` are the first column and row past the rectangle.",
            section: "half-open",
            outcome: WrongAnswer,
            fits: |trial, _| {
                tests(trial, |p, r| inside(p, Rect::new(r.x, r.y, r.width + 1, r.height + 1)))
            },
        }),
    },
    Mistake {
        name: "near edges left out",
        edits: &[("rect.x <=", "rect.x <"), ("rect.y <=", "rect.y <")],
        diagnosis: Some(Diagnosis {
            says: "You leave out the left column and the top row, which are part of the rectangle.",
            section: "half-open",
            outcome: WrongAnswer,
            fits: |trial, _| tests(trial, |p, r| inside(p, r) && p.x != r.x && p.y != r.y),
        }),
    },
    Mistake {
        name: "size used as a corner",
        edits: &[("rect.right();", "rect.width;"), ("rect.bottom();", "rect.height;")],
        diagnosis: Some(Diagnosis {
            says: "You compare the point with the width and height, which are sizes. The far edges are `right()` and `bottom()`.",
            section: "half-open",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let at_the_origin = trial.inside(Point::new(1, 1), Rect::new(0, 0, 3, 2))?;
                Ok(at_the_origin
                    && tests(trial, |p, r| {
                        (r.x..r.width).contains(&p.x) && (r.y..r.height).contains(&p.y)
                    })?)
            },
        }),
    },
    Mistake {
        name: "inside on either axis",
        edits: &[("across && down", "across || down")],
        diagnosis: Some(Diagnosis {
            says: "One axis is enough for you, but a point must be inside both across and down.",
            section: "half-open",
            outcome: WrongAnswer,
            fits: |trial, _| {
                tests(trial, |p, r| {
                    (r.x..r.right()).contains(&p.x) || (r.y..r.bottom()).contains(&p.y)
                })
            },
        }),
    },
    Mistake {
        name: "only the first rectangle checked",
        edits: &[("rects.iter()", "rects.iter().take(1)")],
        diagnosis: Some(Diagnosis {
            says: "Only the first rectangle counts for you. A miss settles nothing until you have tried them all.",
            section: "lists",
            outcome: WrongAnswer,
            fits: |trial, _| {
                all(listed(), |(point, rects)| {
                    let first = rects.first().is_some_and(|&rect| inside(point, rect));
                    Ok(rects.is_empty() || trial.inside_any(point, &rects)? == first)
                })
            },
        }),
    },
    Mistake {
        name: "a bound reversed",
        edits: &[("rect.y <= point.y", "rect.y >= point.y")],
        diagnosis: None,
    },
];
