//! Given: the code that puts the walker's exercises together.

pub mod camera;
pub mod game;
pub mod shapes;
