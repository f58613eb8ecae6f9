//! The given library, tested as a student would use it.

mod files;
mod maze_file;
