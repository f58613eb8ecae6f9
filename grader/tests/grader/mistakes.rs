//! Every known mistake loses marks, and is given its own name or none.

use std::collections::BTreeSet;

use mazewright_grader::course::{EXERCISES, Exercise, Mistake};
use mazewright_grader::engine::Settings;
use mazewright_grader::report::{Outcome, Verdict};
use mazewright_grader::terminal::explanation;
use pretty_assertions::assert_eq;

use crate::support::*;

fn mistakes() -> impl Iterator<Item = (&'static Exercise, &'static Mistake)> {
    EXERCISES.iter().flat_map(|&exercise| exercise.mistakes.iter().map(move |m| (exercise, m)))
}

/// What is amiss, under these settings, with the verdict on each mistake.
fn surprises(settings: &Settings) -> Vec<String> {
    let made = mistakes().map(|(exercise, mistake)| {
        let text = mistake.made_in(exercise.solution());
        (exercise, text.unwrap_or_else(|| panic!("cannot make {:?}", mistake.name)))
    });
    let surprise = |((_, mistake), verdict): ((_, &Mistake), Verdict)| {
        let was_run = verdict.score.is_some() && verdict.outcome != Outcome::CompileError;
        let named = verdict.mistake.as_ref().map(|named| named.name.as_str());
        let as_it_should = named == mistake.diagnosis.as_ref().map(|_| mistake.name);
        let lines = Vec::from_iter(explanation(&verdict, 80).into_iter().map(|line| line.1));
        println!("== {}\n{}\n", mistake.name, lines.join("\n")); // Read them with --nocapture.
        let fits = lines.iter().all(|line| line.chars().count() <= 80)
            && verdict.exhibits.iter().flat_map(|e| &e.svg).all(|svg| svg.len() < 20_000);
        let Settings { seed, .. } = settings;
        (verdict.passed() || !was_run || !as_it_should || !fits).then(|| {
            format!(
                "{}, seed {seed}: {:?}, named {named:?}: {}",
                mistake.name, verdict.outcome, verdict.message
            )
        })
    };
    mistakes().zip(judge_each(made.collect(), settings)).filter_map(surprise).collect()
}

#[test]
fn each_loses_marks_and_is_named_rightly_or_not_at_all() {
    assert_eq!(surprises(&Settings { hurry: true, ..Settings::default() }), [""; 0]);
}

#[test]
#[ignore = "takes several minutes"]
fn each_is_caught_under_20_seeds() {
    (0..20).for_each(|seed| assert_eq!(surprises(&seeded(seed)), [""; 0]));
}

#[test]
fn every_exercise_has_some_and_no_two_share_a_name() {
    let mut names = BTreeSet::new();
    for exercise in EXERCISES.iter() {
        assert!(!exercise.mistakes.is_empty(), "{} has no mistakes", exercise.id);
        exercise
            .mistakes
            .iter()
            .for_each(|m| assert!(names.insert(m.name), "{:?} is used twice", m.name));
    }
}

#[test]
fn at_least_60_are_kept_and_45_are_named() {
    let named = mistakes().filter(|(_, mistake)| mistake.diagnosis.is_some()).count();
    println!("{} mistakes, {named} named", mistakes().count());
    assert!(mistakes().count() >= 60 && named >= 45);
}

/// An exercise, its function, a body that owes nothing to the solution, and the mistake in that.
const IN_OTHER_WORDS: &[[&str; 4]] = &[
    ["inside", "inside", "!(point.x < rect.x || point.y < rect.y || point.x > rect.right() || point.y > rect.bottom())", "far edges counted"],
    ["overlap", "overlaps", "!(a.right() < b.x || b.right() < a.x || a.bottom() < b.y || b.bottom() < a.y)", "touching counts"],
    ["overlap", "overlaps", "let has = |r: Rect, x, y| (r.x..r.right()).contains(&x) && (r.y..r.bottom()).contains(&y);
        let pokes = |p: Rect, q| [p.x, p.right() - 1].iter().any(|&x| has(q, x, p.y) || has(q, x, p.bottom() - 1));
        pokes(a, b) || pokes(b, a)", "only corners tested"],
    ["place", "place", "(0..100).map(|_| Rect { y: dice.roll(0..=128 - size), x: dice.roll(0..=128 - size), width: size, height: size })
        .find(|&room| !overlaps_any(room, rooms))", "room over the far border"],
    ["layout", "square_at", "let (row, col) = ((-point.y / 5.0) as i32, (point.x / 5.0) as i32);
        Some(Square::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|&at| map.contains(at))", "negative coordinates truncated"],
    ["look_at", "look_at", "let z = (eye - target).normalised()?;
        let x = up.cross(z).normalised()?;
        let mut turn = Mat4::IDENTITY;
        for (n, v) in [x, z.cross(x), z].into_iter().enumerate() { turn.rows[n] = [v.x, v.y, v.z, 0.0]; }
        let mut shift = Mat4::IDENTITY;
        for (n, e) in [eye.x, eye.y, eye.z].into_iter().enumerate() { shift.rows[n][3] = -e; }
        Some(shift * turn)", "translation not rotated"],
    ["perspective", "perspective", "let (n, f, top) = (near.0, far.0, near.0 * (fov.0 * 0.5).tan());
        Some(Mat4::from_rows([[n / (top * aspect), 0.0, 0.0, 0.0], [0.0, n / top, 0.0, 0.0],
            [0.0, 0.0, -(f + n) / (f - n), -2.0 * f * n / (f - n)], [0.0, 0.0, -1.0, 0.0]]))", "degrees used as radians"],
    ["project", "clip", "segment.iter().all(|p| [p.x, p.y, p.z].iter().all(|c| c.abs() <= p.w)).then_some(segment)", "crossing segment dropped whole"],
    ["clock", "ticks", "(elapsed.as_millis() / 10) as u32", "leftover time thrown away"],
    ["slide", "slide", "(1..=900).map(|n| from + step * (n as f32 / 900.0)).take_while(|&at| is_clear(map, at)).last().unwrap_or(from)", "sticks to the wall"],
];

#[test]
fn a_mistake_is_named_however_it_is_written() {
    let written =
        IN_OTHER_WORDS.iter().map(|[id, function, body, _]| rewritten(id, &[(function, body)]));
    let verdicts = judge_each(written.collect(), &seeded(0));
    let named =
        Vec::from_iter(verdicts.iter().map(|v| v.mistake.as_ref().map_or(&v.message, |m| &m.name)));
    assert_eq!(named, Vec::from_iter(IN_OTHER_WORDS.iter().map(|case| case[3])));
}
