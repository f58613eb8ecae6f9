//! A rerun grades only what changed, and cannot spoil the results by accident.

use std::fs;

use pretty_assertions::assert_eq;

use super::instructor::*;

const COURSE: &str = "--course course.toml";

#[test]
fn only_what_changed_is_checked_again() {
    let desk = Instructor::new();
    desk.write("in/ann/hex.rs", right())
        .write("in/bob/hex.rs", wrong())
        .write("course.toml", hex_only(""));
    says(&desk.grade(COURSE), "Checked 2;");
    let seed = desk.read("out/seed.txt");
    assert!(!desk.grade(COURSE).contains("changed:"));

    desk.write("in/bob/hex.rs", right()).write("in/ann/hex.rs", wrong());
    says(&desk.grade("--course course.toml --student bob"), "Checked 1;");
    assert_eq!(desk.scores(), "ann=10 bob=10");
    let said = desk.grade(COURSE);
    says(&said, "Checked 1;");
    says(&said, "changed:\n  ann: 10 → 0\n");
    assert_eq!(desk.read("out/seed.txt"), seed);

    desk.is_refused("", "was graded with --course course.toml");
    desk.is_refused("--course course.toml --student cy", "nobody in the download");
    desk.is_refused("--course course.toml --assignment walker", "holds the results of maze");
    desk.write("course.toml", hex_only("seed = 7"));
    desk.is_refused("--course course.toml --student bob", "a class is graded alike");

    fs::remove_dir_all(desk.path("in/ann")).unwrap();
    let said = desk.grade(COURSE);
    says(&said, "Checked 1;");
    says(&said, "ann: 0 → not in the download");
    assert!(!desk.path("out/students/ann").exists());
}

#[test]
fn a_failure_of_the_grader_is_pending_and_is_tried_again() {
    let desk = Instructor::new();
    desk.write("in/ann/hex.rs", wrong()).write("course.toml", hex_only("")).grade(COURSE);
    desk.write("in/ann/hex.rs", right());
    let mut command = desk.command("grade in --out out --course course.toml");
    command.envs(["TMPDIR", "TMP"].map(|name| (name, desk.path("nowhere"))));
    assert_eq!((crate::student::outcome(&mut command).0, desk.scores()), (1, "ann=".into()));
    desk.grade(COURSE);
    assert_eq!(desk.scores(), "ann=10");
}

#[test]
fn a_folder_with_pages_of_its_own_is_left_alone() {
    let desk = Instructor::new();
    desk.write("in/ann/hex.rs", right()).write("out/index.html", "mine");
    desk.is_refused("", "has its own index.html");
    assert_eq!(desk.read("out/index.html"), "mine");
}
