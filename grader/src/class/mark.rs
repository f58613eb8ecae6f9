//! One student's grade: the engine's report, under the course's rules and a person's word.

use serde::Serialize;

use super::adjustments::{Adjustments, Item};
use super::flag::{Flag, Kind};
use super::hand_in::HandIn;
use super::late::Lateness;
use super::roster::Student;
use super::rules::{Feedback, Rules};
use super::{copying, join, number, round};
use crate::course::Exercise;
use crate::report::{Outcome, Report, Verdict};

/// What is written of this is the student's `report.json`.
#[derive(Clone, Debug, Serialize)]
pub struct Mark {
    pub version: u32,
    pub student: String,
    pub name: String,
    pub status: Status,
    /// `None` unless the status is `Graded`.
    pub score: Option<f64>,
    pub max_score: f64,
    /// The percentage taken off.
    pub late_penalty: f64,
    pub exercises: Vec<Verdict>,
    pub manual: Vec<Manual>,
    pub adjustments: Vec<Change>,
    /// For the instructor alone.
    #[serde(skip)]
    pub flags: Vec<Flag>,
    #[serde(skip)]
    pub is_overridden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Graded,
    Pending,
    Excused,
}

#[derive(Clone, Debug, Serialize)]
pub struct Manual {
    pub name: String,
    pub score: Option<f64>,
    pub max_score: f64,
    pub reason: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub item: String,
    pub value: String,
    pub reason: String,
}

impl Mark {
    pub fn new(
        student: &Student,
        hand_in: &HandIn,
        report: &Report,
        rules: &Rules,
        said: &Adjustments,
    ) -> Self {
        let given = |item: Item| said.get(&item).map(|adjustment| adjustment.number);
        let (graded, mut flags) = (rules.exercises(), Vec::new());
        let mut exercises = report.exercises.clone();
        for (verdict, exercise) in exercises.iter_mut().zip(&graded) {
            let worth = rules.worth(exercise);
            verdict.score = verdict.score.map(|score| round(score * worth / verdict.max_score));
            verdict.max_score = worth;
            if let Some(score) = given(Item::Exercise(exercise.id)) {
                verdict.score = Some(score);
            } else if let Some(why) = hand_in.undecided.get(exercise.id) {
                (verdict.score, verdict.message) = (None, why.clone());
                flags.push(Kind::Ambiguous.flag(why));
            } else if verdict.score.is_none() {
                flags.push(Kind::GraderError.flag(&verdict.message));
            }
        }
        if given(Item::Accept).is_none() {
            flags.extend(hand_in.troubles(&graded));
        }

        let mut manual = Vec::new();
        for (name, &max_score) in &rules.manual {
            let row = said.get(&Item::Manual(name.clone()));
            let reason = row.map(|row| row.reason.clone()).unwrap_or_default();
            manual.push(Manual {
                name: name.clone(),
                score: row.map(|row| row.number),
                max_score,
                reason,
            });
            flags.extend(row.is_none().then(|| Kind::Unmarked.flag(name)));
        }

        let lateness = given(Item::DaysLate).map_or(student.lateness, Lateness::Days);
        let penalty = rules.late.on(lateness, given(Item::Extension).unwrap_or(0.0));
        flags.extend(penalty.is_none().then(|| {
            Kind::Late.flag(match lateness {
                Lateness::At(_) => "The course file gives no `due` to compare the time with.",
                _ => "The download says that it was late, but not how late.",
            })
        }));

        let scores = exercises.iter().map(|v| v.score).chain(manual.iter().map(|item| item.score));
        let earned = scores.flatten().sum::<f64>() * (1.0 - penalty.unwrap_or(0.0) / 100.0);
        let is_overridden = given(Item::Excused).or(given(Item::Total)).is_some();
        flags.retain(|flag| !(is_overridden && flag.kind.holds_grade()));
        let (status, score) = match (given(Item::Excused), given(Item::Total)) {
            (Some(_), _) => (Status::Excused, None),
            _ if flags.iter().any(|flag| flag.kind.holds_grade()) => (Status::Pending, None),
            (_, total) => (Status::Graded, Some(total.unwrap_or(round(earned)) + 0.0)),
        };
        flags.extend(remarks(student, hand_in, &graded, &exercises));
        flags.dedup();

        let changes = said.iter().filter(|(item, _)| !matches!(item, Item::Manual(_)));
        let changes = changes.map(|(_, row)| Change {
            item: row.item.clone(),
            value: row.value.clone(),
            reason: row.reason.clone(),
        });
        Self {
            version: report.version,
            student: student.id.clone(),
            name: student.name.clone(),
            status,
            score,
            max_score: rules.max_score(),
            late_penalty: penalty.filter(|_| !is_overridden).unwrap_or(0.0),
            exercises,
            manual,
            adjustments: changes.collect(),
            flags,
            is_overridden,
        }
    }

    /// The grade in a word: `17.5`, `pending` or `excused`.
    pub fn grade(&self) -> String {
        self.score.map_or_else(|| self.status.word().into(), number)
    }

    /// Takes out what a student is not to be told.
    pub fn withhold(&mut self, feedback: Feedback) {
        for verdict in self.exercises.iter_mut().filter(|_| feedback < Feedback::Case) {
            // Any other message may quote a case, and a panic may say whatever the student likes.
            let is_caseless =
                matches!(verdict.outcome, Outcome::CompileError | Outcome::MissingFile);
            if !is_caseless || feedback == Feedback::Score {
                (verdict.message, verdict.place) = (verdict.outcome.words().into(), None);
            }
            (verdict.exhibits, verdict.printed) = Default::default();
            if feedback == Feedback::Score {
                (verdict.mistake, verdict.groups) = Default::default();
            }
        }
    }

    /// Keeps only what the pages on the whole class need, so that a large one fits in memory.
    pub fn abridge(&mut self) {
        for verdict in &mut self.exercises {
            (verdict.message, verdict.exhibits, verdict.printed, verdict.groups) =
                Default::default();
        }
    }
}

impl Status {
    pub fn word(self) -> &'static str {
        ["graded", "pending", "excused"][self as usize]
    }
}

/// The flags that do not hold a grade back.
fn remarks(
    student: &Student,
    hand_in: &HandIn,
    graded: &[&Exercise],
    verdicts: &[Verdict],
) -> Vec<Flag> {
    let files_with = |outcome| {
        let pairs =
            graded.iter().zip(verdicts).filter(|(_, v)| v.outcome == outcome && v.score.is_some());
        Some(join(pairs.map(|(e, _)| e.file_name()), ", ")).filter(|names| !names.is_empty())
    };
    let has_any = graded.iter().any(|exercise| hand_in.files.contains_key(exercise.id));
    let missing = files_with(Outcome::MissingFile).filter(|_| has_any);
    let notes = graded.iter().filter_map(|exercise| hand_in.remarks.get(exercise.id));
    let mut flags: Vec<_> = notes.chain(&student.doubt).map(|note| Kind::Note.flag(note)).collect();
    flags.extend(missing.map(|names| Kind::Missing.flag(format!("{names}{}", hand_in.besides()))));
    flags.extend(files_with(Outcome::CompileError).map(|names| Kind::CompileError.flag(names)));
    flags.extend(copying::flag(hand_in, graded));
    flags
}
