//! What grading costs: beside `cargo test`, and as a class grows.
//!
//! `cargo bench --bench class -- [cost] [growth] [ASSIGNMENT]... [STUDENTS]`.
//! Growth grades the maze, and also for ten times as many.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use mazewright_grader::class::read_back;
use mazewright_grader::course::Assignment;

/// How many of the submissions are also given to Cargo.
const SAMPLE: usize = 20;

fn main() {
    if !cfg!(target_os = "linux") {
        return println!("Grading a class is measured only on Linux.");
    }
    let arguments: Vec<String> = env::args().skip(1).collect();
    let students = arguments.iter().find_map(|word| word.parse().ok()).unwrap_or(200);
    let [cost, growth] = ["cost", "growth"].map(|part| arguments.iter().any(|word| word == part));
    let folder = tempfile::tempdir().unwrap();
    env::set_current_dir(&folder).unwrap();
    grade(&class("warm", 1, Assignment::Maze));
    if cost || !growth {
        let is_named = |assignment: &Assignment| arguments.contains(&assignment.to_string());
        let is_wanted = |a: &Assignment| is_named(a) || !Assignment::ALL.iter().any(is_named);
        for assignment in Assignment::ALL.into_iter().filter(is_wanted) {
            fs::create_dir(assignment.name()).unwrap();
            env::set_current_dir(assignment.name()).unwrap();
            beside_cargo(students, assignment);
            env::set_current_dir(&folder).unwrap();
        }
    }
    if growth || !cost {
        println!("\n{:>8} {:>9} {:>9} {:>14}", "students", "CPU s", "wall s", "grader's MB");
        let [small, large] = [students, 10 * students].map(|students| {
            let cost = grade(&class(&format!("class-{students}"), students, Assignment::Maze));
            println!("{students:8} {:9.1} {:9.1} {:14.1}", cost.cpu, cost.wall, cost.megabytes);
            cost
        });
        println!("{:>8} {:9.2} {:9.2}", "ratio", large.cpu / small.cpu, large.wall / small.wall);
    }
}

fn beside_cargo(students: usize, assignment: Assignment) {
    let mixed = grade(&class("mixed", students * 2, assignment)).cpu / (students * 2) as f64;
    let finishing = those_with(&["passed", "wrong_answer"], "mixed", students);
    // A wrong answer can send a later exercise's example round for ever, and Cargo would wait.
    let sample = those_with(&["passed"], "mixed", SAMPLE);
    fs::create_dir("finishing").unwrap();
    for name in &finishing {
        fs::rename(Path::new("mixed").join(name), Path::new("finishing").join(name)).unwrap();
    }
    let graded = grade("finishing").cpu / finishing.len() as f64;

    measure(&mut mazewright(&format!("init project --assignment {assignment}")));
    let cargo = || {
        let mut cargo = Command::new(env!("CARGO"));
        measure(cargo.arg("test").current_dir("project").env_remove("CARGO_TARGET_DIR"))
    };
    cargo();
    let [mut tested, mut checked] = [0.0; 2];
    for name in &sample {
        let files = read_back(&Path::new("finishing").join(name)).unwrap();
        for exercise in assignment.exercises() {
            fs::write(Path::new("project").join(exercise.path()), &files[exercise.id]).unwrap();
        }
        let cost = cargo();
        assert!(cost.succeeded);
        tested += cost.cpu / sample.len() as f64;
        checked += type_check() / sample.len() as f64;
    }

    println!(
        "\n{:52} {:>6} {:>14}",
        format!("for each {assignment} submission"),
        "CPU s",
        "of cargo test"
    );
    for (what, cpu) in [
        ("cargo test, warm and incremental".into(), tested),
        (format!("grade, {} that compile and finish", finishing.len()), graded),
        (format!("grade, a mixed class of {}", students * 2), mixed),
        ("rustc, type check only".into(), checked),
    ] {
        println!("{what:52} {cpu:6.3} {:14.2}", cpu / tested);
    }
}

/// The first students of a graded class whose every exercise has one of these outcomes.
fn those_with(allowed: &[&str], class: &str, most: usize) -> Vec<String> {
    let finishes = |name: &String| {
        let report = fs::read(format!("{class}-grades/students/{name}/report.json")).unwrap();
        let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
        let mut outcomes = report["exercises"].as_array().unwrap().iter().map(|e| &e["outcome"]);
        outcomes.all(|outcome| allowed.iter().any(|word| outcome == word))
    };
    let names = fs::read_dir(class).unwrap().map(|e| e.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.filter(finishes).collect();
    names.sort();
    names.truncate(most);
    names
}

fn type_check() -> f64 {
    let library = |name: &str| {
        let built = fs::read_dir("project/target/debug/deps").unwrap().flatten();
        let is_it =
            |path: &String| path.contains(&format!("/lib{name}-")) && path.ends_with(".rmeta");
        let path = built.map(|file| file.path().display().to_string()).find(is_it).unwrap();
        format!("--extern={name}={path}")
    };
    let flags = "project/src/lib.rs --edition=2024 --crate-type=lib --emit=metadata -Awarnings \
                 -Ldependency=project/target/debug/deps";
    let mut rustc = Command::new(Path::new(env!("CARGO")).with_file_name("rustc"));
    rustc.args(flags.split_whitespace()).args(["mazewright", "lexopt"].map(library));
    let cost = measure(rustc.env("CARGO_MANIFEST_DIR", "project"));
    assert!(cost.succeeded);
    cost.cpu
}

fn mazewright(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    command.args(arguments.split(' '));
    command
}

fn class(name: &str, students: usize, assignment: Assignment) -> String {
    let arguments = format!("sample-class {name} --students {students} --assignment {assignment}");
    assert!(measure(&mut mazewright(&arguments)).succeeded);
    name.into()
}

/// Into a new folder, so that no earlier result is used.
fn grade(class: &str) -> Cost {
    let cost = measure(&mut mazewright(&format!("grade {class} --out {class}-grades")));
    assert!(cost.succeeded);
    cost
}

struct Cost {
    /// Seconds, for the command and all that it started.
    cpu: f64,
    wall: f64,
    /// The most that the command itself held.
    megabytes: f64,
    succeeded: bool,
}

fn measure(command: &mut Command) -> Cost {
    let (before, began, mut megabytes) = (cpu_of_children(), Instant::now(), 0.0);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        megabytes = peak.map_or(megabytes, |kilobytes| kilobytes.parse::<f64>().unwrap() / 1024.0);
        thread::sleep(Duration::from_millis(20));
    }
    let (cpu, wall) = (cpu_of_children() - before, began.elapsed().as_secs_f64());
    Cost { cpu, wall, megabytes, succeeded: child.wait().unwrap().success() }
}

/// Fields 16 and 17 of proc_pid_stat(5), which count hundredths of a second.
fn cpu_of_children() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(13).take(2);
    fields.map(|field| field.parse::<f64>().unwrap() / 100.0).sum()
}
