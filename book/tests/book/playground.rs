//! What a static page sends to the playground needs only `std`, and prints what the page shows.

use std::process::Command;
use std::{env, fs};

use mazewright::Dice;
use mazewright_book::{playground, weave};
use mazewright_grader::course::Assignment;
use pretty_assertions::assert_eq;

use crate::{SITE, between, chapters, unescaped};

/// Compiles one file with nothing but rustc, and gives what it prints.
fn run(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    let built = rustc.args(["--edition=2024", "main.rs"]).current_dir(&folder).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let program = folder.path().join("main").with_extension(env::consts::EXE_EXTENSION);
    String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap()
}

#[test]
fn every_snippet_prints_the_same_there() {
    let page = str::from_utf8(&SITE["print.html"]).unwrap();
    let (mut modules, mut calls, mut shown) = (String::new(), String::new(), String::new());
    let snippets = between(page, "<div class=\"snippet\">", "<div class=\"snippet\">");
    assert_eq!(snippets.len(), chapters().iter().flat_map(|text| weave::snippets(text)).count());
    for (number, html) in snippets.into_iter().enumerate() {
        let part = |open, close| unescaped(between(html, open, close)[0]);
        if part("class=\"problem\">", "</pre>").is_empty() {
            let source = part("language-rust\">", "</code>").replace("fn main", "pub fn main");
            modules += &format!(
                "mod s{number} {{ use crate::{{mazewright, mazewright_solutions}};\n{source} }}\n"
            );
            calls += &format!("let _ = s{number}::main();\n");
            shown += &(part("class=\"printed\">", "</pre>") + "\n");
        }
    }
    let printed = run(&format!("{modules}fn main() {{ {calls} }}\n{}", playground::crates(&[])));
    let lines =
        |text: &str| Vec::from_iter(text.lines().filter(|it| !it.is_empty()).map(String::from));
    assert_eq!(lines(&printed), lines(&shown));
}

#[test]
fn with_everything_withheld_it_still_compiles_and_rolls_the_same_dice() {
    let ranges = [0..=0, 1..=6, -5..=2_000_000_000, i32::MIN..=i32::MAX, i32::MIN..=7];
    let source = format!(
        "fn main() {{ let mut dice = mazewright::Dice::new(u64::MAX);
           for _ in 0..200 {{ println!(\"{{:?}}\", {ranges:?}.map(|range| dice.roll(range))) }} }}\n{}",
        playground::crates(&Assignment::ALL)
    );
    let mut dice = Dice::new(u64::MAX);
    let rolls = (0..200).map(|_| format!("{:?}\n", ranges.clone().map(|range| dice.roll(range))));
    assert_eq!(run(&source), String::from_iter(rolls));
}
