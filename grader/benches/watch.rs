//! From a save to its verdict: watch mode beside rustlings and `cargo test`, on the same exercise.

#![allow(dead_code, reason = "the tests use the rest of their helpers")]

#[path = "../tests/grader/pty.rs"]
mod pty;
#[path = "../tests/grader/student.rs"]
mod student;

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use mazewright_grader::course;
use pty::Terminal;
use student::{PROGRAM, Student};

const SAVES: usize = 9;

/// The exercise, wrong or right, and never the same twice.
fn hex(right: bool, save: usize) -> String {
    let text = course::find("maze/hex").unwrap().solution();
    let text = text.replace("let mut digit = 0;", &format!("let mut digit = {save} / 100;"));
    if right { text } else { text.replace("!= 0", "== 0") }
}

/// The median seconds to a failing verdict and to a passing one.
fn time(mut save_and_wait: impl FnMut(bool, usize)) -> [f64; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for save in 0..2 * SAVES {
        std::thread::sleep(Duration::from_millis(700));
        let start = Instant::now();
        save_and_wait(save % 2 == 1, save);
        times[save % 2].push(start.elapsed());
    }
    times.map(|mut times| times.select_nth_unstable(SAVES / 2).1.as_secs_f64())
}

fn ours() -> [f64; 2] {
    let student = Student::new();
    let mut terminal = Terminal::start(PROGRAM, &student.path(""), &[]);
    terminal.wait_for("not written yet");
    time(|right, save| {
        student.save("src/maze/hex.rs", hex(right, save));
        terminal.wait_for(if right { "maze/hex: passed" } else { "maze/hex: wrong answer" });
    })
}

fn cargo_test() -> [f64; 2] {
    let student = Student::new();
    let test =
        || Command::new(env!("CARGO")).args(["test", "hex"]).current_dir(student.path("")).output();
    test().unwrap();
    time(|right, save| {
        student.save("src/maze/hex.rs", hex(right, save));
        assert_eq!(test().unwrap().status.success(), right);
    })
}

/// Makes the exercise, with its example tests, into a rustlings course of its own.
fn rustlings() -> Option<[f64; 2]> {
    Command::new("rustlings").arg("--version").output().ok()?;
    let student = Student::new();
    let program = r#"bin = [{ name = "hex", path = "exercises/hex.rs" }]"#;
    student.save(
        "Cargo.toml",
        format!("{program}\n{}", student.read("Cargo.toml").replace("[lib]\ndoctest = false", "")),
    );
    student.save("info.toml", "format_version = 1\n[[exercises]]\nname = \"hex\"\nhint = \"\"");
    fs::remove_dir_all(student.path("src")).unwrap();
    fs::create_dir(student.path("exercises")).unwrap();
    let write = |right, save| {
        fs::write(
            student.path("exercises/hex.rs"),
            hex(right, save).replace("#[cfg(test)]", "fn main() {}\n#[cfg(test)]"),
        )
    };
    write(true, 99).unwrap();
    let mut terminal = Terminal::start("rustlings", &student.path(""), &[]);
    terminal.wait_for("Exercise done");
    Some(time(|right, save| {
        write(right, save).unwrap();
        terminal.wait_for(if right { "Exercise done" } else { "test result: FAILED" });
    }))
}

fn main() {
    let ours = ours();
    println!("{:24}{:>16}{:>16}", "save to verdict", "wrong", "right");
    for (name, times) in [
        ("mazewright watch", Some(ours)),
        ("cargo test", Some(cargo_test())),
        ("rustlings", rustlings()),
    ] {
        let cell =
            |times: [f64; 2], i: usize| format!("{:.3} s {:4.1}×", times[i], times[i] / ours[i]);
        match times {
            Some(times) => println!("{name:24}{:>16}{:>16}", cell(times, 0), cell(times, 1)),
            None => println!("{name:24}not measured: cargo install rustlings --version 6.5.0"),
        }
    }
}
