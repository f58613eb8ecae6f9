//! What a hidden test works with: the student's functions, dice, and ways to say what went wrong.

use std::fmt::{Debug, Display};
use std::time::Duration;

use mazewright::*;

use crate::engine::worker::Worker;
use crate::harness::wire::{Put, Take};
use crate::report::{Exhibit, Outcome};

/// The result of a check, or of a call that it makes.
pub type Check<T = ()> = Result<T, Failure>;

/// An instructor's own inputs, which are tried after the course's.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    /// Mazes to draw, solve and convert.
    pub mazes: Vec<Maze>,
    /// The text of maps to read and walk in.
    pub maps: Vec<String>,
}

/// One group of checks in progress. Each function of each exercise is a method, which calls the
/// student's version: `trial.solve(&maze)?`.
pub struct Trial<'a> {
    /// For making cases. They are seeded afresh for each group.
    pub dice: Dice,
    /// The instructor's own inputs.
    pub extras: &'a Extras,
    /// The student's file.
    pub text: &'a str,
    pub(crate) worker: Option<&'a mut Worker>,
}

include!(concat!(env!("OUT_DIR"), "/callers.rs"));

impl Trial<'_> {
    /// New dice to hand to the student's code.
    pub fn lend_dice(&mut self) -> Dice {
        Dice::new(self.dice.roll(0..=i32::MAX) as u64)
    }

    fn call<T>(
        &mut self,
        name: &'static str,
        arguments: &[u8],
        read: impl FnOnce(&mut &[u8]) -> Option<T>,
    ) -> Check<T> {
        self.worker.as_mut().expect("a model has no functions to call").call(name, arguments, read)
    }
}

/// Why a check failed.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// How it ended.
    pub outcome: Outcome,
    /// What happened.
    pub message: String,
    /// The file and line, if one is to blame.
    pub place: Option<String>,
    /// The failing case.
    pub exhibits: Vec<Exhibit>,
    /// What the student's code printed during its last call.
    pub printed: String,
    /// The name of the group that failed.
    pub group: &'static str,
}

impl Failure {
    /// A failure of any kind.
    pub fn new(outcome: Outcome, message: impl Into<String>) -> Self {
        let (exhibits, printed) = (Vec::new(), String::new());
        Self { outcome, message: message.into(), place: None, exhibits, printed, group: "" }
    }

    /// Adds a labelled part of the failing case.
    pub fn show(mut self, label: &str, text: impl Display) -> Self {
        self.exhibits.push(Exhibit { label: label.into(), text: text.to_string(), svg: None });
        self
    }

    /// Adds a picture to the last part shown.
    pub fn picture(mut self, picture: &Picture) -> Self {
        if let Some(exhibit) = self.exhibits.last_mut() {
            exhibit.svg = Some(picture.to_svg());
        }
        self
    }
}

/// A wrong answer, with a sentence on what is wrong with it.
pub fn wrong(message: impl Into<String>) -> Failure {
    Failure::new(Outcome::WrongAnswer, message)
}

/// A wrong answer from `function`, beside the right one.
pub fn mismatch(function: &str, expected: impl Display, yours: impl Display) -> Failure {
    wrong(format!("`{function}` gave the wrong answer."))
        .show("expected", expected)
        .show("yours", yours)
}

/// Checks that `function` gave exactly what was expected.
pub fn same<T: PartialEq + Debug>(function: &str, expected: T, yours: T) -> Check {
    same_shown(function, expected, yours, |value| format!("{value:?}"))
}

/// Like [`same`], for values that `show` can make plainer.
pub fn same_shown<T: PartialEq>(
    function: &str,
    expected: T,
    yours: T,
    show: impl Fn(T) -> String,
) -> Check {
    if expected == yours { Ok(()) } else { Err(mismatch(function, show(expected), show(yours))) }
}

/// Tries each case in turn. However one fails, even by a crash, `describe` says what went in.
pub fn each<C>(
    cases: impl IntoIterator<Item = C>,
    describe: impl Fn(&C) -> String,
    mut check: impl FnMut(&C) -> Check,
) -> Check {
    cases.into_iter().try_for_each(|case| {
        check(&case).map_err(|failure| {
            let mut failure = failure.show("given", describe(&case));
            failure.exhibits.rotate_right(1);
            failure
        })
    })
}

/// For a diagnosis: does every case fit?
pub fn all<C>(
    cases: impl IntoIterator<Item = C>,
    mut fits: impl FnMut(C) -> Check<bool>,
) -> Check<bool> {
    for case in cases {
        if !fits(case)? {
            return Ok(false);
        }
    }
    Ok(true)
}
