//! Your exercises, and the given code that makes programs of them.

pub mod dungeon;
pub mod furnish;
pub mod maze;
pub mod play;
pub mod walker;
