//! All that a walk needs, read from its files.

use std::path::Path;

use mazewright::{
    Cell, MAX_MAP, Map, Maze, Picture, assets, choose_start, files, looks_like_maze, read_maze,
    scatter_orbs,
};

use super::camera::Camera;
use super::game::Game;
use super::options::Options;
use super::shapes::Shapes;
use crate::walker::convert::maze_to_map;
use crate::walker::read_map::read_map;

/// Many times the largest map, so that one a little too large is refused with its place.
const MOST_MEGABYTES: u64 = 16;

/// A world, the shapes that stand in it, and the camera that looks at them.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The world.
    pub game: Game,
    /// What each kind of cell looks like.
    pub shapes: Shapes,
    /// How it is seen.
    pub camera: Camera,
}

impl Walk {
    /// Reads the map that the options name, and the object files beside it.
    pub fn load(options: &Options) -> Result<Self, String> {
        let usual = Some(Path::new("maze.txt")).filter(|path| path.exists());
        let path = options.map.as_deref().or(usual);
        let map = match path {
            Some(path) => read(&files::read(path, MOST_MEGABYTES)?, &files::name(path)),
            None => read(assets::HALL_MAP, "hall.txt"),
        }?;
        Self::new(map, path.filter(|&path| path != "-").and_then(Path::parent), options)
    }

    /// A walk through `map`, with any object files that are in `folder`.
    pub fn new(map: Map, folder: Option<&Path>, options: &Options) -> Result<Self, String> {
        let shapes = Shapes::load(folder)?;
        let mut game = Game::new(map, options.seed).ok_or("`starting_pose` found no start")?;
        game.find_unwritten();
        for (cell, _, file) in Cell::TABLE {
            let is_given = matches!(cell, Cell::Floor | Cell::Wall | Cell::Door);
            if !is_given && shapes.of(cell).object.polygons.is_empty() {
                game.unwritten.0.insert(file);
            }
        }
        let walk = Self { game, shapes, camera: options.camera };
        // Without the drawing exercises there is nothing to show: stop here, before a window opens.
        walk.picture();
        if !walk.game.unwritten.0.is_empty() {
            let parts = Vec::from_iter(walk.game.unwritten.0.iter().copied());
            eprintln!("Not written yet: {}", parts.join(", "));
        }
        Ok(walk)
    }

    /// What the walker sees now.
    pub fn picture(&self) -> Picture {
        self.camera.frame(&self.game.map, &self.shapes, self.game.pose)
    }
}

/// The map in a file that holds either a map or a hex maze.
fn read(text: &str, name: &str) -> Result<Map, String> {
    if !looks_like_maze(text) {
        return read_map(text).map_err(|error| error.in_file(name));
    }
    let maze = read_maze(text).map_err(|error| error.in_file(name))?;
    let (rows, cols, most) = (maze.rows(), maze.cols(), (MAX_MAP - 1) / 2);
    if rows.max(cols) > most {
        return Err(format!(
            "{name}: this maze is {rows} by {cols}, and a map has room for {most} by {most}"
        ));
    }
    Ok(furnish_maze(&maze))
}

/// A maze as a map, with a start and a few orbs.
pub fn furnish_maze(maze: &Maze) -> Map {
    let mut map = maze_to_map(maze);
    choose_start(&mut map);
    scatter_orbs(&mut map, 5);
    map
}
