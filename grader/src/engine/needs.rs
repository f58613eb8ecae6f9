//! Which other files an exercise may need, judged by the words in it.
//!
//! A file can use another only by naming it, unless the other exports a macro or has an `impl`.
//! To reach into another assignment, it must name that too.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::Files;
use crate::course::{EXERCISES, Exercise};

/// The names of exercises and assignments that each exercise's code mentions.
pub struct Needs {
    mentions: BTreeMap<&'static str, BTreeSet<&'static str>>,
    /// The files that can affect others without being named.
    pervasive: Vec<&'static Exercise>,
}

impl Needs {
    /// Reads the files. The solutions' needs count too, since they may have to stand in.
    pub fn new(files: &Files) -> Self {
        let text = |exercise: &Exercise| files.get(exercise.id).map_or("", String::as_str);
        let names = HashSet::<_>::from_iter(code().flat_map(|e| [e.name(), e.assignment().name()]));
        let mentions = |exercise: &Exercise| {
            let lines = text(exercise).lines().chain(exercise.solution().lines());
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            let words =
                code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
            let found =
                words.filter(|word| !word.is_empty()).filter_map(|word| names.get(word).copied());
            found.chain([exercise.assignment().name()]).collect()
        };
        let reaches_out =
            |e: &&Exercise| text(e).contains("macro_export") || text(e).contains("\nimpl");
        Self {
            mentions: code().map(|exercise| (exercise.id, mentions(exercise))).collect(),
            pervasive: code().filter(reaches_out).collect(),
        }
    }

    /// These exercises, and all whose files they may need, in the course's order.
    pub fn of(&self, exercises: &[&'static Exercise]) -> Vec<&'static Exercise> {
        let wanted = exercises.iter().filter(|exercise| exercise.is_code());
        let used = Vec::from_iter(wanted.flat_map(|exercise| self.of_one(exercise)));
        code().filter(|exercise| used.contains(exercise)).collect()
    }

    fn of_one(&self, exercise: &'static Exercise) -> Vec<&'static Exercise> {
        let mut used = [&self.pervasive[..], &[exercise]].concat();
        loop {
            let is_mentioned = |name| used.iter().any(|e| self.mentions[e.id].contains(name));
            let is_new = |e: &&Exercise| {
                !used.contains(e) && is_mentioned(e.name()) && is_mentioned(e.assignment().name())
            };
            match code().find(is_new) {
                Some(new) => used.push(new),
                None => return used,
            }
        }
    }
}

fn code() -> impl Iterator<Item = &'static Exercise> {
    EXERCISES.iter().copied().filter(|exercise| exercise.is_code())
}
