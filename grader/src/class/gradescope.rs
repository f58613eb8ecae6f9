//! The `gradescope` command: an autograder zip with this grader's source and the course in it.

mod autograde;

use std::fs::File;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use mazewright::files;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::rules::{Rules, Seed, fresh_seed};
use super::say;
use crate::course::Assignment;
use crate::embedded::{GRADER, LIBRARY, LOCK, MANIFESTS, SOLUTIONS};
use crate::engine::{Confinement, Engine};

/// The course's rules, with the seed and the extra inputs.
const RULES: &str = "course.json";

/// The arguments of `gradescope`.
#[derive(clap::Args)]
pub struct Gradescope {
    /// A TOML file of points, seed, late penalty and so on
    #[arg(long, value_name = "FILE")]
    course: Option<PathBuf>,
    /// What to grade; may be repeated [default: the course file's, or else all three]
    #[arg(long)]
    assignment: Vec<Assignment>,
    /// The zip to write
    #[arg(long, value_name = "ZIP", default_value = "autograder.zip")]
    out: PathBuf,
    /// For the zip's own scripts: grade the submission in this copy of /autograder
    #[arg(long, hide = true)]
    run_in: Option<PathBuf>,
    /// For the zip's own scripts: grade the solutions instead, and fail unless they pass
    #[arg(long, hide = true, requires = "run_in")]
    rehearse: bool,
}

impl Gradescope {
    /// Writes the zip.
    pub fn run(self, start_engine: impl FnOnce(Confinement) -> Result<Engine>) -> Result<()> {
        if let Some(root) = &self.run_in {
            return autograde::run(root, self.rehearse);
        }
        let mut rules = Rules::read(self.course.as_deref(), &self.assignment)?;
        if rules.assignments.is_empty() {
            rules.assignments = Assignment::ALL.into();
            say("No assignment was named, so all three count. To set one, add: --assignment maze")?;
        }
        for name in std::mem::take(&mut rules.manual).keys() {
            say(format!("Add `{name}` in Gradescope, as a question that is graded by hand."))?;
        }
        let seed = rules.seed.take().or_else(|| seed_in(&self.out));
        rules.seed = seed.or_else(|| Some(Seed::Text(fresh_seed())));
        say(format!("The autograder grades {}.", rules.summary()))?;
        rules.try_on_solutions(&start_engine(Confinement::WherePossible)?)?;

        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in contents(&rules)? {
            let mode = if text.starts_with("#!/") { 0o755 } else { 0o644 };
            zip.start_file(path, SimpleFileOptions::default().unix_permissions(mode))?;
            zip.write_all(text.as_bytes())?;
        }
        files::write(&self.out, zip.finish()?.into_inner())?;
        Ok(say(format!("Wrote {}. It holds the seed, so keep it private.", self.out.display()))?)
    }
}

/// The seed of the zip that this one replaces, so that a regrade agrees.
fn seed_in(zip: &Path) -> Option<Seed> {
    let mut zip = ZipArchive::new(File::open(zip).ok()?).ok()?;
    serde_json::from_reader::<_, Rules>(zip.by_name(RULES).ok()?).ok()?.seed
}

fn contents(rules: &Rules) -> Result<Vec<(String, String)>> {
    let script = |name| crate::embedded::file(GRADER, &format!("src/class/gradescope/{name}.sh"));
    let setup = script("setup").replace("@RUST@", env!("CARGO_PKG_RUST_VERSION"));
    let mut contents = vec![
        ("setup.sh".into(), setup),
        ("run_autograder".into(), script("run_autograder").into()),
        (RULES.into(), serde_json::to_string_pretty(rules)?),
    ];
    for (folder, files) in
        [("", LIBRARY), ("", LOCK), ("solutions/", SOLUTIONS), ("grader/", GRADER)]
    {
        contents.extend(
            files.iter().map(|&(path, text)| (format!("mazewright/{folder}{path}"), text.into())),
        );
    }
    contents.extend(
        MANIFESTS.iter().map(|(path, text)| (format!("mazewright/{path}"), manifest(path, text))),
    );
    Ok(contents)
}

/// A manifest for a workspace that has no book, tests or benchmarks.
fn manifest(path: &str, text: &str) -> String {
    let is_left_out =
        |table: &&str| ["[test]]", "[bench]]"].iter().any(|name| table.starts_with(name));
    let kept: Vec<_> = text.split("\n[").filter(|table| !is_left_out(table)).collect();
    let text = kept.join("\n[").replace(r#", "book""#, "");
    // In a published package, Cargo has taken out the workspace and the paths.
    if path == "Cargo.toml" && !text.contains("\n[workspace]") { text + WORKSPACE } else { text }
}

const WORKSPACE: &str = r#"
[workspace]
members = ["solutions", "grader"]

[patch.crates-io]
mazewright.path = "."
mazewright-solutions.path = "solutions"
"#;
