//! The hidden tests catch every mutant of a solution that changes what its documentation promises.
//!
//! The checks take the solutions for their oracle, so `cargo mutants` itself would mutate both
//! sides. Here it only lists the mutants, and each is handed in as a student's work.

use std::process::Command;

use mazewright_grader::course;
use mazewright_grader::engine::Settings;
use mazewright_grader::report::Outcome;
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::*;

/// Mutants that are right answers too: the exercise, the mutated code, and why.
const EQUIVALENT: &[[&str; 3]] = &[
    ["dungeon/generate", "number % 2 != 0", "either bend may go first"],
    ["walker/project", "from <= 0.0", "it differs only where a single point is in view"],
    ["walker/project", "to <= 0.0", "it differs only where a single point is in view"],
    ["walker/scene", "<= DARK.0", "a cell on the limit may go either way"],
    ["walker/scene", "(feet / DARK.0)", "it looks at more cells, and chooses the same"],
    ["walker/scene", "DARK.0) * CELL.0", "it looks at more cells, and chooses the same"],
    ["walker/slide", "position - Vec3", "it visits the same four corners"],
    ["walker/slide", "/ BODY.0", "the body reaches 1 foot"],
];

/// The mutated file, and the line on which the change begins.
fn mutated(mutant: &Value) -> (Version, String) {
    let file = mutant["file"].as_str().unwrap();
    let exercise = course::find(file.rsplit(['/', '\\', '.']).nth(1).unwrap()).unwrap();
    let mut text = exercise.solution().to_string();
    let [start, end] = ["start", "end"].map(|end| {
        let [line, column] =
            ["line", "column"].map(|key| mutant["span"][end][key].as_u64().unwrap() as usize - 1);
        let above: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
        (line, above + text[above..].char_indices().nth(column).unwrap().0)
    });
    text.replace_range(start.1..end.1, mutant["replacement"].as_str().unwrap());
    let line = text.lines().nth(start.0).unwrap().trim().to_string();
    ((exercise, text), line)
}

#[test]
#[ignore = "needs cargo-mutants, and takes a few minutes"]
fn every_mutant_is_caught_or_is_right() {
    let listing = Command::new(env!("CARGO"))
        .args(["mutants", "--list", "--json", "--package", "mazewright-solutions"])
        .args(["--file", "solutions/src/{maze,dungeon,walker}/*.rs"])
        .output()
        .unwrap();
    assert!(listing.status.success(), "{}", String::from_utf8_lossy(&listing.stderr));
    let mutants: Vec<Value> = serde_json::from_slice(&listing.stdout).unwrap();
    let (versions, lines): (Vec<_>, Vec<_>) = mutants.iter().map(mutated).unzip();
    let verdicts = judge_each(versions, &Settings { hurry: true, ..Settings::default() });

    let count = |outcome| verdicts.iter().filter(|verdict| verdict.outcome == outcome).count();
    let (all, unbuilt, passed) =
        (verdicts.len(), count(Outcome::CompileError), count(Outcome::Passed));
    println!(
        "{all} mutants: {unbuilt} do not compile, {} are caught, {passed} pass",
        all - unbuilt - passed
    );
    assert_eq!(count(Outcome::GraderError), 0);

    let survivors = verdicts.iter().zip(&lines).filter(|(verdict, _)| verdict.passed());
    let mut excuses = EQUIVALENT.to_vec();
    let unexcused = survivors.filter(|(verdict, line)| {
        let found =
            excuses.iter().position(|[id, code, _]| verdict.id == *id && line.contains(code));
        found.map(|n| excuses.remove(n)).is_none()
    });
    assert_eq!(Vec::from_iter(unexcused.map(|(v, line)| format!("{}: {line}", v.id))), [""; 0]);
    assert_eq!(excuses, [[""; 3]; 0], "these are caught, so they are not equivalent");
}
