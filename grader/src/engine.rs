//! The one engine behind every command: from a student's files to a report.

mod build;
mod compiler;
mod draft;
mod examiner;
mod judge;
mod kit;
mod needs;
mod process;
pub mod snippet;
pub(crate) mod worker;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Result, bail};
use sha2::{Digest, Sha256};

use crate::course::Exercise;
use crate::os::{self, Cage};
use crate::report::Report;
use crate::trial::Extras;
use kit::Kit;
pub use kit::cache_folder;
pub use needs::Needs;

/// The text of each file that a student handed in, by the id of its exercise.
pub type Files = BTreeMap<&'static str, String>;

/// The longest file that is checked.
pub const FILE_BYTES: usize = 256 << 10;

/// How far the code being checked is shut in. The limits on time and memory always hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confinement {
    /// As far as this machine can: for one's own work.
    WherePossible,
    /// Fully, or refuse to start: for other people's work.
    Required,
    /// As far as this machine can, and as this other user: for root, on a grading service.
    AsUser(u32),
    /// Not at all.
    Off,
}

/// What to check, and how.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Decides the random cases. Student code sees only what is derived from it by a one-way hash.
    pub seed: String,
    /// The instructor's own inputs.
    pub extras: Extras,
    /// The CPU seconds that each group of checks may take.
    pub seconds: f64,
    /// Stop at an exercise's first failure, when the verdict matters and the score does not.
    pub hurry: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { seed: "practice".into(), extras: Extras::default(), seconds: 1.0, hurry: false }
    }
}

/// Checks submissions. It is cheap to clone, and may be used from many threads at once.
#[derive(Clone)]
pub struct Engine {
    kit: Arc<Kit>,
    confinement: Confinement,
    /// Set this to make every check in progress tidy up and return an error.
    pub cancel: Arc<AtomicBool>,
    /// Where each build gets a folder, for as long as it is needed.
    pub scratch: PathBuf,
}

impl Engine {
    /// Finds the compiler and, the first time for each toolchain, builds the harness.
    pub fn new(confinement: Confinement) -> Result<Self> {
        Self::with_kit(confinement, kit::Contents::Harness)
    }

    fn with_kit(confinement: Confinement, contents: kit::Contents) -> Result<Self> {
        if confinement == Confinement::Required && !os::can_confine() {
            bail!(
                "this machine cannot confine other people's code, which takes Linux 5.13 or later \
                 with Landlock.\nOn Windows, run this in WSL 2. Elsewhere, run it in a Linux \
                 container or virtual machine.\nAs a last resort, for code that you have read and \
                 trust, add --unconfined."
            );
        }
        let (kit, scratch) = (Arc::new(Kit::open(contents)?), std::env::temp_dir());
        Ok(Self { kit, confinement, cancel: Arc::default(), scratch })
    }

    /// Judges these exercises. An error means that nothing could be judged, through no fault of
    /// the student's: the check was cancelled, or the machine is not set up to compile.
    pub fn check(
        &self,
        files: &Files,
        exercises: &[&'static Exercise],
        settings: &Settings,
    ) -> Result<Report> {
        let mut judge = judge::Judge::new(self, files, exercises, settings)?;
        let verdicts = exercises.iter().map(|exercise| judge.verdict(exercise));
        Ok(Report::new(verdicts.collect::<Result<_>>()?))
    }

    /// What `rustc -vV` says of the compiler in use.
    pub fn toolchain(&self) -> &str {
        &self.kit.version
    }

    fn stop_if_cancelled(&self) -> Result<()> {
        if self.cancel.load(Relaxed) { bail!("interrupted") } else { Ok(()) }
    }

    fn cage(&self, home: &Path, reads: &[&Path]) -> Cage {
        Cage {
            home: home.into(),
            reads: reads.iter().map(|&path| path.into()).collect(),
            confine: self.confinement != Confinement::Off,
            user: if let Confinement::AsUser(user) = self.confinement { Some(user) } else { None },
        }
    }
}

/// 32 hex digits that stand for the text.
pub(crate) fn digest(text: &str) -> String {
    Sha256::digest(text)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
