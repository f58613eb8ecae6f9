//! The sample files, built in.

/// A maze of 3 rows and 7 columns, with an opening at each end.
pub const EXAMPLE_MAZE: &str = include_str!("../assets/mazes/example.txt");
/// A small map with a doorway, an orb and a teleporter.
pub const SAMPLE_MAP: &str = include_str!("../assets/maps/sample.txt");
/// The map that the walker opens when it is given none.
pub const HALL_MAP: &str = include_str!("../assets/maps/hall.txt");
/// The object file for a square of floor.
pub const SPACE: &str = include_str!("../assets/objects/space.txt");
/// The object file for a wall.
pub const WALL: &str = include_str!("../assets/objects/wall.txt");
/// The object file for a doorway.
pub const DOOR: &str = include_str!("../assets/objects/door.txt");
