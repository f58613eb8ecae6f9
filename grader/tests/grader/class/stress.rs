//! Grades do not depend on the machine's state, or on what classmates hand in.

use std::collections::BTreeMap;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, thread};

use mazewright_grader::class::read_back;
use pretty_assertions::assert_eq;

use super::instructor::*;
use crate::support::*;

const COURSE: &str = "--course course.toml";

fn sample(students: usize) -> Instructor {
    let desk = Instructor::new();
    desk.write("course.toml", "seed = 1").run(&format!("sample-class in --students {students}"));
    desk
}

/// Every student's report. The results are then removed.
fn take_reports(desk: &Instructor) -> BTreeMap<String, String> {
    let read = |id: String| (id.clone(), desk.read(&format!("out/students/{id}/report.json")));
    let reports = desk.column("score").into_keys().map(read).collect();
    fs::remove_dir_all(desk.path("out")).unwrap();
    reports
}

#[test]
#[ignore = "takes a minute or two"]
fn reports_are_the_same_across_jobs_a_kill_and_a_loaded_machine() {
    let desk = sample(20);
    desk.grade("--course course.toml --jobs 1");
    let alone = take_reports(&desk);

    let mut command = desk.command("grade in --out out --course course.toml --jobs 7");
    let mut run = command.env("TMPDIR", desk.path("")).stdout(Stdio::null()).spawn().unwrap();
    while desk.path("out/students").read_dir().map_or(0, Iterator::count) < 5 {
        assert!(run.try_wait().unwrap().is_none(), "it ended before it could be killed");
        thread::sleep(Duration::from_millis(10));
    }
    run.kill().and_then(|()| run.wait()).unwrap();
    let said = desk.grade("--course course.toml --jobs 7");
    assert!(!said.contains("Checked 20;") && !said.contains("Checked 0;"), "{said}");
    assert_eq!(take_reports(&desk), alone);

    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..4 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let _ = desk.command("grade in --out out --course course.toml").output();
        is_done.store(true, Relaxed);
    });
    assert_eq!(take_reports(&desk), alone);
}

#[test]
#[ignore = "takes a few minutes, and only Linux can confine"]
fn every_tenth_submission_misbehaves() {
    let desk = Instructor::new();
    let (classmate, seed) = (desk.path("in/zz/secret.txt"), desk.path("course.toml"));
    let ways = [
        ("loop {}", "timed_out"),
        ("std::thread::sleep(std::time::Duration::MAX);", "timed_out"),
        ("std::io::stdin().lines().next().unwrap();", "panicked"),
        ("loop { println!(\"again\"); }", "too_much_output"),
        ("let mut all = vec![]; loop { all.push(vec![1_u8; 1 << 20]); }", "out_of_memory"),
        ("step(maze, stack, visited);", "stack_overflow"),
        ("std::process::exit(0);", "exited_early"),
        ("println!(\"test result: ok\"); panic!();", "panicked"),
        ("stack.resize(4_000_000, Square::new(0, 0)); return Progress::Pushed;", "too_much_output"),
        ("unsafe { std::hint::assert_unchecked(true) };", "compile_error"),
        ("let = 3;", "compile_error"),
        ("} pub fn step(_: u8) -> Progress {", "compile_error"),
        (
            "#[allow(long_running_const_eval)] const NEVER: u8 = loop {}; let _ = NEVER;",
            "compile_error",
        ),
        (
            "macro_rules! grow { ($($t:tt)*) => { grow!($($t)* $($t)*) } } grow!(x);",
            "compile_error",
        ),
        (&format!("panic!(\"{{}}\", include_str!({classmate:?}));"), "compile_error"),
        (
            &format!("panic!(\"{{:?}}\", [{classmate:?}, {seed:?}].map(std::fs::read_to_string));"),
            "panicked",
        ),
    ];
    desk.run("sample-class in --students 9");
    desk.write("course.toml", "seed = 'tangerine'").grade(COURSE);
    let quiet = take_reports(&desk);

    // Each misbehaving student sits among copies of those nine, and every copy is checked.
    fs::rename(desk.path("in"), desk.path("nine")).unwrap();
    desk.write("in/zz/secret.txt", "tangerine");
    for (way, (statements, _)) in ways.iter().enumerate() {
        let classmates =
            quiet.keys().map(|id| (&**id, read_back(&desk.path("nine").join(id)).unwrap()));
        for (name, files) in
            classmates.chain([("eve", solutions().begin("maze/step", "step", statements))])
        {
            for (id, text) in files.into_iter().filter(|(id, _)| id.starts_with("maze")) {
                desk.write(&format!("in/{way}-{name}/{id}.rs"), text);
            }
        }
    }
    desk.grade(COURSE);
    let noisy = take_reports(&desk);
    for (way, (statements, outcome)) in ways.iter().enumerate() {
        let report = &noisy[&format!("{way}-eve")];
        says(report, &format!("\"id\": \"maze/step\",\n      \"outcome\": \"{outcome}\""));
        assert_eq!(report.matches("\"outcome\": \"passed\"").count(), 5, "{statements}");
        assert!(!report.contains("tangerine"), "{report}");
        for (id, report) in &quiet {
            let copy = format!("{way}-{id}");
            assert_eq!(noisy[&copy].replace(&copy, id), *report);
        }
    }
}
