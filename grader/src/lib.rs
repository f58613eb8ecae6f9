//! Checks, explains and grades the exercises of the Mazewright course.
//!
//! Student code runs in a confined worker process that only answers calls. The hidden tests
//! run here, in the grader, and make those calls. Start with [`engine::Engine::check`].

mod checks;
pub mod class;
pub mod course;
#[doc(hidden)] // For the book, which lists and compiles the same sources.
pub mod embedded;
pub mod engine;
pub mod harness;
pub mod items;
#[doc(hidden)]
pub mod manifest;
mod os;
pub mod project;
pub mod report;
pub mod terminal;
pub mod trial;
pub mod watch;

pub use engine::{cache_folder, snippet};
