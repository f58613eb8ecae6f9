//! One frame, made with the course's own matrices, clipping and fading.

use mazewright::{
    Cell, DARK, Degrees, Feet, Map, Mat4, Picture, Pose, Screen, Square, Stroke, Vec3,
};

use super::shapes::{Shape, Shapes};
use crate::walker::fade::fade;
use crate::walker::layout::centre;
use crate::walker::look_at::look_at;
use crate::walker::perspective::perspective;
use crate::walker::project::project;
use crate::walker::scene::worth_drawing;

/// The settings of the walker's camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The angle from the bottom of the picture to the top.
    pub fov: Degrees,
    /// Nothing nearer is drawn.
    pub near: Feet,
    /// Nothing farther is drawn.
    pub far: Feet,
    /// The size of the picture.
    pub screen: Screen,
}

impl Default for Camera {
    fn default() -> Self {
        Self { fov: Degrees(60.0), near: Feet(0.1), far: DARK, screen: Screen::new(800.0, 800.0) }
    }
}

impl Camera {
    /// The view matrix and the lens, unless the camera is degenerate.
    pub fn matrices(&self, pose: Pose) -> Option<(Mat4, Mat4)> {
        // A distant target keeps its direction exact, even far from the origin.
        let view = look_at(pose.eye(), pose.eye() + pose.forward() * DARK.0, Vec3::UP)?;
        let lens = perspective(self.fov, self.screen.aspect(), self.near, self.far)?;
        Some((view, lens))
    }

    /// What the walker sees from `pose`. A degenerate camera sees nothing.
    pub fn frame(&self, map: &Map, shapes: &Shapes, pose: Pose) -> Picture {
        self.frame_of(worth_drawing(map, pose), map, shapes, pose)
    }

    /// What the walker sees of these cells.
    pub fn frame_of(
        &self,
        mut cells: Vec<Square>,
        map: &Map,
        shapes: &Shapes,
        pose: Pose,
    ) -> Picture {
        let mut picture = Picture { screen: self.screen, strokes: Vec::new() };
        let Some((view, lens)) = self.matrices(pose) else { return picture };
        let distance = |square| (centre(square) - pose.position).length();
        let mut draw = |shape: &Shape, square| {
            let (origin, colour) =
                (centre(square), fade(shape.object.colour, Feet(distance(square))));
            for &[a, b] in &shape.edges {
                let line = project([origin + a, origin + b], view, lens, self.screen);
                picture.strokes.extend(line.map(|ends| Stroke { ends, colour }));
            }
        };

        // Later lines cover earlier ones: so the floor goes first, and far things before near.
        cells.sort_by(|&a, &b| distance(b).total_cmp(&distance(a)));
        for &square in &cells {
            draw(shapes.of(Cell::Floor), square);
        }
        for &square in cells.iter().filter(|&&square| map[square] != Cell::Floor) {
            draw(shapes.of(map[square]), square);
        }
        picture
    }
}
