//! The object that stands for each kind of cell.

use std::path::Path;

use mazewright::{Cell, Object, Vec3, assets, files};

use crate::walker::read_object::read_object;

/// An object, ready to draw.
#[derive(Clone, Debug, Default)]
pub struct Shape {
    /// Its colour and polygons.
    pub object: Object,
    /// The edges of those polygons, each once.
    pub edges: Vec<[Vec3; 2]>,
}

/// A shape for each kind of cell.
#[derive(Clone, Debug, Default)]
pub struct Shapes([Shape; 8]);

impl Shapes {
    /// Reads the object files. One that is in `folder` replaces the built-in one of its name.
    pub fn load(folder: Option<&Path>) -> Result<Self, String> {
        let mut shapes = Shapes::default();
        for (cell, _, name) in Cell::TABLE {
            let object = match folder.map(|folder| folder.join(name)).filter(|path| path.exists()) {
                Some(path) => {
                    read_object(&files::read(&path, 1)?).map_err(|e| e.in_file(path.display()))
                }
                None => read_object(&files::decode(built_in(cell))).map_err(|e| e.in_file(name)),
            }?;
            shapes.0[cell as usize] = Shape { edges: object.edges(), object };
        }
        Ok(shapes)
    }

    /// The shape for a cell. For `Cell::Outside` it is empty.
    pub fn of(&self, cell: Cell) -> &Shape {
        &self.0[cell as usize]
    }
}

fn built_in(cell: Cell) -> &'static [u8] {
    match cell {
        Cell::Outside | Cell::Floor => assets::SPACE.as_bytes(),
        Cell::Wall => assets::WALL.as_bytes(),
        Cell::Door => assets::DOOR.as_bytes(),
        Cell::Start => include_bytes!("../../objects/start.txt"),
        Cell::Orb => include_bytes!("../../objects/orb.txt"),
        Cell::Teleporter => include_bytes!("../../objects/tele.txt"),
        Cell::Pedestal => include_bytes!("../../objects/ped.txt"),
    }
}
