//! Every known mistake loses marks, and is given its own name or none.

use std::collections::BTreeSet;

use mazewright_grader::course::{EXERCISES, Exercise, Mistake};
use mazewright_grader::engine::{Files, Settings};
use mazewright_grader::report::Outcome;
use pretty_assertions::assert_eq;

use crate::support::*;

fn mistakes() -> impl Iterator<Item = (&'static Exercise, &'static Mistake, Files)> {
    EXERCISES.iter().flat_map(|&exercise| {
        exercise.mistakes.iter().map(move |mistake| {
            let text = mistake.made_in(exercise.solution());
            let mut files = solutions();
            files.insert(
                exercise.id,
                text.unwrap_or_else(|| panic!("cannot make {:?}", mistake.name)),
            );
            (exercise, mistake, files)
        })
    })
}

/// What is amiss, under these settings, with the verdict on each mistake.
fn surprises(settings: &Settings) -> Vec<String> {
    let surprise = |(exercise, mistake, files): (&Exercise, &Mistake, Files)| {
        let verdict = judge_with(&files, exercise.id, settings);
        let was_run = verdict.score.is_some() && verdict.outcome != Outcome::CompileError;
        let named = verdict.mistake.as_ref().map(|named| named.name.as_str());
        let as_it_should = named == mistake.diagnosis.as_ref().map(|_| mistake.name);
        let Settings { seed, .. } = settings;
        (verdict.passed() || !was_run || !as_it_should).then(|| {
            format!(
                "{}, seed {seed}: {:?}, named {named:?}: {}",
                mistake.name, verdict.outcome, verdict.message
            )
        })
    };
    mistakes().filter_map(surprise).collect()
}

#[test]
fn each_loses_marks_and_is_named_rightly_or_not_at_all() {
    assert_eq!(surprises(&Settings { hurry: true, ..Settings::default() }), [""; 0]);
}

#[test]
#[ignore = "takes several minutes"]
fn each_is_caught_under_20_seeds() {
    assert_eq!(Vec::from_iter((0..20).flat_map(|seed| surprises(&seeded(seed)))), [""; 0]);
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
