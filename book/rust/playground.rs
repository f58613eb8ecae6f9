//! The course's two crates as modules of one file, which a static page sends after a snippet.

use mazewright_grader::course::{Assignment, EXERCISES};
use mazewright_grader::embedded::LIBRARY;
use mazewright_grader::items::items;

/// Where the public Rust playground takes programs.
pub const ADDRESS: &str = "https://play.rust-lang.org/execute";

/// What goes after a snippet to make a program that needs nothing but `std`.
///
/// A withheld exercise is there as its skeleton.
pub fn crates(withheld: &[Assignment]) -> String {
    let mut solutions = String::new();
    for assignment in Assignment::ALL {
        solutions += &format!("pub mod {assignment} {{\n");
        for exercise in EXERCISES.iter().filter(|it| it.assignment() == assignment && it.is_code())
        {
            let text = if withheld.contains(&assignment) {
                exercise.skeleton()
            } else {
                exercise.solution()
            };
            solutions += &format!("pub mod {} {{\n{}}}\n", exercise.name(), bare(text));
        }
        solutions += "}\n";
    }
    let solutions = solutions
        .replace("crate::", "crate::mazewright_solutions::")
        .replace("mazewright::", "crate::mazewright::");
    let library = library("src/lib.rs")
        .replace("crate::", "crate::mazewright::")
        .replace("rand::", "crate::rand::")
        .replace("env!(\"CARGO_MANIFEST_DIR\")", "\"\"");
    let rand = bare(include_str!("../web/rand.rs"));
    let modules = [("mazewright", library), ("mazewright_solutions", solutions), ("rand", rand)];
    String::from_iter(
        modules.map(|(name, text)| format!("#[allow(warnings)]\nmod {name} {{\n{text}}}\n")),
    )
}

/// A file of the library, with its modules and included files written out in place.
fn library(path: &str) -> String {
    let source = LIBRARY.iter().find(|file| file.0 == path).map_or("", |file| file.1);
    let mut text = bare(source);
    for (path, contents) in LIBRARY {
        text = text.replace(&format!("include_str!(\"../{path}\")"), &format!("{contents:?}"));
    }
    for module in items(&text).into_iter().rev().filter(|item| item.keyword == "mod") {
        // Nothing can be read from a file on the playground, and decoding one takes another crate.
        let inside = if module.name == "files" {
            String::new()
        } else {
            library(&format!("src/{}.rs", module.name))
        };
        text.replace_range(module.span.end - 1..module.span.end, &format!(" {{\n{inside}}}"));
    }
    text
}

/// Code without its tests, comments and blank lines.
fn bare(text: &str) -> String {
    let lines = text.lines().take_while(|&line| line != "#[cfg(test)]");
    let matters = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with("//");
    lines.filter(matters).flat_map(|line| [line, "\n"]).collect()
}
