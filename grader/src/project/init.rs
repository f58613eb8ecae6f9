//! Makes a student's project from the solutions, with the answers taken out.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::{Project, handout, write};
use crate::course::{Assignment, EXERCISES};
use crate::embedded::{LIBRARY, SOLUTIONS};
use crate::manifest;

/// Writes those files of these assignments that `folder` lacks, and says how many that was.
/// No file is replaced; the manifest and `lib.rs` gain the lines that a new assignment needs.
pub fn init(folder: &Path, assignments: &[Assignment]) -> Result<usize> {
    let read = |path: &str| fs::read_to_string(folder.join(path));
    ensure!(
        !folder.join("Cargo.toml").exists() || read("Cargo.toml")?.contains("name = \"exercises\""),
        "{} holds some other Cargo project: choose a new folder",
        folder.display()
    );
    let mut written = 0;
    for (path, text) in files(assignments, is_in_checkout(folder)) {
        if folder.join(&path).symlink_metadata().is_err() {
            write(&folder.join(path), &text)?;
            written += 1;
        }
    }

    let append = |path: &str, lines: &str| match read(path)?.replace("\r\n", "\n") {
        text if text.contains(lines.trim()) => Ok(()),
        _ => write(&folder.join(path), &(read(path)? + lines)),
    };
    for module in modules(assignments) {
        append("src/lib.rs", &format!("\npub mod {module};\n"))?;
    }
    if assignments.contains(&Assignment::Walker) {
        append("Cargo.toml", manifest::WALKER)?;
    }
    Ok(written)
}

/// The course's own `exercises` uses the library above it. Any other project gets a copy.
fn is_in_checkout(folder: &Path) -> bool {
    let folder = folder.join("."); // The current folder may be given as an empty path.
    let whole = folder.canonicalize().or_else(|_| std::path::absolute(folder));
    let above = whole.ok().filter(|path| path.ends_with("exercises"));
    above.is_some_and(|path| path.with_file_name("grader").join("Cargo.toml").is_file())
}

impl Project {
    /// What the student types to run the grader here.
    pub fn command(&self) -> &'static str {
        command(self.is_in_checkout())
    }

    /// Is it the course's own `exercises`?
    pub fn is_in_checkout(&self) -> bool {
        is_in_checkout(&self.root)
    }
}

fn command(in_checkout: bool) -> &'static str {
    if in_checkout { "cargo learn" } else { "mazewright" }
}

/// The top-level modules of the solutions that these assignments need.
fn modules(assignments: &[Assignment]) -> Vec<&'static str> {
    let of = |assignment: &Assignment| match assignment {
        Assignment::Maze => &["maze"][..],
        Assignment::Dungeon => &["dungeon", "furnish"],
        Assignment::Walker => &["play", "walker"],
    };
    let mut modules: Vec<_> = assignments.iter().flat_map(of).copied().collect();
    modules.sort();
    modules.dedup();
    modules
}

/// Every file of a new project, as paths and texts.
pub(super) fn files(assignments: &[Assignment], in_checkout: bool) -> Vec<(String, String)> {
    let mut files = Vec::new();
    let mut add = |path: &str, text: &str| {
        files.push((path.to_string(), text.replace("mazewright_solutions", "exercises")))
    };
    let modules = modules(assignments);
    let declarations: String =
        modules.iter().map(|module| format!("pub mod {module};\n")).collect();
    add(
        "src/lib.rs",
        &format!(
            "//! Your exercises, and the given code that makes programs of them.\n\n{declarations}"
        ),
    );
    add("Cargo.toml", &manifest::project(if in_checkout { ".." } else { "library" }));
    add(
        ".cargo/config.toml",
        &format!("[alias]\n{}{WALK}", if in_checkout { FROM_ABOVE } else { "" }),
    );
    add(".gitignore", "/.mazewright/\n/hand-in.zip\n/target/\n");
    add(".rustfmt.toml", "use_small_heuristics = \"Max\"\n");

    for &(path, text) in SOLUTIONS {
        let module = path.strip_prefix("src/").and_then(|rest| rest.split(['/', '.']).next());
        let is_given = !EXERCISES.iter().any(|exercise| exercise.path() == path);
        if is_given && module.is_some_and(|module| modules.contains(&module)) {
            add(path, text);
        }
    }
    for &assignment in assignments {
        let program = format!("src/bin/{assignment}.rs");
        let source =
            if assignment == Assignment::Walker { "examples/plain_walker.rs" } else { &program };
        add(&program, crate::embedded::file(SOLUTIONS, source));
        add(&format!("handouts/{assignment}.md"), &handout::of(assignment, command(in_checkout)));
        assignment
            .exercises()
            .iter()
            .for_each(|exercise| add(exercise.path(), exercise.skeleton()));
    }

    LIBRARY
        .iter()
        .filter(|file| file.0.starts_with("assets/"))
        .for_each(|(path, text)| add(path, text));
    if !in_checkout {
        add("library/Cargo.toml", &manifest::library());
        LIBRARY.iter().for_each(|(path, text)| add(&format!("library/{path}"), text));
    }
    files
}

const WALK: &str = "walk = \"run --features window --bin walker --\"\n";

/// The checkout's own aliases would be inherited, but would look for their packages in the wrong place.
const FROM_ABOVE: &str = r#"learn = "run --manifest-path ../Cargo.toml --package mazewright-grader --"
book = "run --manifest-path ../Cargo.toml --package mazewright-book --"
"#;
