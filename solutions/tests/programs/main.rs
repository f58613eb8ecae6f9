//! The three programs, run as their users run them, and the properties that they rest on.

mod camera;
mod compiler;
mod demo;
mod drawing;
mod dungeon;
mod files;
mod maze;
mod moving;
mod support;
#[cfg(target_os = "linux")]
mod unwritten;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod xvfb;
