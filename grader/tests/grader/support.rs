//! Submissions to test with, and a short way to judge them.

use std::sync::LazyLock;

use mazewright_grader::course::{self, EXERCISES, Exercise};
use mazewright_grader::engine::{Confinement, Engine, Files, Needs, Settings};
use mazewright_grader::items::items;
use mazewright_grader::report::{Report, Verdict};

pub static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Engine::new(Confinement::WherePossible).unwrap());

pub fn solutions() -> Files {
    EXERCISES.iter().map(|exercise| (exercise.id, exercise.solution().into())).collect()
}

pub fn skeletons() -> Files {
    EXERCISES.iter().map(|exercise| (exercise.id, exercise.skeleton().into())).collect()
}

/// Ways to change a submission.
pub trait Edit {
    /// Replaces a piece of a file, which must be there.
    fn edit(self, id: &str, old: &str, new: &str) -> Self;
    /// Puts statements at the top of a function.
    fn begin(self, id: &str, function: &str, statements: &str) -> Self;
    /// Adds items to the end of a file.
    fn add(self, id: &str, items: &str) -> Self;
}

impl Edit for Files {
    fn edit(mut self, id: &str, old: &str, new: &str) -> Self {
        let text = self.get_mut(id).unwrap();
        assert!(text.contains(old), "{id} has no {old:?}");
        *text = text.replacen(old, new, 1);
        self
    }

    fn begin(mut self, id: &str, function: &str, statements: &str) -> Self {
        let text = self.get_mut(id).unwrap();
        let item =
            items(text).into_iter().find(|item| item.keyword == "fn" && item.name == function);
        text.insert_str(item.unwrap().body.start, statements);
        self
    }

    fn add(mut self, id: &str, items: &str) -> Self {
        self.get_mut(id).unwrap().push_str(items);
        self
    }
}

pub fn judge(files: &Files, id: &str) -> Verdict {
    judge_with(files, id, &Settings::default())
}

pub fn judge_with(files: &Files, id: &str, settings: &Settings) -> Verdict {
    ENGINE.check(files, &[course::find(id).unwrap()], settings).unwrap().exercises.remove(0)
}

/// One exercise's file, written some other way.
pub type Version = (&'static Exercise, String);

/// A solution with new bodies for some of its functions, which may use anything in the library.
pub fn rewritten(id: &str, bodies: &[(&str, &str)]) -> Version {
    let exercise = course::find(id).unwrap();
    let rewrite = |files: Files, (function, body): &(&str, &str)| {
        files.begin(exercise.id, function, &format!("use mazewright::*; return {{ {body} }};"))
    };
    (exercise, bodies.iter().fold(solutions(), rewrite).remove(exercise.id).unwrap())
}

/// The verdict on each version, among the solutions. Those that do not use one another share a build.
pub fn judge_each(versions: Vec<Version>, settings: &Settings) -> Vec<Verdict> {
    let sound = solutions();
    let needs = Needs::new(&sound);
    let uses = Vec::from_iter(versions.iter().map(|(exercise, _)| needs.of(&[exercise])));
    let meets =
        |a: usize, b: usize| uses[a].contains(&versions[b].0) || versions[a].0 == versions[b].0;
    let mut batches: Vec<Vec<usize>> = Vec::new();
    for new in 0..versions.len() {
        match batches
            .iter_mut()
            .find(|batch| batch.iter().all(|&n| !meets(n, new) && !meets(new, n)))
        {
            Some(batch) => batch.push(new),
            None => batches.push(vec![new]),
        }
    }
    let mut verdicts = std::collections::BTreeMap::new();
    for batch in batches {
        let mut files = sound.clone();
        files.extend(batch.iter().map(|&n| (versions[n].0.id, versions[n].1.clone())));
        let exercises = Vec::from_iter(batch.iter().map(|&n| versions[n].0));
        let report = ENGINE.check(&files, &exercises, settings).unwrap();
        verdicts.extend(batch.into_iter().zip(report.exercises));
    }
    verdicts.into_values().collect()
}

pub fn judge_all(files: &Files) -> Report {
    ENGINE.check(files, &EXERCISES, &Settings::default()).unwrap()
}

pub fn judge_maze(files: &Files) -> Report {
    ENGINE.check(files, &course::Assignment::Maze.exercises(), &Settings::default()).unwrap()
}

/// The verdicts that are not passes.
pub fn failures(report: &Report) -> Vec<&Verdict> {
    report.exercises.iter().filter(|verdict| !verdict.passed()).collect()
}

/// The one verdict that is not a pass.
#[track_caller]
pub fn only_failure(report: &Report, id: &str) -> Verdict {
    let failures = failures(report);
    assert!(failures.len() == 1 && failures[0].id == id, "only {id} should fail: {failures:#?}");
    failures[0].clone()
}

/// Settings under which the cases are not the usual ones.
pub fn seeded(seed: u32) -> Settings {
    Settings { seed: seed.to_string(), hurry: true, ..Settings::default() }
}

/// How many processes are working in this folder or below it. Only Linux can tell.
pub fn processes_in(folder: &std::path::Path) -> usize {
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let folders = processes.filter_map(|process| process.path().join("cwd").read_link().ok());
    folders.filter(|cwd| cwd.starts_with(folder)).count()
}
