//! The checks of the walker assignment.

use crate::course::Exercise;

pub const EXERCISES: &[Exercise] = &[];
