//! The hidden tests, hints and known mistakes: a file for each exercise.

mod chance;
pub mod dungeon;
pub mod maze;
pub mod walker;

/// What every file of checks uses.
mod prelude {
    pub use mazewright::*;

    pub use crate::course::{Diagnosis, Exercise, Group, Mistake};
    pub use crate::report::Outcome::*;
    pub use crate::trial::{Check, Failure, Trial, all, each, mismatch, same, same_shown, wrong};
}
