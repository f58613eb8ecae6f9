//! What a student of the Mazewright course is given.
//!
//! Every type that an exercise needs is named here at the top, so one line brings it in:
//!
//! ```
//! use mazewright::{Square, read_maze};
//!
//! let maze = read_maze("2 3\n9 1 3\nC 4 6").unwrap();
//! assert_eq!(maze[Square::new(1, 0)], 0xC);
//! ```

pub mod assets;
mod dice;
mod error;
pub mod files;
mod grid;
mod map;
mod matrix;
mod maze;
mod maze_file;
mod numbers;
mod object;
mod picture;
mod pose;
pub mod program;
mod rect;
pub mod text;
mod units;
mod vector;
mod viewpoint;

pub use dice::Dice;
pub use error::{Cause, ReadError};
pub use grid::{Grid, Side, Square};
pub use map::{CELL, Cell, MAX_MAP, Map};
pub use matrix::Mat4;
pub use maze::{Maze, Progress, Walls};
pub use maze_file::{MAX_MAZE, looks_like_maze, maze_from_rows, read_maze, write_maze};
pub use numbers::Numbers;
pub use object::{Colour, Object};
pub use picture::{Picture, Pixel, Screen, Stroke};
pub use pose::{BODY, BRIGHT, DARK, EYE_HEIGHT, Keys, Pose, TICK, TURNING, WALKING};
pub use rect::{Bend, DUNGEON_SIZE, Dungeon, Point, Rect};
pub use units::{Degrees, Feet, Radians};
pub use vector::{Vec3, Vec4};
pub use viewpoint::{choose_start, reachable, scatter_orbs};

/// The folder of this crate's source, from which the grader takes the copy that it hands out.
#[doc(hidden)]
pub const SOURCE: &str = env!("CARGO_MANIFEST_DIR");
