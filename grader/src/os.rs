//! All that differs between operating systems. Nothing outside this module is conditional.

#![allow(unsafe_code, reason = "these are system calls")]

pub mod inside;
#[cfg_attr(target_os = "linux", path = "os/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "os/elsewhere.rs")]
mod system;

use std::path::PathBuf;
use std::time::Duration;

pub use system::{can_confine, hasten, kill, prepare, usage, was_killed};

/// What a process may touch.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux can confine"))]
pub struct Cage {
    /// Its working folder, and the only one that it may write to.
    pub home: PathBuf,
    /// What else it may read, besides the system's libraries and linker.
    pub reads: Vec<PathBuf>,
    /// Shut it in, as far as this machine can?
    pub confine: bool,
    /// Run it as this user, in place of ourselves.
    pub user: Option<u32>,
}

/// What a process is doing.
pub struct Usage {
    /// How much CPU time it has used.
    pub cpu: Duration,
    /// How many bytes of memory it holds.
    pub memory: u64,
    /// Is it running, or waiting only for a CPU or a disk?
    pub busy: bool,
}

/// Does the terminal understand colour codes? An old Windows console must be asked to.
pub fn has_colour() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}
