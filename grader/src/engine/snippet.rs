//! Runs a whole small program, for the book's Run button.

use std::rc::Rc;

use anyhow::{Result, ensure};

use super::build::Build;
use super::draft::Draft;
use super::kit::Contents;
use super::worker::Worker;
use super::{Confinement, Engine, FILE_BYTES};
use crate::harness::wire::Take;
use crate::report::{Outcome, tidy};

pub(super) const FILE: &str = "snippet.rs";

const ROOT: &str = "mod snippet;\nfn main() { harness::serve(&[harness::Function::snippet(snippet::start_here)]) }";

/// Goes after the snippet, whose own `main` is private to it.
const START: &str = "\n\npub fn start_here() -> bool { std::process::Termination::report(main()) == std::process::ExitCode::SUCCESS }";

/// The CPU seconds that a snippet may take.
const SECONDS: f64 = 2.0;

/// Compiles snippets against `mazewright` and `mazewright_solutions`, confined and limited as a
/// student's code is. It may be used from many threads at once.
pub struct Runner(Engine);

/// How a snippet ran.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// `Passed` if it ran to its end.
    pub outcome: Outcome,
    /// The first 16 KB of what it printed.
    pub output: String,
    /// What went wrong, or nothing.
    pub message: String,
}

impl Runner {
    /// Finds the compiler and, the first time for each toolchain, builds the course's crates.
    pub fn new() -> Result<Self> {
        Engine::with_kit(Confinement::WherePossible, Contents::Solutions).map(Self)
    }

    /// What `rustc -vV` says of the compiler in use.
    pub fn toolchain(&self) -> &str {
        self.0.toolchain()
    }

    /// Compiles and runs a file that has a `fn main`.
    pub fn run(&self, source: &str) -> Result<Run> {
        ensure!(source.len() <= FILE_BYTES, "a snippet is at most {} KB", FILE_BYTES >> 10);
        let program = match self.0.compile(ROOT, &[(FILE, format!("{source}{START}"))])? {
            Ok(program) => program,
            Err(complaints) => {
                let message = tidy(&complaints.into_iter().map(|c| c.text).collect::<String>());
                return Ok(Run { outcome: Outcome::CompileError, output: String::new(), message });
            }
        };
        let build = Build { draft: Draft { modules: Vec::new(), hushed: false }, program };
        let mut worker = Worker::new(&self.0, Rc::new(build), SECONDS);
        Ok(match worker.call("main", &[], bool::take) {
            Ok(true) => {
                Run { outcome: Outcome::Passed, output: worker.printed(), message: String::new() }
            }
            Ok(false) => Run {
                outcome: Outcome::ExitedEarly,
                output: worker.printed(),
                message: "`main` returned an error.".into(),
            },
            Err(failure) => {
                let place = failure.place.map_or(String::new(), |place| format!("\nat {place}"));
                Run {
                    outcome: failure.outcome,
                    output: failure.printed,
                    message: failure.message + &place,
                }
            }
        })
    }
}
