//! The checks of the dungeon assignment.

mod corridor;
mod generate;
mod inside;
mod overlap;
mod place;
mod plans;

use crate::course::Exercise;

pub const EXERCISES: &[Exercise] =
    &[inside::EXERCISE, overlap::EXERCISE, place::EXERCISE, corridor::EXERCISE, generate::EXERCISE];
