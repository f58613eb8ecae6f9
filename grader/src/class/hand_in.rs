//! What one student handed in, and which of its files are the exercises.

mod search;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::archive::{Entry, Zip};
use super::flag::{Flag, Kind};
use super::join;
use crate::course::{Assignment, EXERCISES, Exercise};
use crate::engine::Files;
use search::Candidate;

/// The path that a person chose for an exercise, by its id.
pub type Choices = BTreeMap<&'static str, String>;

/// Its maps are by the id of an exercise, and cover the whole course: one may call another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    pub files: BTreeMap<String, Source>,
    /// Where files differ and nothing says which is meant: why there is no file.
    pub undecided: BTreeMap<String, String>,
    /// Where a file was passed over for another: why.
    pub remarks: BTreeMap<String, String>,
    /// What was not read, and why.
    pub refused: Vec<String>,
    /// A few of the files that were not recognised.
    pub others: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// Where it is in the hand-in.
    pub path: String,
    pub text: String,
}

impl HandIn {
    pub fn read(
        uploads: &[(Entry, Option<u64>)],
        zip: Option<&mut Zip>,
        choices: &Choices,
    ) -> Self {
        let found = search::search(uploads, zip, choices);
        let mut hand_in = Self { refused: found.refused, others: found.others, ..Self::default() };
        for exercise in EXERCISES.iter() {
            let candidates = found.candidates.iter().filter(|c| c.exercise == *exercise);
            hand_in.choose(exercise, candidates.collect(), choices.get(exercise.id));
        }
        hand_in
    }

    fn choose(&mut self, exercise: &Exercise, mut left: Vec<&Candidate>, choice: Option<&String>) {
        let (id, name) = (exercise.id.to_string(), exercise.file_name());
        let paths = |all: &[&Candidate]| join(all.iter().take(8).map(|c| &c.source.path), ", ");
        if let Some(path) = choice {
            let offered = paths(&left);
            left.retain(|candidate| candidate.source.path == *path);
            if left.is_empty() {
                let why = format!("There is no {path} to use as {name}. Found: {offered}");
                self.undecided.insert(id, why);
                return;
            }
        }
        let prefer = |left: &mut Vec<&Candidate>, is_better: &dyn Fn(&Candidate) -> bool| {
            if left.len() > 1 && left.iter().any(|candidate| is_better(candidate)) {
                left.retain(|candidate| is_better(candidate));
            }
        };
        let differ = |left: &[&Candidate]| {
            let lines = |c: &&Candidate| join(c.source.text.trim_end().lines(), "\n");
            left.iter().map(lines).collect::<BTreeSet<_>>().len() > 1
        };

        let edited = |c: &&Candidate| !c.source.text.lines().eq(exercise.solution().lines());
        let answers: Vec<_> = left.extract_if(.., |c| c.is_answer && choice.is_none()).collect();
        if answers.iter().any(edited) {
            let remark =
                format!("{} is among the course's answers, and was not graded.", paths(&answers));
            self.remarks.insert(id.clone(), remark);
        }
        let has_likely = left.iter().any(|candidate| !candidate.is_unlikely);
        prefer(&mut left, &|candidate| is_work(exercise, &candidate.source.text));
        prefer(&mut left, &|candidate| !candidate.is_unlikely);
        if has_likely && left[0].is_unlikely {
            let remark = format!("{name} holds no work, so {} was taken for it.", paths(&left));
            self.remarks.insert(id.clone(), remark);
        }
        if left.len() > 1 && differ(&left) && is_work(exercise, &left[0].source.text) {
            let (all, latest) = (paths(&left), left.iter().map(|c| c.upload).max().flatten());
            left.retain(|candidate| candidate.upload == latest);
            if differ(&left) {
                let why = format!("There are different versions of {name}: {}", paths(&left));
                self.undecided.insert(id, why);
                return;
            }
            let remark = format!("Of {all}, the last to be uploaded was graded: {}", paths(&left));
            self.remarks.insert(id.clone(), remark);
        }
        self.files.extend(left.first().map(|chosen| (id, chosen.source.clone())));
    }

    pub fn texts(&self) -> Files {
        EXERCISES.iter().filter_map(|e| Some((e.id, self.files.get(e.id)?.text.clone()))).collect()
    }

    /// The assignments that have been worked on.
    pub fn worked_on(&self) -> BTreeSet<Assignment> {
        let has_work = |exercise: &&&Exercise| {
            self.undecided.contains_key(exercise.id)
                || self.files.get(exercise.id).is_some_and(|file| is_work(exercise, &file.text))
        };
        EXERCISES.iter().filter(has_work).map(|exercise| exercise.assignment()).collect()
    }

    /// Why this may not be all that the student meant to hand in for these exercises.
    pub fn troubles(&self, exercises: &[&Exercise]) -> Vec<Flag> {
        let mut troubles: Vec<_> =
            self.refused.iter().map(|why| Kind::Unreadable.flag(why)).collect();
        let is_there =
            |e: &&Exercise| self.files.contains_key(e.id) || self.undecided.contains_key(e.id);
        if troubles.is_empty() && !exercises.iter().any(is_there) {
            let text = format!("None of the assignment's files was found{}.", self.besides());
            troubles.push(Kind::Unreadable.flag(text));
        }
        troubles
    }

    /// A note on the files that were not recognised, if there are any.
    pub fn besides(&self) -> String {
        match &self.others[..] {
            [] => String::new(),
            others => format!(" (not recognised: {})", others.join(", ")),
        }
    }
}

/// The text without its comments, or anything that a formatter would change.
pub fn essence(exercise: &Exercise, text: &str) -> String {
    let comment = exercise.comment();
    let code = text.lines().filter_map(|line| line.split(comment).next());
    code.flat_map(str::chars).filter(|&c| !c.is_whitespace() && c != ',').collect()
}

fn is_work(exercise: &Exercise, text: &str) -> bool {
    let written = essence(exercise, text);
    !written.is_empty() && written != essence(exercise, exercise.skeleton())
}

/// The files that `grade` would find in this zip or folder.
pub fn read_back(path: &Path) -> Result<Files> {
    let (root, mut zip) = Entry::open(path)?;
    let hand_in = HandIn::read(&[(root, None)], zip.as_mut(), &Choices::new());
    match hand_in.refused.iter().chain(hand_in.undecided.values()).next() {
        Some(trouble) => bail!("{} could not be graded. {trouble}", path.display()),
        None => Ok(hand_in.texts()),
    }
}
