//! The checks of the maze assignment.

mod carve;
mod draw;
mod hex;
pub mod mazes;
mod neighbours;
mod solve;
mod step;

use crate::course::Exercise;

pub const EXERCISES: &[Exercise] = &[
    hex::EXERCISE,
    draw::EXERCISE,
    neighbours::EXERCISE,
    step::EXERCISE,
    solve::EXERCISE,
    carve::EXERCISE,
];
