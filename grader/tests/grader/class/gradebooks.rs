//! From each LMS's download to its own export, filled in.

use pretty_assertions::assert_eq;

use super::instructor::*;

const OPTIONS: &str = "--course course.toml --gradebook export.csv";

#[test]
fn canvas() {
    let (desk, wrong) = (Instructor::new(), wrong());
    let download = zip(&[
        ("doejo_LATE_4021_99817_hex-1.rs", right().into()),
        ("doejo_LATE_4021_99810_hex.rs", wrong.clone().into()),
        ("team_2_4022_99820_hand-in.zip", zip(&[("src/maze/hex.rs", &wrong)])),
        ("müllerzoë_4023_99830_hex.rs", right().into()),
        ("linkled_4024_link.html", vec![]),
        ("ghost_4099_99840_essay.pdf", vec![]),
    ]);
    let export = |jo, team, zoe, absent| {
        format!(
            "\u{FEFF}Student;ID;Section;Quiz (1);Maze (5512);Total\r\n;;;;Manual Posting;\r\n    Points Possible;;;5,00;25,00;(read only)\r\n\
             Doe, Jo;4021;A;1,50;{jo};\r\nTeam, 2;4022;A;;{team};\r\nMüller, Zoë;4023;\"A;B\";;{zoe};\r\n\
             Link, Led;4024;A;;;\r\nAway, Al;2;A;;7,00;\r\nIll, Bo;4026;A;;{absent};\r\n"
        )
    };
    desk.write("in", download).write("export.csv", export("", "", "3,00", ""));
    desk.write("course.toml", hex_only("late.percent = 10")).adjust("4026,excused,,Ill");
    let said = desk.grade(OPTIONS);
    assert_eq!(desk.read("out/gradebook.csv"), export("22,5", "0", "3,00", "EX"));
    says(&said, "no row of their own in the gradebook:\n  ghost_4099");
    says(&said, "Müller, Zoë (4023): has 3,00, and would get 25");
    says(&said, "left as they were:\n  Away, Al (2)");
    assert!(desk.unzip("out/feedback.zip").contains_key("team_2_4022_99820_feedback.html"));

    // Our own earlier grade gives way to a new one; a person's does only when asked.
    desk.write("export.csv", export("22,50", "0", "3,00", "EX")).adjust("4021,extension,,Agreed");
    desk.grade(OPTIONS);
    assert_eq!(desk.read("out/gradebook.csv"), export("25", "0", "3,00", "EX"));
    desk.grade(&format!("{OPTIONS} --overwrite"));
    assert_eq!(desk.read("out/gradebook.csv"), export("25", "0", "25", "EX"));

    desk.write("course.toml", hex_only("late.percent_per_day = 10")).adjust("");
    says(&desk.grade("--course course.toml"), "doejo_4021: 10 → pending");
    assert!(!desk.path("out/gradebook.csv").exists(), "an outdated gradebook could be uploaded");
    desk.adjust("\"Doe, Jo\",days late,3.5,Canvas says so\nJo Doe,extension,1,Agreed")
        .grade(OPTIONS);
    assert_eq!(desk.column("score")["doejo_4021"], "7");

    desk.write("export.csv", export("", "", "", "").replace("Maze", "Dungeon"));
    desk.is_refused(OPTIONS, "--column \"Dungeon (5512)\"");
}

#[test]
fn moodle() {
    let desk = Instructor::new();
    desk.write("in/Jo Doe_17_assignsubmission_file/hex.rs", right());
    desk.write("in/Jo Doe_17_assignsubmission_onlinetext/onlinetext.html", "");
    desk.write("in/Jo Doe_18_assignsubmission_file_hex.rs", wrong());
    desk.write("in/Red Team_19_assignsubmission_file_/hex.rs", right());
    let export = |[first, second, team]: [&str; 3]| {
        format!(
            "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Feedback\n\
             Teilnehmer/in17,Jo Doe,Abgegeben,,{first},\"100,00\",\n\
             Teilnehmer/in18,Jo Doe,Abgegeben,,{second},\"100,00\",Gut\n\
             Teilnehmer/in19,Al Away,Keine Abgabe,,,\"100,00\",\n\
             Teilnehmer/in20,Bo Red,Abgegeben,Red Team,{team},\"100,00\",\n\
             Teilnehmer/in21,Cy Red,Abgegeben,Red Team,{team},\"100,00\",\n"
        )
    };
    desk.write("course.toml", hex_only("")).write("export.csv", export([""; 3])).grade(OPTIONS);
    assert_eq!(desk.read("out/gradebook.csv"), export(["100", "0", "100"]));
    says(&desk.unzip("out/feedback.zip")["Jo Doe_18_assignsubmission_file_/feedback.html"], "oops");
}

#[test]
fn gradescope() {
    let desk = Instructor::new();
    let metadata = "---
submission_1:
  :submitters:
  - :name: Jo Doe
    :sid: '007'
    :email: jo@example.edu
  - :name: 'Al: O''Neil'
    :sid:
    :email: al@example.edu
  :created_at: 2028-03-01 06:00:01.000000000 Z
  :history:
  - :created_at: 2028-01-01 00:00:00.000000000 Z
    :submitters:
    - :name: Someone Else
submission_2:
  :submitters:
  :created_at: 2028-02-28 23:59:00.900000000 -06:00
";
    desk.write("in/assignment_9_export/submission_metadata.yml", metadata);
    desk.write("in/assignment_9_export/submission_1/hex.rs", right());
    desk.write("in/assignment_9_export/submission_2/hex.rs", right());
    desk.write(
        "export.csv",
        "Student,ID,SIS User ID,Homework (3)\nPoints Possible,,,20\nJo,1,007,\nAl,2,7,\n",
    );
    desk.write(
        "course.toml",
        hex_only("late = { percent_per_day = 10, due = 2028-02-28T23:59:00-06:00 }"),
    );
    desk.grade(OPTIONS);
    assert_eq!(desk.scores(), "al@example.edu=8 jo@example.edu=8 submission_2=10");
    says(&desk.read("out/gradebook.csv"), "Jo,1,007,16\nAl,2,7,\n");
}

#[test]
fn a_new_maximum_outdates_the_gradebook() {
    let desk = Instructor::new();
    desk.write("in/ann/hex.rs", right()).write("course.toml", hex_only(""));
    desk.write(
        "export.csv",
        "Student,ID,Mazewright set-up (2),Mazes (3)\nPoints Possible,,1,20\nAnn,1,,\n",
    );
    says(&desk.grade(OPTIONS), "Filling in `Mazes (3)`");
    desk.write("course.toml", hex_only("").replace("draw = 0", "draw = 5"));
    says(&desk.grade("--course course.toml"), "out of 10 → out of 15");
    assert!(!desk.path("out/gradebook.csv").exists());
}
