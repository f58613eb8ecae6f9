//! The course file: what counts, for how much, and what students are told.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use mazewright::{files, read_maze};
use mazewright_solutions::walker::read_map::read_map;
use serde::{Deserialize, Serialize};

use super::adjustments::Item;
use super::late::{Penalty, instant};
use super::{join, number};
use crate::course::{self, Assignment, Exercise, exercises_of};
use crate::engine::{Engine, Settings};
use crate::terminal;
use crate::trial::Extras;

/// The keys of a course file.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub title: Option<String>,
    pub assignments: Vec<Assignment>,
    pub seed: Option<Seed>,
    pub feedback: Feedback,
    /// The address at which students read the book.
    pub book: Option<String>,
    /// What an exercise is worth, where that is not the usual.
    pub points: BTreeMap<String, f64>,
    /// The items that a person marks, and what each is worth.
    pub manual: BTreeMap<String, f64>,
    pub late: Penalty,
    pub limits: Limits,
    pub extras: Inputs,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(untagged, expecting = "the seed must be text in quotes, or a whole number")]
pub enum Seed {
    Text(String),
    Number(i64),
}

/// How much a student is told of a failure.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Feedback {
    /// Outcomes and points.
    Score,
    /// Also the groups of checks, a recognised mistake, and what the compiler said.
    Hint,
    /// Also a failing case.
    #[default]
    Case,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub seconds: Option<f64>,
}

/// Paths in the course file, and the text of those files once it has been read.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Inputs {
    pub mazes: Vec<String>,
    pub maps: Vec<String>,
}

impl Rules {
    /// Reads a course file, if there is one. Assignments from the command line come before its own.
    pub fn read(path: Option<&Path>, assignments: &[Assignment]) -> Result<Self> {
        let read = |path: &Path| {
            let text = files::read(path, 1).map_err(|error| anyhow!(error))?;
            Self::parse(&text, path).with_context(|| format!("in {}", path.display()))
        };
        let mut rules = path.map_or_else(|| Ok(Self::default()), read)?;
        if !assignments.is_empty() {
            rules.assignments = assignments.into();
        }
        rules.assignments.sort();
        rules.assignments.dedup();
        Ok(rules)
    }

    fn parse(text: &str, path: &Path) -> Result<Self> {
        let mut rules: Self = toml::from_str(text)?;
        for (name, points) in std::mem::take(&mut rules.points) {
            let id = course::find(&name).context("under [points]")?.id;
            ensure!(rules.points.insert(id.into(), points).is_none(), "{id} has points twice");
        }
        for (name, points) in rules.points.iter().chain(&rules.manual) {
            ensure!((0.0..=1e6).contains(points), "`{name}` cannot be worth {points} points");
        }
        for name in rules.manual.keys() {
            let is_free = Item::parse(name, &rules) == Some(Item::Manual(name.clone()));
            ensure!(is_free, "`{name}` under [manual] means something else too. Rename it");
        }
        let Penalty { percent, percent_per_day, due } = rules.late;
        ensure!(
            [percent, percent_per_day].iter().all(|percent| (0.0..=100.0).contains(percent)),
            "a late penalty is a percentage, from 0 to 100"
        );
        ensure!(
            due.is_none_or(|due| instant(&due.to_string()).is_some()),
            "`due` needs a time and a zone, as in 2027-02-05T23:59:00-06:00"
        );
        let seconds = rules.limits.seconds;
        ensure!(seconds.is_none_or(|s| (0.1..=30.0).contains(&s)), "`seconds` is from 0.1 to 30");
        ensure!(
            rules
                .book
                .iter()
                .all(|book| book.starts_with("http://") || book.starts_with("https://")),
            "`book` is an address that begins with https:// or http://"
        );
        ensure!(rules.seed().is_none_or(|seed| !seed.is_empty()), "`seed` is empty");

        let load = |name: &mut String, check: fn(&str) -> Option<mazewright::ReadError>| {
            let file: PathBuf = path.with_file_name(&name);
            *name = files::read(&file, 1).map_err(|error| anyhow!(error))?;
            check(name).map_or(Ok(()), |error| Err(anyhow!(error.in_file(file.display()))))
        };
        rules.extras.mazes.iter_mut().try_for_each(|maze| load(maze, |t| read_maze(t).err()))?;
        rules.extras.maps.iter_mut().try_for_each(|map| load(map, |t| read_map(t).err()))?;
        Ok(rules)
    }

    pub fn seed(&self) -> Option<String> {
        self.seed.as_ref().map(|seed| match seed {
            Seed::Text(text) => text.clone(),
            Seed::Number(number) => number.to_string(),
        })
    }

    pub fn exercises(&self) -> Vec<&'static Exercise> {
        exercises_of(&self.assignments)
    }

    pub fn worth(&self, exercise: &Exercise) -> f64 {
        self.points.get(exercise.id).copied().unwrap_or(exercise.points().into())
    }

    pub fn max_score(&self) -> f64 {
        let exercises = self.exercises().into_iter().map(|exercise| self.worth(exercise));
        super::round(exercises.chain(self.manual.values().copied()).sum())
    }

    pub fn title(&self) -> String {
        let plural = if self.assignments.len() == 1 { "" } else { "s" };
        let usual = || format!("The {} assignment{plural}", join(&self.assignments, " and "));
        self.title.clone().unwrap_or_else(usual)
    }

    /// What is graded, in a line.
    pub fn summary(&self) -> String {
        let manual = self.manual.keys().map(|name| format!(", {name} (marked by a person)"));
        format!(
            "{}: {} exercises{}, {} points",
            join(&self.assignments, ", "),
            self.exercises().len(),
            join(manual, ""),
            number(self.max_score())
        )
    }

    pub fn book_link(&self, page: &str) -> String {
        let own = self.book.as_ref().map(|book| format!("{}/{page}", book.trim_end_matches('/')));
        own.unwrap_or_else(|| terminal::book_link(page))
    }

    pub fn settings(&self) -> Result<Settings> {
        let mazes = self.extras.mazes.iter().map(|text| read_maze(text));
        let usual = Settings::default();
        Ok(Settings {
            seed: self.seed().context("there is no seed")?,
            extras: Extras {
                mazes: mazes.collect::<Result<_, _>>()?,
                maps: self.extras.maps.clone(),
            },
            seconds: self.limits.seconds.unwrap_or(usual.seconds),
            ..usual
        })
    }

    /// Makes sure that full marks can be had: on this machine, with these limits and inputs.
    pub fn try_on_solutions(&self, engine: &Engine) -> Result<()> {
        let solutions = course::EXERCISES.iter().map(|e| (e.id, e.solution().into())).collect();
        for verdict in engine.check(&solutions, &self.exercises(), &self.settings()?)?.exercises {
            ensure!(
                verdict.passed(),
                "the course's own solution fails {}, so nobody was graded: {}\n\
                 Raise `seconds` under [limits], or use smaller [extras].",
                verdict.id,
                verdict.message
            );
        }
        Ok(())
    }
}

/// A seed that nobody can guess. The hasher's keys come from the operating system.
pub fn fresh_seed() -> String {
    let hasher = RandomState::new();
    format!("{:016x}{:016x}", hasher.hash_one(0), hasher.hash_one(1))
}
