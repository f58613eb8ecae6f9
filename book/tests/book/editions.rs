//! A class edition, and the folder that it is written to.

use std::fs;

use mazewright_book::files::{self, Files};
use mazewright_book::publish::publish;
use mazewright_grader::course::{Assignment, EXERCISES};
use mazewright_grader::embedded::LIBRARY;

use crate::{SITE, unescaped};

/// Text with no spacing, and without the escapes of HTML and of the search index.
fn squeezed(text: &str) -> String {
    unescaped(text).chars().filter(|&c| !c.is_whitespace() && c != '\\').collect()
}

/// Pieces of an assignment's solutions that are nowhere in what students are given.
fn secrets(assignment: Assignment) -> Vec<String> {
    let others = EXERCISES
        .iter()
        .map(|it| if it.assignment() == assignment { it.skeleton() } else { it.solution() });
    let given = squeezed(&String::from_iter(others.chain(LIBRARY.iter().map(|file| file.1))));
    let pieces = assignment.exercises().into_iter().flat_map(|exercise| {
        let lines = Vec::from_iter(exercise.solution().lines());
        let together = if exercise.is_code() { 1 } else { 8 };
        Vec::from_iter(lines.windows(together).map(|piece| squeezed(&piece.concat())))
    });
    pieces.filter(|piece| piece.len() >= 28 && !given.contains(piece)).collect()
}

/// The files that hold any of these secrets.
fn leaks<'a>(site: &'a Files, secrets: &[String]) -> Vec<(&'a str, String)> {
    let leak = |(name, bytes): (&'a String, &Vec<u8>)| {
        let text = squeezed(str::from_utf8(bytes).ok()?);
        Some((name.as_str(), secrets.iter().find(|&secret| text.contains(secret))?.clone()))
    };
    site.iter().filter_map(leak).collect()
}

#[test]
fn a_class_edition_built_over_the_full_one_keeps_no_trace_of_what_it_withholds() {
    let _ = &*SITE;
    let out = tempfile::tempdir().unwrap();
    publish(out.path(), &[], false).unwrap();
    fs::write(out.path().join("CNAME"), "the instructor's").unwrap();
    let full = files::read(out.path()).unwrap();
    for withheld in [&[Assignment::Dungeon][..], &[Assignment::Maze, Assignment::Walker]] {
        publish(out.path(), withheld, false).unwrap();
        let edition = files::read(out.path()).unwrap();
        assert_eq!(edition["CNAME"], b"the instructor's");
        for assignment in Assignment::ALL {
            let secrets = secrets(assignment);
            let found = leaks(&edition, &secrets);
            assert_eq!(found.is_empty(), withheld.contains(&assignment), "{assignment}: {found:?}");
            for place in ["searchindex", "print.html", "playground.txt"] {
                let seen_in = |site: &Files| {
                    let only = site.iter().filter(|(name, _)| name.starts_with(place));
                    !leaks(&only.map(|(n, b)| (n.clone(), b.clone())).collect(), &secrets)
                        .is_empty()
                };
                assert!(seen_in(&full), "this test would not notice a leak in {place}");
            }
        }
    }
}

#[test]
fn a_folder_of_other_files_is_left_alone() {
    let out = tempfile::tempdir().unwrap();
    fs::write(out.path().join("index.html"), "my home page").unwrap();
    let error = publish(out.path(), &[], false).unwrap_err().to_string();
    assert!(error.contains("give --out a new or empty folder"), "{error}");
    assert_eq!(
        files::read(out.path()).unwrap(),
        [("index.html".into(), "my home page".into())].into()
    );
}
