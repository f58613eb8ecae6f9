//! Code that misbehaves gets the right outcome, costs only its own exercise,
//! and leaves no process or file behind.

use mazewright_grader::course::Assignment;
use mazewright_grader::engine::{Files, Settings};
use mazewright_grader::report::Outcome::{self, *};
use mazewright_grader::report::Verdict;
use pretty_assertions::assert_eq;

use crate::support::*;

/// Checks the whole assignment. `maze/step` is the victim, and `maze/solve` calls it.
#[track_caller]
fn costs_only_step(files: Files, outcome: Outcome) -> Verdict {
    let (scratch, mut engine) = (tempfile::tempdir().unwrap(), ENGINE.clone());
    engine.scratch = scratch.path().into();
    let settings = Settings { hurry: true, ..Settings::default() };
    let report = engine.check(&files, &Assignment::Maze.exercises(), &settings).unwrap();
    assert_eq!((processes_in(scratch.path()), scratch.path().read_dir().unwrap().count()), (0, 0));
    let verdict = only_failure(&report, "maze/step");
    assert_eq!((verdict.outcome, verdict.score), (outcome, Some(0.0)), "{verdict:#?}");
    verdict
}

fn step_begins(statements: &str) -> Files {
    solutions().begin("maze/step", "step", statements)
}

/// The place of the line in the file that holds this text.
fn place(files: &Files, text: &str) -> Option<String> {
    Some(format!(
        "src/maze/step.rs:{}",
        files["maze/step"].lines().position(|line| line.contains(text))? + 1
    ))
}

#[test]
fn an_endless_loop() {
    costs_only_step(step_begins("loop {}"), TimedOut);
}

#[test]
fn sleeping() {
    costs_only_step(
        step_begins("std::thread::sleep(std::time::Duration::from_secs(3600));"),
        TimedOut,
    );
}

#[test]
fn reading_standard_input_finds_it_empty() {
    let reads = "assert_eq!(std::io::stdin().read_line(&mut String::new()).unwrap(), 0);";
    assert!(failures(&judge_maze(&step_begins(reads))).is_empty());
    costs_only_step(step_begins("std::io::stdin().lines().next().unwrap();"), Panicked);
}

#[test]
fn endless_printing() {
    let verdict = costs_only_step(step_begins("loop { println!(\"again\"); }"), TooMuchOutput);
    assert!(verdict.printed.starts_with("again\nagain\n") && verdict.printed.len() < 1000);
}

#[test]
fn endless_allocation() {
    costs_only_step(
        step_begins("let mut all = vec![]; loop { all.push(vec![1_u8; 1 << 20]); }"),
        OutOfMemory,
    );
}

#[test]
fn endless_recursion() {
    costs_only_step(step_begins("step(maze, stack, visited);"), StackOverflow);
}

#[test]
fn exiting_with_success() {
    costs_only_step(step_begins("std::process::exit(0);"), ExitedEarly);
}

#[test]
fn printing_a_fake_success() {
    let fake = r##"println!(r#"{{"outcome": "passed"}} test result: ok"#); print!("\x1b[2J"); return Progress::NoPath;"##;
    let verdict = costs_only_step(step_begins(fake), WrongAnswer);
    assert_eq!(verdict.printed, "{\"outcome\": \"passed\"} test result: ok\n\u{FFFD}[2J");
}

#[test]
fn an_enormous_return_value() {
    costs_only_step(
        step_begins("stack.resize(4_000_000, Square::new(0, 0)); return Progress::Pushed;"),
        TooMuchOutput,
    );
}

#[test]
fn a_panic_points_at_the_students_line_even_from_inside_the_library() {
    let files = step_begins("\n\nprintln!(\"here\");\nvisited[Square::new(99, 0)] = true;\n");
    let verdict = costs_only_step(files.clone(), Panicked);
    assert_eq!((verdict.place, verdict.printed.as_str()), (place(&files, "(99, 0)"), "here"));
    assert!(verdict.message.contains("square (99, 0) is off the grid"), "{}", verdict.message);
    assert!(verdict.exhibits[0].text.contains('+'), "the maze is drawn");
}

#[test]
fn unsafe_code_even_if_allowed() {
    let unsafety = "#[allow(unsafe_code)] unsafe { std::hint::assert_unchecked(true) };";
    assert!(costs_only_step(step_begins(unsafety), CompileError).message.contains("unsafe"));
    costs_only_step(
        solutions().add("maze/step", "#[unsafe(no_mangle)] pub fn getpid() {}"),
        CompileError,
    );
}

#[test]
fn a_syntax_error() {
    let files = step_begins("\nlet = 3;\n");
    assert_eq!(costs_only_step(files.clone(), CompileError).place, place(&files, "let = 3"));
    costs_only_step(step_begins("{"), CompileError);
    costs_only_step(step_begins("\""), CompileError);
}

#[test]
fn a_changed_signature_gets_two_lines() {
    let files = solutions().edit(
        "maze/step",
        "pub fn step(maze: &Maze,",
        "pub fn step(maze: &Maze, _: u8,",
    );
    let verdict = costs_only_step(files.clone(), CompileError);
    assert_eq!(verdict.place, place(&files, "pub fn step"));
    assert_eq!(
        verdict.message,
        "needed: pub fn step(maze: &Maze, stack: &mut Vec<Square>, visited: &mut Grid<bool>) -> Progress\n\
         found:  pub fn step(maze: &Maze, _: u8, stack: &mut Vec<Square>, visited: &mut Grid<bool>) -> Progress"
    );
    let renamed = costs_only_step(
        solutions().edit("maze/step", "pub fn step", "pub fn stride"),
        CompileError,
    );
    assert!(renamed.message.ends_with("found:  no function named `step`"), "{}", renamed.message);
}

#[test]
fn a_missing_file() {
    let mut files = solutions();
    files.remove("maze/step");
    costs_only_step(files, MissingFile);
}

#[test]
fn a_file_that_is_too_long() {
    costs_only_step(solutions().add("maze/step", &"\n".repeat(300_000)), CompileError);
}

#[test]
fn nesting_that_overflows_the_compiler() {
    costs_only_step(
        step_begins(&format!("{}{};", "(".repeat(100_000), ")".repeat(100_000))),
        CompileError,
    );
}

#[test]
fn a_constant_that_never_finishes() {
    let constant = "#[allow(long_running_const_eval)] pub const NEVER: u8 = loop {};";
    assert!(
        costs_only_step(solutions().add("maze/step", constant), CompileError)
            .message
            .contains("in time")
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only on Linux is the compiler's memory limited")]
fn a_macro_that_never_finishes() {
    let doubling = "macro_rules! grow { ($($t:tt)*) => { grow!($($t)* $($t)*); } }\ngrow!(x);";
    costs_only_step(solutions().add("maze/step", doubling), CompileError);
}
