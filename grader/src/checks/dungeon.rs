//! The checks of the dungeon assignment.

use crate::course::Exercise;

pub const EXERCISES: &[Exercise] = &[];
