//! What the snippets print: run once for each toolchain and version of the course, then cached.

use std::io::{IsTerminal, stderr};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

use anyhow::{Result, ensure};
use mazewright_grader::embedded::{GRADER, LIBRARY, SOLUTIONS};
use mazewright_grader::report::Outcome;
use mazewright_grader::snippet::{Run, Runner};

use crate::files;

pub struct Outputs {
    runner: Runner,
    folder: PathBuf,
}

/// What to tell a reader about how a run went wrong. It is empty if the run went well.
pub fn problem(run: &Run) -> String {
    match run.outcome {
        Outcome::Passed => String::new(),
        Outcome::CompileError | Outcome::Panicked => run.message.clone(),
        outcome => format!("{}: {}", outcome.words(), run.message),
    }
}

impl Outputs {
    pub fn new(runner: Runner) -> Result<Self> {
        let key = files::key((runner.toolchain(), GRADER, LIBRARY, SOLUTIONS));
        let folder = files::cache()?.join(format!("outputs-{key}"));
        fs::create_dir_all(&folder)?;
        Ok(Self { runner, folder })
    }

    /// The output of a snippet.
    pub fn of(&self, source: &str) -> Result<Run> {
        let path = self.folder.join(files::key(source));
        let cached = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        if let Some((outcome, output, message)) = cached {
            return Ok(Run { outcome, output, message });
        }
        let run = self.runner.run(source)?;
        ensure!(run.outcome != Outcome::GraderError, "this snippet was not run. {}", run.message);
        // Other failures can be the computer's fault, and go better next time.
        if matches!(run.outcome, Outcome::Passed | Outcome::Panicked | Outcome::StackOverflow)
            || run.message.starts_with("error[E")
        {
            fs::write(path, serde_json::to_vec(&(run.outcome, &run.output, &run.message))?)?;
        }
        Ok(run)
    }

    /// Runs, on every core, those that are not yet cached. [`Self::of`] reports any error.
    pub fn prepare(&self, sources: &[String]) {
        let is_new = |source: &&String| !self.folder.join(files::key(source.as_str())).exists();
        let new = Vec::from_iter(sources.iter().filter(is_new));
        if new.is_empty() {
            return;
        }
        eprintln!("Running the book's snippets. Their output is kept for next time.");
        let (next, watched) = (AtomicUsize::new(0), stderr().is_terminal());
        let work = || {
            while let Some(source) = new.get(next.fetch_add(1, Relaxed)) {
                if watched {
                    eprint!("\r{} of {}", next.load(Relaxed).min(new.len()), new.len());
                }
                let _ = self.of(source);
            }
        };
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(work);
            }
        });
        if watched {
            eprintln!();
        }
    }
}
