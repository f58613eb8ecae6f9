//! Solid mode: the same objects and matrices, filled and lit by OpenGL behind a depth buffer.

use macroquad::miniquad::{Comparison, PipelineParams, ShaderSource, UniformDesc, UniformType};
use macroquad::prelude as gl;
use mazewright::{CELL, Cell, Colour, DARK, Degrees, Dice, Feet, Map, Pixel, Pose, Square, Vec3};
use mazewright_solutions::play::camera::Camera;
use mazewright_solutions::play::shapes::Shapes;
use mazewright_solutions::play::window::ink;
use mazewright_solutions::walker::layout::centre;
use mazewright_solutions::walker::project::project;
use mazewright_solutions::walker::scene::worth_drawing;

use crate::demo::Demo;
use crate::faces::{Face, faces, outwards};
use crate::paint::{Batch, vertex};
use crate::route::beside;

/// The colour of the distance, and of the sky at the horizon.
const FOG: Colour = Colour::new(0.13, 0.16, 0.28);

/// The colour of the sky, by the slope of the line of sight. Far walls are all below the first.
const SKY: [(f32, Colour); 4] = [
    (0.06, FOG),
    (0.25, Colour::new(0.07, 0.085, 0.19)),
    (0.6, Colour::new(0.025, 0.035, 0.1)),
    (200.0, Colour::new(0.0, 0.0, 0.03)),
];

/// How a face is painted. `solid.frag` knows these by number.
#[derive(Clone, Copy)]
enum Finish {
    Plain,
    Tiles,
    Bricks,
    Glowing,
}

pub struct Solid {
    material: gl::Material,
    faces: [Vec<Face>; 8],
    /// How far any object reaches from the middle of its cell, along the floor.
    reach: f32,
    /// Whatever part of an orb is above this height is its diamond.
    pedestal: f32,
}

impl Solid {
    pub fn new(shapes: &Shapes) -> Self {
        let mut all: [Vec<Face>; 8] = Default::default();
        for (cell, ..) in Cell::TABLE {
            all[cell as usize] = faces(&shapes.of(cell).object);
        }
        let corners = all.iter().flatten().flat_map(|face| face.triangles.as_flattened());
        let reach = corners.fold(0.0, |reach, corner| corner.x.hypot(corner.y).max(reach));
        let tops = all[Cell::Pedestal as usize].iter().map(|face| face.heights.1);
        Self { material: material(), reach, pedestal: tops.fold(0.0, f32::max), faces: all }
    }

    pub fn draw(&self, demo: &Demo) {
        let (camera, pose, map) = (demo.walk.camera, demo.pose(), &demo.walk.game.map);
        let Some((view, lens)) = camera.matrices(pose) else { return };
        sky(camera, pose);

        let colour = |Colour { red, green, blue }| [red, green, blue];
        let glow = |cell| colour(demo.walk.shapes.of(cell).object.colour);
        self.material.set_uniform("camera", (lens * view).column_major());
        self.material.set_uniform("eye", [pose.eye().x, pose.eye().y, pose.eye().z]);
        self.material.set_uniform("fog", colour(FOG));
        self.material.set_uniform("far", camera.far.0);
        self.material.set_uniform("orb", glow(Cell::Orb));
        self.material.set_uniform("teleporter", glow(Cell::Teleporter));

        // Near things go first, so that the depth buffer spares the work of shading hidden ones.
        let slope = 1.0 / lens.rows[0][0];
        let forward = pose.forward();
        let mut cells = worth_drawing(map, pose);
        cells.retain(|&square| {
            let offset = centre(square) - pose.position;
            let aside = offset.cross(forward).z.abs();
            aside - offset.dot(forward) * slope < self.reach * slope.hypot(1.0)
        });
        cells.sort_by_cached_key(|&square| (centre(square) - pose.position).length() as u32);

        gl::gl_use_material(&self.material);
        let mut batch = Batch::new(None);
        for square in cells {
            self.add_cell(&mut batch, demo, square);
        }
        drop(batch);
        gl::gl_use_default_material();
    }

