//! Every exercise of the Mazewright course, solved: one file each, in a folder for each assignment.
//!
//! Beside them stands the code that students are given to make programs of their answers.

pub mod dungeon;
pub mod furnish;
pub mod maze;
pub mod play;
pub mod walker;

/// The folder of this crate's source, from which the grader makes the skeletons.
#[doc(hidden)]
pub const SOURCE: &str = env!("CARGO_MANIFEST_DIR");
