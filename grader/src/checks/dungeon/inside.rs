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

const MISTAKES: &[Mistake] = &[Mistake {
    name: "a slip in inside",
    edits: &[("< rect.right()", "<= rect.right()")],
    diagnosis: None,
}];
