//! The course file, and a person's word.

use pretty_assertions::assert_eq;

use super::instructor::*;

const COURSE: &str = "--course course.toml";

#[test]
fn a_faulty_course_file_is_refused() {
    let desk = Instructor::new();
    desk.write("in/ann/hex.rs", right()).write("torn.txt", "2 2\n9 3\nC");
    for (text, words) in [
        ("sede = 1", "unknown field `sede`"),
        ("[late]\npercnt = 5", "unknown field `percnt`"),
        ("assignments = ['mace']", "unknown variant `mace`"),
        ("points.slove = 5", "no exercise `slove`"),
        ("points.solve = -5", "cannot be worth -5"),
        ("manual.total = 5", "means something else"),
        ("late.percent = 200", "from 0 to 100"),
        ("late.due = 2027-02-05", "needs a time and a zone"),
        ("limits.seconds = nan", "from 0.1 to 30"),
        ("book = 'javascript:1'", "begins with https://"),
        ("extras.mazes = ['torn.txt']", "torn.txt:"),
        ("extras.maps = ['gone.txt']", "cannot read gone.txt"),
    ] {
        desk.write("course.toml", text).is_refused(COURSE, words);
    }
}

#[test]
fn a_persons_word_wins_and_is_never_overwritten() {
    let desk = Instructor::new();
    desk.write("in/ann/hex.rs", right()).write("in/bob/hex.rs", wrong());
    desk.write("course.toml", hex_only("manual.Comments = 5")).grade(COURSE);
    assert_eq!(desk.scores(), "ann= bob=");
    assert_eq!(
        desk.read("out/adjustments.csv"),
        "student,item,value,reason\nann,Comments,,\nbob,Comments,,\n"
    );

    let sheet = "\u{FEFF}Student;Item;Value;Reason\r\nann;comments;4,5;Clear\r\nbob;Comments;;\r\n;;;\r\nbob;hex;2;Close\r\n";
    let said = desk.write("out/adjustments.csv", sheet).grade(COURSE);
    says(&said, "Checked 0;");
    says(&said, "changed:\n  ann: pending → 14.5\n");
    assert_eq!((desk.scores(), &*desk.column("maze/hex")["bob"]), ("ann=14.5 bob=".into(), "2"));
    assert_eq!(desk.read("out/adjustments.csv"), sheet);
    says(&desk.read("out/students/ann/feedback.html"), "Clear");

    for (rows, words) in [
        ("anne,Comments,4,", "nobody in the download is called `anne`"),
        ("ann,Coments,4,", "no item `Coments`"),
        ("ann,Comments,6,", "more than the 5 on offer"),
        ("ann,Comments,4,5,Clear", "too many cells"),
        ("ann,Comments,4,5", "too many cells"),
        ("ann,Comments,four,", "not a number"),
        ("ann,total,4,", "needs a reason"),
        ("ann,excused,no,Well", "delete the row"),
        ("ann,total,4,One\nann,total,5,Two", "already has a row"),
    ] {
        desk.adjust(rows).is_refused(COURSE, words);
    }

    desk.adjust("ann,excused,,Ill\nbob,total,12,Appeal\ncy,total,1,On paper");
    let edited = desk.read("out/grades.csv").replace("14.5", "15");
    says(&desk.write("out/grades.csv", &edited).grade(COURSE), "check the spelling:\n  cy");
    assert_eq!(
        (desk.scores(), &*desk.column("status")["ann"]),
        ("ann= bob=12 cy=1".into(), "excused")
    );
    assert_eq!(desk.read("out/grades.edited-1.csv"), edited);
}

#[test]
fn feedback_reveals_what_the_course_allows() {
    let desk = Instructor::new();
    desk.write("in/ann/hex.rs", wrong().replace("\"<script>oops\"", "\"{}\", 6 * 7070"));
    for (level, has_case, has_groups) in
        [("case", true, true), ("hint", false, true), ("score", false, false)]
    {
        let keys = format!("feedback = '{level}'\nbook = 'https://example.edu/maze/'");
        desk.write("course.toml", hex_only(&keys)).grade(COURSE);
        let [page, report] =
            ["feedback.html", "report.json"].map(|f| desk.read(&format!("out/students/ann/{f}")));
        says(&page, "href=\"https://example.edu/maze/");
        assert_eq!([page.contains("42420"), report.contains("42420")], [has_case; 2], "{level}");
        assert_eq!(report.contains("\"passed\": false"), has_groups, "{level}");
        assert!(!(page + &report).contains(desk.read("out/seed.txt").trim()));
    }
}

#[test]
fn the_instructors_own_mazes_are_tried() {
    let desk = Instructor::new();
    let draw = mazewright_grader::course::find("draw").unwrap().solution();
    let picky = draw.replacen(
        "-> String {",
        "-> String { assert!((maze.rows(), maze.cols()) != (1, 97));",
        1,
    );
    desk.write("in/ann/hex.rs", right()).write("in/ann/draw.rs", picky).write("course.toml", "");
    desk.grade(COURSE);
    desk.write("wide.txt", format!("1 97\nD{}7", "5".repeat(95)));
    says(
        &desk.write("course.toml", "extras.mazes = ['wide.txt']").grade(COURSE),
        "changed:\n  ann: ",
    );
}
