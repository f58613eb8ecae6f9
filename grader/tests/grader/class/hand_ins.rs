//! The exercises are found in what students really hand in, and nothing is guessed.

use mazewright_grader::class::read_back;
use mazewright_grader::course;
use pretty_assertions::assert_eq;

use super::instructor::*;

/// The text taken for `solve.rs` from a zip, or what was wrong.
fn taken_from(bytes: &[u8]) -> Result<Option<String>, String> {
    let desk = Instructor::new();
    let found = read_back(&desk.write("hand-in.zip", bytes).path("hand-in.zip"));
    found.map(|mut files| files.remove("maze/solve")).map_err(|error| format!("{error:#}"))
}

#[track_caller]
fn takes_mine(files: &[(&str, &str)]) {
    assert_eq!(taken_from(&zip(files)), Ok(Some("mine".into())), "{files:?}");
}

#[track_caller]
fn refuses(bytes: &[u8], words: &str) {
    says(&taken_from(bytes).unwrap_err(), words);
}

#[test]
fn under_any_usual_name() {
    let names = [
        "solve.rs",
        "./src/maze/solve.rs",
        "Über/my project/src/maze/solve.rs",
        r"project\src\maze\solve.rs",
        "solutions/solve.rs",
        "solve-1.rs",
        "Solve.RS",
        "solve.rs.txt",
        "solve.rs-2.txt",
        "solve (2).rs",
        "solve - Copy.rs",
    ];
    names.into_iter().for_each(|name| takes_mine(&[(name, "mine")]));
    for name in ["solver.rs", "solve.rs.bak", "solve", "resolve.rs"] {
        assert_eq!(taken_from(&zip(&[(name, "mine")])), Ok(None), "{name}");
    }
}

#[test]
fn among_the_clutter_of_a_project() {
    let exercise = course::find("solve").unwrap();
    let clutter = [
        ("p/target/debug/solve.rs", "other"),
        ("p/.mazewright/backups/solve.rs", "other"),
        ("__MACOSX/p/src/maze/solve.rs", "other"),
        ("p/src/maze/._solve.rs", "other"),
        ("p/tests/solve.rs", "other"),
        ("p/hand-in.zip", "stale"),
        ("p/notes/solve.txt", "other"),
        ("fresh/solve.rs", exercise.skeleton()),
        ("copy/solve.rs", "mine"),
    ];
    clutter.into_iter().for_each(|file| takes_mine(&[file, ("p/src/maze/solve.rs", "mine")]));
}

#[test]
fn work_under_an_unlikely_name_comes_before_a_skeleton() {
    takes_mine(&[("solve.rs", course::find("solve").unwrap().skeleton()), ("solve.txt", "mine")]);
}

#[test]
fn a_whole_checkout_is_not_credited_with_its_solutions() {
    let exercise = course::find("solve").unwrap();
    let checkout = zip(&[
        ("m/exercises/src/maze/solve.rs", exercise.skeleton()),
        ("m/solutions/src/maze/solve.rs", exercise.solution()),
        ("m/grader/src/checks/maze/solve.rs", "checks"),
    ]);
    assert_eq!(taken_from(&checkout), Ok(Some(exercise.skeleton().into())));
}

#[test]
fn in_any_usual_encoding() {
    let utf16: Vec<u8> = "\u{FEFF}mine".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, text) in
        [(&b"\xEF\xBB\xBFmine"[..], "mine"), (&utf16, "mine"), (b"// \xE9", "// \u{FFFD}")]
    {
        assert_eq!(taken_from(&zip(&[("solve.rs", bytes)])), Ok(Some(text.into())));
    }
}

#[test]
fn versions_that_differ_are_not_chosen_between() {
    refuses(&zip(&[("solve.rs", "one"), ("solve-1.rs", "two")]), "solve-1.rs, solve.rs");
    refuses(&zip(&[("a/src/maze/solve.rs", "one"), ("b/solve.rs", "two")]), "different versions");
    assert!(taken_from(&zip(&[("solve.rs", "one\ntwo\n"), ("solve-1.rs", "one\r\ntwo")])).is_ok());
}

#[test]
fn what_is_past_a_limit_is_refused() {
    for path in ["../solve.rs", "/solve.rs", "a/../../solve.rs", r"C:\solve.rs"] {
        refuses(&zip(&[(path, "mine")]), "leads out of the archive");
    }
    refuses(&zip(&[(&*("a/".repeat(5000) + "solve.rs"), "mine")]), "too many folders deep");
    refuses(&zip(&[("work.7z", "")]), "only zip archives");
    refuses(&zip(&[("work.zip", "not a zip")]), "work.zip was not read");

    let nest =
        |depth| (0..depth).fold(zip(&[("solve.rs", "mine")]), |inner, _| zip(&[("z.zip", inner)]));
    assert_eq!(taken_from(&nest(3)), Ok(Some("mine".into())));
    refuses(&nest(4), "nested more than 3 deep");
}

#[test]
fn links_and_crowds_are_refused() {
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let archive = |fill: &dyn Fn(&mut zip::ZipWriter<_>)| {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        fill(&mut zip);
        zip.finish().unwrap().into_inner()
    };
    refuses(
        &archive(&|zip| zip.add_symlink("solve.rs", "../bob/solve.rs", stored).unwrap()),
        "link",
    );
    let crowd =
        archive(&|zip| (0..20_001).for_each(|n| zip.start_file(n.to_string(), stored).unwrap()));
    refuses(&crowd, "more than 20000 files");
    let long = "x".repeat(60_000);
    let listing = archive(&|zip| {
        (0..300).for_each(|n| zip.start_file(format!("{n}{long}"), stored).unwrap())
    });
    refuses(&zip(&[("in.zip", listing)]), "lists too many files");
}
