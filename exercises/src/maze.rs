//! The maze assignment: from hex digits to a solved drawing.

pub mod carve;
pub mod draw;
pub mod hex;
pub mod neighbours;
pub mod solve;
pub mod step;
