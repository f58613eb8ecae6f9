//! The student's commands, as typed.

use std::fs;
use std::path::Path;
use std::process::Command;

use mazewright_grader::course::{self, Assignment, EXERCISES};
use mazewright_grader::items::items;
use pretty_assertions::assert_eq;

use crate::student::{Student, outcome};

#[track_caller]
fn says((code, printed): (i32, String), expected_code: i32, words: &str) {
    assert!(
        code == expected_code && printed.replace('\\', "/").contains(words),
        "exit {code}:\n{printed}"
    );
}

#[test]
fn with_no_command_it_says_what_to_do_first() {
    let student = Student::new();
    says(student.run(""), 0, "Next  maze/hex");
    says(
        outcome(student.command("").current_dir(student.path("src/maze"))),
        0,
        "Edit  ../../src/maze/hex.rs:",
    );
}

#[test]
fn in_a_checkout_it_finds_the_exercises_and_not_the_library() {
    let student = Student::new();
    student.run("init library/exercises --assignment maze");
    says(
        outcome(student.command("").current_dir(student.path("library"))),
        0,
        "Edit  exercises/src/maze/hex.rs:",
    );
}

#[test]
fn check_exits_with_0_1_or_2() {
    let student = Student::new();
    student.solve("maze/hex");
    says(student.run("check --only maze/hex"), 0, "Score: 4 of 4");
    says(student.run("check --only maze"), 1, "Next  maze/draw");
    says(student.run("check --only maze/hexx"), 2, "there is no exercise `maze/hexx`");
    says(student.run("check nowhere"), 2, "there is no folder nowhere");
    says(student.run("watch"), 2, "needs a terminal");
}

#[test]
fn check_can_print_json() {
    let student = Student::new();
    student.solve("maze/hex");
    let report: serde_json::Value =
        serde_json::from_slice(&student.command("check --json").output().unwrap().stdout).unwrap();
    assert_eq!((&report["version"], &report["score"]), (&1.into(), &4.0.into()));
    let draw = &report["exercises"][1];
    assert_eq!(
        (&draw["id"], &draw["outcome"], &draw["score"]),
        (&"maze/draw".into(), &"not_written".into(), &0.0.into())
    );
}

#[test]
fn a_file_may_be_saved_in_any_usual_encoding() {
    let (student, text) = (Student::new(), course::find("hex").unwrap().solution());
    let utf16: Vec<u8> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [utf16, format!("\u{FEFF}{text}").into(), [text.as_bytes(), b"// caf\xE9"].concat()]
    {
        student.save("src/maze/hex.rs", bytes);
        says(student.run("check --only hex"), 0, "4 of 4");
    }
}

#[test]
fn a_missing_compiler_is_a_problem_of_set_up() {
    let student = Student::new();
    says(
        outcome(student.command("check").env("PATH", student.path("nothing"))),
        2,
        "https://rustup.rs",
    );
}

#[test]
fn hints_come_one_at_a_time() {
    let student = Student::new();
    says(student.run("hint"), 0, "maze/hex: Turn a hex digit into walls, and back\nHint 1 of 3");
    says(student.run("hint maze/hex"), 0, "Hint 2 of 3");
    says(student.run("hint maze/solve"), 0, "Hint 1 of 3");
}

#[test]
fn reset_keeps_every_earlier_version() {
    let student = Student::new();
    for (number, work) in [(1, "first try"), (2, "second try")] {
        student.save("src/maze/hex.rs", work);
        let backup = format!(".mazewright/backups/hex.rs.{number}.bak");
        says(student.run("reset maze/hex"), 0, &backup);
        assert_eq!(student.read(&backup), work);
    }
    assert_eq!(student.read("src/maze/hex.rs"), course::find("hex").unwrap().skeleton());
}

#[test]
fn init_adds_an_assignment_and_overwrites_nothing() {
    let student = Student::new();
    student.save("src/maze/hex.rs", "my work");
    student.save("src/lib.rs", "pub mod maze;\r\npub mod mine;");
    for _ in 0..2 {
        says(student.run("init . --assignment walker --assignment maze"), 0, "new files");
    }
    assert_eq!(student.read("src/maze/hex.rs"), "my work");
    assert_eq!(
        student.read("src/lib.rs"),
        "pub mod maze;\r\npub mod mine;\npub mod play;\n\npub mod walker;\n"
    );
    assert_eq!(student.read("Cargo.toml").matches("name = \"walker\"").count(), 1);
    assert!(
        student.read("handouts/walker.md").contains("look_at.rs")
            && !student.path("src/dungeon").exists()
    );

    student.save("Cargo.toml", "[dependencies]\nmazewright = \"0.1\"");
    says(student.run("init ."), 2, "some other Cargo project");
}

#[test]
fn pack_names_what_it_leaves_out() {
    let student = Student::new();
    student.solve("maze/hex");
    student.save("src/maze/util.rs", "pub fn helper() {}");
    fs::remove_file(student.path("src/maze/carve.rs")).unwrap();
    let packed = student.run("pack");
    says(packed.clone(), 0, "Left out src/maze/util.rs");
    says(packed.clone(), 0, "src/maze/carve.rs is missing");
    assert_eq!(packed.1.matches("Left out").count(), 1);
    let zip = zip::ZipArchive::new(fs::File::open(student.path("hand-in.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), Assignment::Maze.exercises().len() - 1);
}

/// The text of every file in and below a folder.
fn all_text(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| all_text(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn a_project_holds_no_solution_and_no_hidden_test() {
    let student = Student::new();
    student.run("init .");
    let project = all_text(&student.path(""));
    for exercise in EXERCISES.iter() {
        let solution = exercise.solution();
        let functions = items(solution).into_iter().filter(|item| item.keyword == "fn");
        let mut answers: Vec<_> =
            functions.map(|function| solution[function.body].trim()).collect();
        answers.extend(
            solution.split_once("\n\n").filter(|_| !exercise.is_code()).map(|(_, model)| model),
        );
        assert!(
            !answers.is_empty() && answers.iter().all(|answer| !project.contains(answer)),
            "{}",
            exercise.id
        );
    }
    assert!(
        project.contains("todo!()") && !project.contains("Trial") && !project.contains("Mistake")
    );
    assert!(!project.contains(mazewright::SOURCE), "it leans on the checkout");
}

#[test]
#[ignore = "builds a whole project, macroquad and all"]
fn a_project_builds_alone_with_no_warnings_and_runs_its_examples() {
    let student = Student::new();
    let cargo = |arguments: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        outcome(
            cargo
                .args(arguments.split(' '))
                .current_dir(student.path(""))
                .env_remove("CARGO_TARGET_DIR"),
        )
    };
    says(
        cargo("run -q --bin maze -- assets/mazes/example.txt"),
        1,
        "not written yet: src/maze/solve.rs:",
    );
    student.run("init .");
    says(cargo("clippy --all-targets --all-features -- -D warnings"), 0, "Finished");
    says(cargo("test"), 101, " 0 passed");

    // The window is to open as soon as reading and drawing work, with the rest switched off.
    let mut walker = Assignment::Walker.exercises().into_iter();
    walker.by_ref().take_while(|e| e.id != "walker/steer").for_each(|e| student.solve(e.id));
    says(cargo("walk --keys i=1 --screenshot view.svg"), 0, "steering");
    assert!(student.read("view.svg").contains("<line"));

    EXERCISES.iter().for_each(|exercise| student.solve(exercise.id));
    says(cargo("test"), 0, " 0 failed");
}
