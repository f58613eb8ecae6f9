//! One confined run of rustc, and what it complains of.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tempfile::{NamedTempFile, TempDir};

use super::Engine;
use super::process::{Limits, Process, Stop};
use crate::{os, project};

/// The idle limit is long because rustc sleeps while the linker works.
const LIMITS: Limits =
    Limits { cpu: Duration::from_secs(5), idle: Duration::from_secs(60), output: 16 << 20 };

/// `--cap-lints` would silence lints too, but it also lifts the ban on `unsafe`.
const FLAGS: &str = "--crate-name=worker --edition=2024 --error-format=json -Awarnings -Funsafe_code \
    -Cpanic=abort -Coverflow-checks=on -Cdebuginfo=0 -Ccodegen-units=1 -Cembed-bitcode=no";

/// What rustc calls the crate's root. It comes through a pipe, so `include_str!` cannot read it.
pub const ROOT: &str = "<anon>";

/// A compiled worker, in a folder that goes when it does.
pub struct Program {
    pub folder: TempDir,
}

impl Program {
    pub fn path(&self) -> PathBuf {
        self.folder.path().join(format!("worker{}", env::consts::EXE_SUFFIX))
    }
}

/// One error from the compiler.
#[derive(Clone)]
pub struct Complaint {
    /// The files and lines that it points at, the most telling first.
    pub places: Vec<(String, usize)>,
    pub text: String,
}

impl Engine {
    /// Compiles a crate root, beside files given as paths and texts. A crate that does not
    /// compile is an ordinary result, with at least one complaint.
    pub(super) fn compile(
        &self,
        root: &str,
        files: &[(&str, String)],
    ) -> Result<Result<Program, Vec<Complaint>>> {
        self.stop_if_cancelled()?;
        let folder = TempDir::with_prefix_in("mazewright-", &self.scratch)
            .context("cannot make a temporary folder")?;
        let program = Program { folder };
        let (home, kit) = (program.folder.path(), &self.kit);
        for (path, text) in files {
            project::write(&home.join(path), text)?;
        }

        let mut rustc = Command::new(&kit.rustc);
        rustc.arg("-").args(FLAGS.split_whitespace()).arg("-o").arg(program.path());
        rustc.arg(format!("-Ldependency={}", kit.folder.display()));
        for name in &kit.crates {
            rustc.arg(format!(
                "--extern={name}={}",
                kit.folder.join(format!("lib{name}.rlib")).display()
            ));
        }
        os::hasten(&mut rustc, &kit.sysroot);
        let cage =
            self.cage(home, &[&kit.folder, &kit.sysroot.join("lib"), &kit.sysroot.join("bin")]);
        let log = NamedTempFile::new_in(home)?;
        let mut process = Process::spawn(rustc, &cage, LIMITS, log.reopen()?, self.cancel.clone())
            .context("cannot start the compiler")?;
        process.awaiting(|process| {
            // If rustc has died, its status will say more than a broken pipe does.
            let _ = process.input.take().map(|mut input| input.write_all(root.as_bytes()));
            io::copy(&mut process.output, &mut io::sink())
        })?;
        let (status, stop) = process.finish()?;
        self.stop_if_cancelled()?;
        if status.success() {
            return Ok(Ok(program));
        }
        ensure!(stop.is_some() || !os::was_killed(status), "the compiler was killed from outside");
        Ok(Err(complaints(&String::from_utf8_lossy(&fs::read(log.path())?), stop)))
    }
}

fn complaints(log: &str, stop: Option<Stop>) -> Vec<Complaint> {
    let diagnostics = log.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
    let errors =
        diagnostics.filter(|d| d.level == "error" && !d.message.starts_with("aborting due"));
    let complaints: Vec<_> = errors.take(100).map(Diagnostic::complaint).collect();
    let text = match stop {
        Some(Stop::Memory) => {
            "The compiler ran out of memory. Does a macro or a constant grow for ever?"
        }
        Some(_) => "The compiler did not finish in time. Does a macro or a constant run for ever?",
        None if complaints.is_empty() => "The compiler crashed. Is something nested very deeply?",
        None => return complaints,
    };
    vec![Complaint { places: Vec::new(), text: text.into() }]
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    rendered: String,
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
    expansion: Option<Box<Expansion>>,
}

/// Where the macro that produced a span was used.
#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Diagnostic {
    fn complaint(mut self) -> Complaint {
        // For a bracket that is never closed, the primary span is only the end of the file.
        let is_unclosed = self.message.contains("unclosed delimiter");
        self.spans.sort_by_key(|span| span.is_primary == is_unclosed);
        let uses = |span| {
            std::iter::successors(Some(span), |span: &&Span| Some(&span.expansion.as_ref()?.span))
        };
        let place = |span: &Span| (span.file_name.replace('\\', "/"), span.line_start);
        Complaint {
            places: self.spans.iter().flat_map(uses).map(place).collect(),
            text: self.rendered,
        }
    }
}
