//! The dungeon assignment: rooms that never overlap, and corridors between them.

pub mod corridor;
pub mod generate;
pub mod inside;
pub mod overlap;
pub mod place;
