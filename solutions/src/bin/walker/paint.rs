//! Handing lines and triangles to macroquad.

use macroquad::prelude::*;
use mazewright::{Colour, Pixel, Stroke};
use mazewright_solutions::play::window::ink;

use crate::sheet::Mark;

/// macroquad cuts a mesh short at 5,000 indices, so a batch is drawn well before it has so many.
const MOST_INDICES: usize = 1500;

/// Any number of triangles, drawn in order. The last are drawn when it is dropped.
pub struct Batch(Mesh);

impl Batch {
    pub fn new(texture: Option<Texture2D>) -> Self {
        Self(Mesh { vertices: Vec::new(), indices: Vec::new(), texture })
    }

    /// Adds a strip, in which every three vertices in a row make a triangle.
    pub fn add(&mut self, strip: &[Vertex]) {
        let mesh = &mut self.0;
        if mesh.indices.len() >= MOST_INDICES {
            draw_mesh(mesh);
            mesh.vertices.clear();
            mesh.indices.clear();
        }
        let first = mesh.vertices.len() as u16;
        mesh.vertices.extend_from_slice(strip);
        for last in first + 2..mesh.vertices.len() as u16 {
            mesh.indices.extend_from_slice(&[last - 2, last - 1, last]);
        }
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        draw_mesh(&self.0);
    }
}

/// The texture of a soft pen: clear at its two sides, and solid in the middle.
pub fn nib() -> Texture2D {
    Texture2D::from_rgba8(
        4,
        1,
        [0, 255, 255, 0].map(|opacity| [255, 255, 255, opacity]).as_flattened(),
    )
}

/// Draws marks in order, with smooth edges to the lines.
pub fn marks(marks: impl IntoIterator<Item = Mark>, nib: &Texture2D) {
    let mut batch = Batch::new(Some(nib.clone()));
    for mark in marks {
        match mark {
            Mark::Line(stroke, width) => batch.add(&line(stroke, width)),
            Mark::Block([from, to], colour, opacity) => {
                let corners = [from, Pixel { x: to.x, ..from }, Pixel { y: to.y, ..from }, to];
                batch.add(&corners.map(|at| vertex(at, colour, opacity)));
            }
            Mark::Beam([a, b, c], colour) => {
                batch.add(&[(a, 0.42), (b, 0.0), (c, 0.0)].map(|(at, o)| vertex(at, colour, o)));
            }
        }
    }
}

/// A corner on the screen, painted with the middle of the nib.
pub fn vertex(at: Pixel, colour: Colour, opacity: f32) -> Vertex {
    Vertex::new(at.x, at.y, 0.0, 0.5, 0.5, ink(colour, opacity))
}

/// A rectangle round a line, with the nib laid across it.
fn line(Stroke { ends: [from, to], colour }: Stroke, width: f32) -> [Vertex; 4] {
    let along = vec2(to.x - from.x, to.y - from.y).normalize_or_zero() * width;
    let middle = vertex(from, colour, 1.0);
    let corner = |end: Pixel, beyond: f32, aside: f32| {
        let at = vec2(end.x, end.y) + along * (0.4 * beyond) + along.perp() * (0.75 * aside);
        Vertex { position: at.extend(0.0), uv: vec2(0.5 + 0.375 * aside, 0.5), ..middle }
    };
    [corner(from, -1.0, -1.0), corner(from, -1.0, 1.0), corner(to, 1.0, -1.0), corner(to, 1.0, 1.0)]
}