    fn add_cell(&self, batch: &mut Batch, demo: &Demo, square: Square) {
        let (map, origin, time) = (&demo.walk.game.map, centre(square), demo.time.as_secs_f32());
        let [orb, teleporter] =
            [Cell::Orb, Cell::Teleporter].map(|lamp| nearest(lamp, map, square));
        let cell = map[square];
        for cell in [Cell::Floor].into_iter().chain((cell != Cell::Floor).then_some(cell)) {
            let [red, green, blue] = demo.walk.shapes.of(cell).object.colour.to_bytes();
            for face in &self.faces[cell as usize] {
                if self.is_hidden(face, demo, square) {
                    continue;
                }
                let is_diamond = cell == Cell::Orb && face.heights.1 > self.pedestal;
                let finish = match cell {
                    Cell::Floor => Finish::Tiles,
                    Cell::Wall => Finish::Bricks,
                    Cell::Teleporter | Cell::Start => Finish::Glowing,
                    _ if is_diamond => Finish::Glowing,
                    _ => Finish::Plain,
                };
                // A diamond floats and spins. A mark on the ground is lifted clear of the floor.
                let (spin, lift) = match is_diamond {
                    true => (time + 0.5, 0.25 + 0.15 * (2.0 * time).sin()),
                    false if cell != Cell::Floor && face.heights.1 == 0.0 => (0.0, 0.02),
                    false => (0.0, 0.0),
                };
                let turn = gl::Mat3::from_rotation_z(spin);
                let place = |point: Vec3| turn * gl::vec3(point.x, point.y, point.z);
                let normal = place(face.normal * face.normal.z.signum());
                for triangle in &face.triangles {
                    batch.add(&triangle.map(|corner| gl::Vertex {
                        position: place(corner) + gl::vec3(origin.x, origin.y, lift),
                        uv: gl::vec2(orb.x, orb.y),
                        color: [red, green, blue, finish as u8],
                        normal: gl::vec4(normal.x, normal.y, teleporter.x, teleporter.y),
                    }));
                }
            }
        }
    }

    /// Is this a side of a closed block that faces away from the eye, or into another such block?
    fn is_hidden(&self, face: &Face, demo: &Demo, square: Square) -> bool {
        let Some(side) = face.seals else { return false };
        let Some(&beyond) = demo.walk.game.map.get(beside(square, side)) else { return false };
        let is_sealed = |cell: Cell| {
            self.faces[cell as usize].iter().filter(|face| face.seals.is_some()).count() >= 4
        };
        let eye = demo.walk.game.pose.position - centre(square);
        let faces_away = eye.dot(outwards(side)) < CELL.0 / 2.0;
        is_sealed(if faces_away { demo.walk.game.map[square] } else { beyond })
    }
}

/// Where the nearest cell of this kind is, if within two cells. Otherwise, too far off to light it.
fn nearest(lamp: Cell, map: &Map, square: Square) -> Vec3 {
    let steps = (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
    let lamps = steps.filter(|&step| map.get(beside(square, step)) == Some(&lamp));
    let step = lamps.min_by_key(|&(down, right)| down * down + right * right);
    centre(square) + outwards(step.unwrap_or((9, 9))) * CELL.0
}

/// Paints the night, and clears the depth buffer.
fn sky(camera: Camera, pose: Pose) {
    let (eye, zoom) = (pose.eye(), 1.0 / camera.fov.to_radians().half().tan());
    gl::clear_background(ink(FOG, 1.0));
    let bands = SKY.iter().flat_map(|&(slope, colour)| {
        let y = (1.0 - slope * zoom) * camera.screen.height / 2.0;
        [0.0, camera.screen.width].map(|x| vertex(Pixel::new(x, y), colour, 1.0))
    });
    Batch::new(None).add(&Vec::from_iter(bands));

    // Stars are infinitely far away, so only the camera's turning moves them.
    let Some((view, lens)) = Camera { near: Feet(0.1), far: DARK, ..camera }.matrices(pose) else {
        return;
    };
    let mut dice = Dice::new(0);
    for _ in 0..500 {
        let [around, up, light] = [(); 3].map(|()| dice.roll(0..=9999) as f32 / 10_000.0);
        let way = Pose { position: eye, heading: Degrees(360.0 * around) }.forward();
        let star = eye + (way + Vec3::UP * (0.1 + up)) * 100.0;
        if let Some([at, _]) = project([star; 2], view, lens, camera.screen) {
            let size = (1.0 + light * light) * (camera.screen.height / 800.0).max(1.0);
            let opacity = (0.2 + 0.7 * light) * (4.0 * up).min(1.0);
            gl::draw_rectangle(at.x, at.y, size, size, gl::Color::new(0.9, 0.93, 1.0, opacity));
        }
    }
}

fn material() -> gl::Material {
    let (vertex, fragment) = (include_str!("solid.vert"), include_str!("solid.frag"));
    let colours = ["eye", "fog", "orb", "teleporter"].map(|name| (name, UniformType::Float3));
    let uniforms = [("camera", UniformType::Mat4), ("far", UniformType::Float1)].into_iter();
    let settings = gl::MaterialParams {
        uniforms: uniforms
            .chain(colours)
            .map(|(name, kind)| UniformDesc::new(name, kind))
            .collect(),
        pipeline_params: PipelineParams {
            depth_write: true,
            depth_test: Comparison::Less,
            ..Default::default()
        },
        ..Default::default()
    };
    gl::load_material(ShaderSource::Glsl { vertex, fragment }, settings)
        .expect("OpenGL should accept solid mode's shaders")
}
