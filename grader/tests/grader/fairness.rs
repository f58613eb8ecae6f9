//! One file's fault is never charged to another.

use mazewright_grader::engine::Files;
use mazewright_grader::report::Outcome::*;
use pretty_assertions::assert_eq;

use crate::support::*;

/// The student keeps a helper in `hex.rs`, which calls their own `decode`, and uses it in `neighbours.rs`.
fn sharing_a_helper() -> Files {
    solutions()
        .add(
            "maze/hex",
            "\npub fn is_open(digit: u8, side: Side) -> bool {\n    !decode(digit).has(side)\n}\n",
        )
        .edit("maze/neighbours", "!walls.has(side)", "super::hex::is_open(maze[square], side)")
}

#[test]
fn a_bug_in_an_earlier_exercise_costs_only_that_one() {
    let report =
        judge_maze(&sharing_a_helper().begin("maze/hex", "decode", "let digit = 15 - digit;"));
    assert_eq!(only_failure(&report, "maze/hex").outcome, WrongAnswer);
    let solve = report.exercises.iter().find(|verdict| verdict.id == "maze/solve").unwrap();
    assert_eq!(solve.assumed, ["maze/hex"]);
}

#[test]
fn a_shared_helper_survives_whatever_breaks_the_rest_of_its_file() {
    for breakage in ["todo!();", "let x: u8 = \"text\";", "let = ;", "{", "}"] {
        only_failure(
            &judge_maze(&sharing_a_helper().begin("maze/hex", "encode", breakage)),
            "maze/hex",
        );
    }
    only_failure(
        &judge_maze(&sharing_a_helper().add("maze/hex", "fn other() -> u8 { true }")),
        "maze/hex",
    );
}

#[test]
fn one_exercise_alone_is_judged_as_it_is_among_the_rest() {
    let files = sharing_a_helper().begin("maze/hex", "decode", "todo!();");
    let whole = judge_maze(&files);
    assert_eq!(
        Some(&judge(&files, "maze/solve")),
        whole.exercises.iter().find(|v| v.id == "maze/solve")
    );
}

#[test]
fn an_exercise_with_a_bug_of_its_own_still_fails() {
    let files = solutions().begin("maze/hex", "decode", "todo!();").edit(
        "maze/solve",
        "Some(stack)",
        "Some(stack.split_off(1))",
    );
    let verdict = judge(&files, "maze/solve");
    assert_eq!(verdict.mistake.unwrap().name, "start left off the path");
}

#[test]
fn several_broken_files_are_all_found() {
    let files = solutions().begin("maze/draw", "draw", "let = ;").begin(
        "maze/carve",
        "carve",
        "let x: u8 = true;",
    );
    let report = judge_maze(&files);
    let failed: Vec<_> =
        failures(&report).iter().map(|verdict| (verdict.id.as_str(), verdict.outcome)).collect();
    assert_eq!(failed, [("maze/draw", CompileError), ("maze/carve", CompileError)]);
}

#[test]
fn files_that_clash_only_with_each_other_both_pass() {
    let exported = "#[macro_export] macro_rules! twice { () => {} }";
    let report = judge_maze(&solutions().add("maze/hex", exported).add("maze/step", exported));
    assert!(failures(&report).is_empty(), "{report:#?}");
}

#[test]
fn a_stand_in_can_be_called_but_not_read() {
    let spy = "print!(\"{}{}\", include_str!(\"step.rs\"), include_str!(\"neighbours.rs\").len());
               assert!(std::env::current_exe().and_then(std::fs::read).is_err() || !cfg!(target_os = \"linux\"));
               step(maze, &mut vec![], &mut Grid::new(1, 1, false)); return None;";
    let mut files = solutions().begin("maze/solve", "solve", spy);
    files.insert("maze/step", skeletons()["maze/step"].clone());
    let verdict = judge(&files, "maze/solve");
    assert_eq!(
        (verdict.outcome, &verdict.assumed[..]),
        (WrongAnswer, &["maze/step".to_string()][..])
    );
    assert!(
        verdict.printed.contains("use mazewright") && !verdict.printed.contains("stack.push"),
        "{}",
        verdict.printed
    );
}

#[test]
fn no_exercise_can_call_its_own_solution_or_a_later_one() {
    let mut files = solutions().begin("maze/hex", "decode", "todo!();");
    files.insert("maze/solve", skeletons()["maze/solve"].clone());
    let borrows_ahead = files.clone().begin("maze/step", "step", "super::solve::solve(maze);");
    assert_eq!(judge(&borrows_ahead, "maze/step").outcome, NotWritten);
    for path in ["super::step_stand_in::step", "mazewright_solutions::maze::step::step"] {
        let verdict = judge(
            &files.clone().begin(
                "maze/step",
                "step",
                &format!("return {path}(maze, stack, visited);"),
            ),
            "maze/step",
        );
        assert_eq!(verdict.outcome, CompileError);
    }
}

#[test]
fn an_earlier_exercise_that_is_right_but_slow_costs_nothing() {
    let by_cells = "let cells = |r: Rect| -> std::collections::HashSet<_> {
            (r.x..r.right()).flat_map(|x| (r.y..r.bottom()).map(move |y| (x, y))).collect()
        };
        return !cells(a).is_disjoint(&cells(b));";
    let verdict = judge(&solutions().begin("dungeon/overlap", "overlaps", by_cells), "generate");
    assert!(
        verdict.passed() && verdict.assumed.contains(&"dungeon/overlap".into()),
        "{verdict:#?}"
    );
}

#[test]
fn an_exercise_that_cannot_use_the_stand_in_spoils_it_for_no_other() {
    let files = solutions()
        .edit(
            "maze/hex",
            "decode(digit: u8) -> Walls {",
            "decode(digit: impl Into<u8>) -> Walls { let digit = 15 - digit.into();",
        )
        .begin("maze/carve", "carve", "decode(true);");
    let report = judge_maze(&files);
    assert_eq!(
        Vec::from_iter(failures(&report).iter().map(|v| &*v.id)),
        ["maze/hex", "maze/carve"]
    );
}

#[test]
fn another_assignment_is_assumed_only_by_those_that_use_it() {
    let mut files = solutions().begin("walker/slide", "slide", "return from + step;");
    files.retain(|id, _| id.starts_with("walker/"));
    assert_eq!(judge(&files, "slide").assumed, [""; 0]);

    let passed_on = files.add("walker/layout", "pub use crate::maze::*;").begin(
        "walker/clock",
        "ticks",
        "super::layout::hex::decode(0);",
    );
    let verdict = judge(&passed_on, "clock");
    assert_eq!((verdict.outcome, verdict.assumed), (Passed, vec!["maze/hex".to_string()]));
}
