//! Everyone in a download gets a row of their own, and nobody's trouble is another's.

use mazewright_grader::course;
use pretty_assertions::assert_eq;

use super::instructor::*;

#[test]
fn a_zip_of_folders_and_zips() {
    let (desk, wrong) = (Instructor::new(), wrong());
    let download = zip(&[
        ("term/class/ann/src/maze/hex.rs", right().into()),
        ("term/class/ann.zip", zip(&[("hex.rs", &wrong)])),
        ("term/class/<script>/hex.rs", wrong.clone().into()),
        ("term/class/=1+1/essay.pdf", vec![]),
        ("term/class/bob/hex.rs", right().into()),
        ("term/class/bob/hex-1.rs", wrong.clone().into()),
        ("term/class/eve/../ann/src/maze/hex.rs", wrong.clone().into()),
        ("term/class/torn.zip", b"PK".into()),
        ("term/class/notes.pdf", vec![]),
        ("__MACOSX/term/._class", vec![]),
    ]);
    desk.write("in", download).write("course.toml", hex_only("seed = 'tangerine'"));
    let said = desk.grade("--course course.toml");
    assert!(
        said.starts_with("Grading maze: ") && said.contains(" 10 points, for 7 students."),
        "{said}"
    );
    says(&said, "nobody's hand-in:\n  notes.pdf");
    assert_eq!(desk.scores(), "'=1+1= <script>=0 ann=10 ann.zip=0 bob= eve= torn=");
    says(&desk.column("flags")["bob"], "hex-1.rs, hex.rs");
    says(&desk.column("flags")["'=1+1"], "essay.pdf");

    let pages = desk.unzip("out/feedback.zip");
    assert_eq!(pages.len(), 7);
    assert!(pages.values().any(|page| page.contains("&lt;script&gt;oops")));
    for page in pages.values().chain([&desk.read("out/index.html")]) {
        assert!(!page.contains("<script") && !page.contains("tangerine"));
    }

    desk.adjust("bob,hex.rs,hex.rs,Asked her\n'=1+1,accept,,=No code\ntorn,total,3,By email");
    desk.grade("--course course.toml");
    assert_eq!(desk.scores(), "'=1+1=0 <script>=0 ann=10 ann.zip=0 bob=10 eve= torn=3");
    assert_eq!(desk.read("out/similarity/students/bob/hex.rs"), right());
}

#[test]
fn names_that_only_look_like_canvas_are_not_merged() {
    let desk = Instructor::new();
    let names = ["doe_2027_1_maze.zip", "roe_2027_1_maze.zip", "Kim.zip", "kim.zip"];
    desk.write("in", zip(&names.map(|name| (name, "")))).grade("--assignment maze");
    assert_eq!(desk.scores(), "Kim.zip= doe_2027_1_maze= kim.zip= roe_2027_1_maze=");
    assert_eq!(desk.path("out/students").read_dir().unwrap().count(), 4);
}

#[test]
fn a_course_and_a_section_are_not_taken_for_a_canvas_user() {
    let downloads = [
        ["cs_1_4021_maze.zip", "cs_1_4022_maze.zip", "cs_2_4023_maze.zip"],
        ["cs_1_4021_maze.zip", "cs_1_4022_maze.zip", "ma_2_4023_maze.zip"],
        ["cs_1_4021_jo.zip", "cs_1_4022_al.zip", "cs_2_4023_bo.zip"],
        ["cs_1_4021_hex.rs", "cs_1_4022_hex.rs", "cs_2_4023_hex.rs"],
    ];
    for names in downloads {
        let desk = Instructor::new();
        let said = desk.write("in", zip(&names.map(|name| (name, "")))).grade("--assignment maze");
        says(&said, "for 3 students");
    }
}

#[test]
fn namesakes_on_canvas_are_two_students() {
    let desk = Instructor::new();
    let download = zip(&[("doejo_4021_91_hex.rs", right()), ("doejo_4022_92_hex.rs", &wrong())]);
    desk.write("in", download).write("course.toml", hex_only("")).grade("--course course.toml");
    assert_eq!(desk.scores(), "doejo_4021=10 doejo_4022=0");
}

#[test]
fn a_student_or_the_class_may_be_named_after_an_assignment() {
    let desk = Instructor::new();
    let names = ["term/notes.pdf", "term/maze/adams/essay.pdf", "term/maze/walker/essay.pdf"];
    let said = desk.write("in", zip(&names.map(|name| (name, "")))).grade("--assignment maze");
    assert_eq!(desk.scores(), "adams= walker=");
    says(&said, "nobody's hand-in:\n  notes.pdf");
}

#[test]
fn a_gradescope_submitter_with_no_folder_is_pending() {
    let desk = Instructor::new();
    let metadata = "submission_1:\n  :submitters:\nsubmission_2:\n  :submitters:\n";
    desk.write("in/submission_metadata.yml", metadata).write("course.toml", hex_only(""));
    desk.write("in/submission_1/code/hex.rs", right()).write("in/submission_1/notes/a.md", "");
    desk.grade("--course course.toml");
    assert_eq!(desk.scores(), "submission_1=10 submission_2=");
}

#[test]
fn any_name_can_be_marked() {
    let desk = Instructor::new();
    let download = zip(&["Zo\u{FFFD}/hex.rs", "bo /hex.rs"].map(|name| (name, right())));
    desk.write("in", download).write("course.toml", hex_only("manual.style = 2"));
    desk.grade("--course course.toml");
    let marked = desk.read("out/adjustments.csv").replace("style,,", "style,2,");
    desk.write("out/adjustments.csv", marked).grade("--course course.toml");
    assert_eq!(desk.scores(), "Zo\u{FFFD}=12 bo=12");
}

#[test]
#[cfg(unix)]
fn a_link_to_a_classmate_is_not_followed() {
    use std::os::unix::fs::symlink;
    let desk = Instructor::new();
    desk.write("in/ann/hex.rs", right())
        .write("in/eve/README.md", "")
        .write("course.toml", hex_only(""));
    symlink("../ann/hex.rs", desk.path("in/eve/hex.rs")).unwrap();
    symlink("ann", desk.path("in/mal")).unwrap();
    desk.grade("--course course.toml");
    assert_eq!(desk.scores(), "ann=10 eve= mal=");
}

#[test]
fn what_is_graded_is_the_same_for_everyone() {
    let desk = Instructor::new();
    let ahead = course::EXERCISES.last().unwrap();
    desk.write("in/ann/hex.rs", right()).write("in/bob/hex.rs", right());
    desk.write(&format!("in/bob/{}", ahead.path()), ahead.solution());
    desk.is_refused("", "maze and walker: 1 student, such as bob");
    desk.is_refused("", "by adding: --assignment maze");
    assert!(!desk.path("out").exists());

    desk.write(&format!("in/bob/{}", ahead.path()), ahead.skeleton().replace('\n', "\r\n"));
    says(&desk.run("grade in"), "Grading maze: ");
    assert!(desk.path("grades/maze/index.html").exists());
}

#[test]
fn what_is_not_a_class_is_refused() {
    let desk = Instructor::new();
    desk.is_refused("", "cannot read in");
    desk.write("in/notes.pdf", "").is_refused("", "holds no submissions");
    desk.write("in/src/maze/hex.rs", right()).is_refused("", "one project, not a class");
}
