//! Checks `dungeon/overlap` on every way that two rectangles can lie.

mod mistakes;

use mazewright_solutions::dungeon::overlap::{overlaps, overlaps_any};

use super::plans::{close_up, covers, list, lists, ranges};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "dungeon/overlap",
    title: "Test whether two rectangles overlap",
    chapter: "intersections",
    hints: [
        "Corners will mislead you: two bars can cross like a plus sign with no corner inside the other. Try two ranges on one axis first.",
        "What two ranges share begins at the later start and stops at the earlier end. Rectangles overlap when that holds something on both axes.",
        "`a.x.max(b.x) < a.right().min(b.right())`, and the same for `y` with `bottom()`. Both must be true. For a list, use `any`.",
    ],
    groups: &[
        Group { name: "two rectangles", points: 3, run: against_one },
        Group { name: "a list of rectangles", points: 2, run: against_any },
    ],
    mistakes: mistakes::MISTAKES,
};

/// A start and a length for each way to lie against 0..3: over either end, within it, around it,
/// touching either end, and level with it.
const WAYS: [(i32, i32); 7] = [(2, 2), (-1, 2), (1, 1), (-1, 5), (3, 2), (-2, 2), (0, 3)];

/// Pairs in which neither is empty.
fn pairs(dice: &mut Dice) -> Vec<(Rect, Rect)> {
    let a = Rect::new(7, 3, 3, 3);
    let against = |(x, width), (y, height)| (a, Rect::new(a.x + x, a.y + y, width, height));
    let mut pairs = Vec::from_iter(WAYS.into_iter().flat_map(|ys| WAYS.map(|xs| against(xs, ys))));
    pairs.extend(
        [(4, 1), (-3, 2)]
            .into_iter()
            .flat_map(|apart| [against(apart, (1, 1)), against((1, 1), apart)]),
    );
    let mut any =
        || Rect::new(dice.roll(-6..=0), dice.roll(-6..=-2), dice.roll(1..=6), dice.roll(1..=4));
    pairs.extend((0..10).map(|_| (any(), any())));
    pairs
}

fn with_an_empty_one() -> [(Rect, Rect); 4] {
    let (room, thin, flat) = (Rect::new(1, 1, 4, 3), Rect::new(2, 2, 0, 1), Rect::new(2, 2, 2, 0));
    [(room, thin), (thin, room), (room, flat), (flat, room)]
}

fn listed() -> Vec<(Rect, Vec<Rect>)> {
    let lists = lists(Rect::new(4, 1, 1, 5), [Rect::new(0, 1, 3, 3), Rect::new(4, 5, 2, 2)]);
    lists.into_iter().map(|others| (Rect::new(3, 3, 3, 2), others)).collect()
}

fn show(a: Rect, others: &[Rect]) -> String {
    let cell = |x, y| match (covers(&[a], x, y), covers(others, x, y)) {
        (true, true) => 'X',
        (true, false) => 'a',
        (false, true) => 'b',
        (false, false) => '.',
    };
    let drawing = close_up(&[others, &[a]].concat(), cell);
    format!("{drawing}a: {}\nb: {}", ranges(a), list(others).replace('\n', "\n   "))
}

fn against_one(trial: &mut Trial) -> Check {
    let cases = pairs(&mut trial.dice).into_iter().chain(with_an_empty_one());
    each(
        cases,
        |&(a, b)| show(a, &[b]),
        |&(a, b)| same("overlaps", overlaps(a, b), trial.overlaps(a, b)?),
    )
}

fn against_any(trial: &mut Trial) -> Check {
    each(
        listed(),
        |(rect, others)| show(*rect, others),
        |(rect, others)| {
            same("overlaps_any", overlaps_any(*rect, others), trial.overlaps_any(*rect, others)?)
        },
    )
}
