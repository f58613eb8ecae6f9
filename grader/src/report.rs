//! The result of a check, as it is stored and shown.

use serde::{Deserialize, Serialize};

use crate::course::Exercise;
use crate::trial::Failure;

/// The label of what the student's code printed.
pub(crate) const PRINTED: &str = "you printed";

/// How the checking of an exercise ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is explained by its words, below")]
pub enum Outcome {
    Passed,
    WrongAnswer,
    NotWritten,
    Panicked,
    StackOverflow,
    TimedOut,
    OutOfMemory,
    TooMuchOutput,
    ExitedEarly,
    CompileError,
    MissingFile,
    GraderError,
}

impl Outcome {
    /// The outcome in plain words.
    pub fn words(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong answer",
            Self::NotWritten => "not written yet",
            Self::Panicked => "panicked",
            Self::StackOverflow => "stack overflow",
            Self::TimedOut => "timed out",
            Self::OutOfMemory => "out of memory",
            Self::TooMuchOutput => "too much output",
            Self::ExitedEarly => "exited early",
            Self::CompileError => "does not compile",
            Self::MissingFile => "file missing",
            Self::GraderError => "could not be checked",
        }
    }
}

/// The verdicts on one person's work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The version of this format.
    pub version: u32,
    /// The points earned, or `None` if the grader failed on any exercise.
    pub score: Option<f64>,
    /// The points on offer.
    pub max_score: f64,
    /// A verdict for each exercise, in the course's order.
    pub exercises: Vec<Verdict>,
}

impl Report {
    /// Adds up the verdicts.
    pub fn new(exercises: Vec<Verdict>) -> Self {
        let score = exercises.iter().try_fold(0.0, |sum, verdict| Some(sum + verdict.score?));
        let max_score = exercises.iter().map(|verdict| verdict.max_score).sum();
        Self { version: 1, score, max_score, exercises }
    }
}

/// The verdict on one exercise. Where several groups fail, it tells of the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The exercise.
    pub id: String,
    /// How it ended.
    pub outcome: Outcome,
    /// The points earned, or `None` if the grader failed.
    pub score: Option<f64>,
    /// The points on offer.
    pub max_score: f64,
    /// What happened. It may quote the student's code or its panic.
    pub message: String,
    /// Where it happened: `src/maze/solve.rs:12`.
    pub place: Option<String>,
    /// The known mistake that the results match.
    pub mistake: Option<Named>,
    /// The failing case: what went in, what was expected, and what came back.
    pub exhibits: Vec<Exhibit>,
    /// What the student's code printed during that case.
    pub printed: String,
    /// How each group of checks went.
    pub groups: Vec<GroupResult>,
    /// The earlier exercises that were replaced by sound versions, so as to judge this one alone.
    pub assumed: Vec<String>,
}

/// A mistake that has been recognised.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    /// A few words for it.
    pub name: String,
    /// A sentence for the student.
    pub says: String,
    /// Its section of the book: `look-at.html#rotation`.
    pub link: String,
}

/// One labelled part of a failing case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exhibit {
    /// What it is: "expected", "yours".
    pub label: String,
    /// Text, to be shown in a fixed-width font.
    pub text: String,
    /// A picture that a page may show as well. It is made of numbers, never of a student's text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub svg: Option<String>,
}

/// How one group of checks went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupResult {
    /// What it checks.
    pub name: String,
    /// What it is worth.
    pub points: u32,
    /// Did it earn that?
    pub passed: bool,
}

impl Verdict {
    /// The verdict on an exercise that passed the groups marked `true`, and first failed like this.
    pub(crate) fn new(exercise: &Exercise, passes: &[bool], failure: Option<Failure>) -> Self {
        let groups: Vec<_> = (exercise.groups.iter().enumerate())
            .map(|(index, group)| GroupResult {
                name: group.name.into(),
                points: group.points,
                passed: passes.get(index) == Some(&true),
            })
            .collect();
        let earned: u32 =
            groups.iter().filter(|group| group.passed).map(|group| group.points).sum();
        let failure =
            failure.unwrap_or_else(|| Failure::new(Outcome::Passed, "Every check passed."));
        let tidy_exhibit = |exhibit: Exhibit| Exhibit { text: tidy(&exhibit.text), ..exhibit };
        Self {
            id: exercise.id.into(),
            outcome: failure.outcome,
            score: (failure.outcome != Outcome::GraderError).then_some(earned.into()),
            max_score: exercise.points().into(),
            message: tidy(&failure.message),
            place: failure.place,
            mistake: None,
            exhibits: failure.exhibits.into_iter().map(tidy_exhibit).collect(),
            printed: tidy(&failure.printed),
            groups,
            assumed: Vec::new(),
        }
    }

    /// Did every check pass?
    pub fn passed(&self) -> bool {
        self.outcome == Outcome::Passed
    }

    /// The parts of the failing case that are worth showing, and then what was printed.
    pub fn evidence(&self) -> Vec<Exhibit> {
        let printed = Exhibit { label: PRINTED.into(), text: self.printed.clone(), svg: None };
        let tells = |exhibit: &Exhibit| {
            let is_blank = exhibit.text.is_empty() && exhibit.svg.is_none();
            self.outcome != Outcome::NotWritten && (!is_blank || exhibit.label == "yours")
        };
        self.exhibits.iter().cloned().chain([printed]).filter(tells).collect()
    }

    /// A sentence on what was assumed, if anything was.
    pub fn assumption(&self) -> Option<String> {
        let names = (!self.assumed.is_empty()).then(|| self.assumed.join(" and "))?;
        Some(format!("This was judged with the course's own {names} in place of yours."))
    }
}

/// Cuts text that a student had a hand in down to size, and disarms its terminal codes.
pub(crate) fn tidy(text: &str) -> String {
    const LINES: usize = 40;
    const WIDTH: usize = 400;
    let tidy_line = |line: &str| {
        let safe = |c: char| if c.is_control() { '\u{FFFD}' } else { c };
        let mut shown: String = line.replace('\t', "    ").chars().take(WIDTH).map(safe).collect();
        shown.extend(line.chars().nth(WIDTH).map(|_| '…'));
        shown
    };
    let mut lines: Vec<String> = text.lines().take(LINES).map(tidy_line).collect();
    lines.extend(text.lines().nth(LINES).map(|_| "…".into()));
    lines.join("\n")
}
