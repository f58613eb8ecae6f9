//! Given: the code that puts the walker's exercises together.

pub mod camera;
#[cfg(feature = "window")]
mod display;
pub mod game;
pub mod options;
#[cfg(feature = "window")]
pub mod screenshot;
pub mod script;
pub mod shapes;
pub mod walk;
#[cfg(feature = "window")]
pub mod window;
