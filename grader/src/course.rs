//! What the course is made of: assignments, their exercises, and each one's checks and mistakes.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use crate::checks;
use crate::embedded::{self, FUNCTIONS, SKELETONS, SOLUTIONS};
use crate::report::{Outcome, Verdict};
use crate::trial::{Check, Failure, Trial};

/// Every exercise, in the order that it is taught.
pub static EXERCISES: LazyLock<Vec<&Exercise>> = LazyLock::new(|| {
    let assignments =
        [checks::maze::EXERCISES, checks::dungeon::EXERCISES, checks::walker::EXERCISES];
    assignments.into_iter().flatten().collect()
});

/// One of the three pieces of work that are handed in.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    clap::ValueEnum,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Assignment {
    /// Read, solve, draw and carve mazes.
    Maze,
    /// Place rooms and join them.
    Dungeon,
    /// Walk through a map in first person.
    Walker,
}

impl Assignment {
    /// All three, in order.
    pub const ALL: [Assignment; 3] = [Self::Maze, Self::Dungeon, Self::Walker];

    /// Its name, which is also the name of its folder.
    pub fn name(self) -> &'static str {
        ["maze", "dungeon", "walker"][self as usize]
    }

    /// Its exercises, in order.
    pub fn exercises(self) -> Vec<&'static Exercise> {
        exercises_of(&[self])
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The exercises of these assignments, in order.
pub fn exercises_of(assignments: &[Assignment]) -> Vec<&'static Exercise> {
    EXERCISES.iter().copied().filter(|e| assignments.contains(&e.assignment())).collect()
}

/// The exercise with this id, such as `maze/solve`, or just `solve`.
pub fn find(id: &str) -> Result<&'static Exercise> {
    match EXERCISES.iter().find(|exercise| exercise.id == id || exercise.name() == id) {
        Some(exercise) => Ok(exercise),
        None => {
            let ids: Vec<_> = EXERCISES.iter().map(|exercise| exercise.id).collect();
            bail!("there is no exercise `{id}`. The exercises are {}", ids.join(", "))
        }
    }
}

/// One file for a student to write.
pub struct Exercise {
    /// The assignment and the file's name: `maze/solve`.
    pub id: &'static str,
    /// What to do, in a few words.
    pub title: &'static str,
    /// The chapter that teaches it: a file in `book/src`, without its `.md`.
    pub chapter: &'static str,
    /// Where to look, the idea, and nearly the code.
    pub hints: [&'static str; 3],
    /// Its hidden tests, easiest first.
    pub groups: &'static [Group],
    /// What learners get wrong in it.
    pub mistakes: &'static [Mistake],
}

/// Checks that earn their points together or not at all.
pub struct Group {
    /// What they check.
    pub name: &'static str,
    /// What they are worth.
    pub points: u32,
    /// Tries cases from the smallest up, and stops at the first that fails.
    pub run: fn(&mut Trial) -> Check,
}

/// A known way to go wrong.
pub struct Mistake {
    /// A few words for it, unique in the course.
    pub name: &'static str,
    /// How to make it: pieces of the solution, each with what to put in its place.
    pub edits: &'static [(&'static str, &'static str)],
    /// How to recognise it, if it can be told from the results.
    pub diagnosis: Option<Diagnosis>,
}

/// How to recognise a mistake, and what to say then.
pub struct Diagnosis {
    /// One sentence for the student.
    pub says: &'static str,
    /// The id of the heading, in the exercise's chapter, that explains it.
    pub section: &'static str,
    /// How the first failure ends when this is the mistake.
    pub outcome: Outcome,
    /// Given that failure, asks the student's code enough to be sure.
    pub fits: fn(&mut Trial, &Failure) -> Check<bool>,
}

impl Exercise {
    /// The assignment that it belongs to.
    pub fn assignment(&self) -> Assignment {
        let found = Assignment::ALL.into_iter().find(|a| self.id.starts_with(a.name()));
        found.expect("an id begins with its assignment")
    }

    /// The name of its file, without the extension.
    pub fn name(&self) -> &'static str {
        self.id.rsplit('/').next().unwrap_or(self.id)
    }

    /// Where its file is in a project: `src/maze/solve.rs`, or `objects/orb.txt`.
    pub fn path(&self) -> &'static str {
        static PATHS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
            let name = |path: &'static str| path.rsplit(['/', '.']).nth(1).unwrap_or_default();
            SKELETONS.iter().map(|&(path, _)| (name(path), path)).collect()
        });
        PATHS.get(self.name()).expect("an exercise has a solution")
    }

    /// The name of its file: `solve.rs`, or `orb.txt`.
    pub fn file_name(&self) -> &'static str {
        self.path().rsplit('/').next().unwrap_or_default()
    }

    /// Is it Rust, and not a model?
    pub fn is_code(&self) -> bool {
        self.path().ends_with(".rs")
    }

    /// What begins a comment in its file.
    pub fn comment(&self) -> &'static str {
        if self.is_code() { "//" } else { "#" }
    }

    /// The page of the book to read, given a verdict on it.
    pub fn page(&self, verdict: Option<&Verdict>) -> String {
        let mistake = verdict.and_then(|verdict| verdict.mistake.as_ref());
        mistake.map_or_else(|| format!("{}.html", self.chapter), |mistake| mistake.link.clone())
    }

    /// Its file as a student first gets it.
    pub fn skeleton(&self) -> &'static str {
        embedded::file(SKELETONS, self.path())
    }

    /// Its file, solved.
    pub fn solution(&self) -> &'static str {
        embedded::file(SOLUTIONS, self.path())
    }

    /// What it is worth.
    pub fn points(&self) -> u32 {
        self.groups.iter().map(|group| group.points).sum()
    }

    /// The functions that the student must write.
    pub(crate) fn functions(&self) -> impl Iterator<Item = &'static embedded::Function> {
        let path = self.path();
        FUNCTIONS.iter().filter(move |function| function.file == path)
    }

    /// Does it come before `other` in the course?
    pub fn precedes(&self, other: &Exercise) -> bool {
        EXERCISES.iter().take_while(|e| **e != other).any(|e| *e == self)
    }
}

impl PartialEq for Exercise {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Mistake {
    /// The text with this mistake made in it, if it has every piece to be replaced.
    pub fn made_in(&self, text: &str) -> Option<String> {
        let edit = |text: String, (old, new): &(&str, &str)| {
            text.contains(old).then(|| text.replacen(old, new, 1))
        };
        self.edits.iter().try_fold(text.into(), edit)
    }
}
