//! Which other files an exercise may need, judged by the words in it.
//!
//! A file can use another only by naming it, unless the other exports a macro or has an `impl`.
//! To reach into another assignment, it must name that too.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashSet};

use super::Files;
use crate::course::{EXERCISES, Exercise};

/// What the files of one submission need.
pub struct Needs<'a> {
    files: &'a Files,
    /// The words in each exercise's code, found when they are first wanted.
    words: BTreeMap<&'static str, OnceCell<HashSet<&'a str>>>,
    /// The files that can affect others without being named.
    pervasive: Vec<&'static Exercise>,
}

impl<'a> Needs<'a> {
    /// The needs of these files.
    pub fn new(files: &'a Files) -> Self {
        let reaches_out = |exercise: &&Exercise| {
            let text = files.get(exercise.id);
            text.is_some_and(|text| text.contains("macro_export") || text.contains("\nimpl"))
        };
        let words = code().map(|exercise| (exercise.id, OnceCell::new())).collect();
        Self { files, words, pervasive: code().filter(reaches_out).collect() }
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
            let is_mentioned = |name| used.iter().any(|e| self.words(e).contains(name));
            let is_new = |e: &&Exercise| {
                !used.contains(e) && is_mentioned(e.name()) && is_mentioned(e.assignment().name())
            };
            match code().find(is_new) {
                Some(new) => used.push(new),
                None => return used,
            }
        }
    }

    /// Its own assignment counts as named. So do the solution's words, since it may have to stand in.
    fn words(&self, exercise: &Exercise) -> &HashSet<&'a str> {
        self.words[exercise.id].get_or_init(|| {
            let theirs = self.files.get(exercise.id).map_or("", String::as_str);
            let lines = theirs.lines().chain(exercise.solution().lines());
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            let words =
                code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
            words.filter(|word| !word.is_empty()).chain([exercise.assignment().name()]).collect()
        })
    }
}

fn code() -> impl Iterator<Item = &'static Exercise> {
    EXERCISES.iter().copied().filter(|exercise| exercise.is_code())
}
