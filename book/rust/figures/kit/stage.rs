//! The room that the camera chapters look at, and ways to show things in three dimensions.

use std::sync::LazyLock;

use mazewright::{
    CELL, Cell, Degrees, Feet, Map, Mat4, Picture, Pixel, Pose, Screen, Square, Stroke, Vec3, Vec4,
};
use mazewright_solutions::play::{camera::Camera, shapes::Shapes};
use mazewright_solutions::walker::{
    fade::fade, layout::centre, look_at::look_at, perspective::perspective, project::project,
};

use super::{Panel, Xy, tidy};

/// The walker's objects.
pub static SHAPES: LazyLock<Shapes> =
    LazyLock::new(|| Shapes::load(None).expect("the built-in objects are sound"));

/// A square picture that fits beside a plan.
pub const SCREEN: Screen = Screen::new(300.0, 300.0);

/// Where the camera stands unless the reader moves it.
pub const POSE: Pose = Pose { position: Vec3::new(17.5, -32.5, 0.0), heading: Degrees(0.0) };

/// A room with no symmetry, so that a mirrored picture of it looks wrong.
pub fn room() -> Map {
    Map::from_rows(&[
        "###D###", "#.....#", "#.O...#", "#...T.#", "#.....#", "#.....#", "#.....#", "#.....#",
    ])
}

/// The walker's lens, at another angle and shape.
pub fn lens(fov: f32, aspect: f32) -> Mat4 {
    perspective(Degrees(fov), aspect, Feet(0.1), Feet(110.0)).expect("a sound lens")
}

/// The view matrix of a walker.
pub fn view(pose: Pose) -> Mat4 {
    look_at(pose.eye(), pose.eye() + pose.forward(), Vec3::UP).expect("a level camera")
}

/// The walker's own picture of a map.
pub fn frame(map: &Map, pose: Pose, screen: Screen) -> Panel {
    Panel::of_picture(&Camera { screen, ..Camera::default() }.frame(map, &SHAPES, pose))
}

/// The room through these matrices, be they right or wrong.
pub fn through(view: Mat4, lens: Mat4, eye: Vec3, screen: Screen) -> Panel {
    shoot(eye, screen, |segment| project(segment, view, lens, screen))
}

/// The room through any camera, which is a way to turn a segment into a line.
pub fn shoot(eye: Vec3, screen: Screen, camera: impl Fn([Vec3; 2]) -> Option<[Pixel; 2]>) -> Panel {
    let map = room();
    let distance = |square: Square| (centre(square) - eye).length();
    let mut cells = Vec::from_iter(map.squares());
    cells.sort_by_key(|&at| (map[at] != Cell::Floor, map[at] != Cell::Wall, -distance(at) as i32));
    let mut strokes = Vec::new();
    for square in cells {
        let shape = SHAPES.of(map[square]);
        let colour = fade(shape.object.colour, Feet(distance(square)));
        let lines =
            shape.edges.iter().filter_map(|edge| camera(edge.map(|end| end + centre(square))));
        strokes.extend(lines.map(|ends| Stroke { ends, colour }));
    }
    Panel::of_picture(&Picture { screen, strokes })
}

/// A point as seen from above.
pub fn flat(point: Vec3) -> Xy {
    (point.x, point.y)
}

/// The point on the floor at a place on a plan.
pub fn ground((x, y): Xy) -> Vec3 {
    Vec3::new(x, y, 0.0)
}

/// A way to sketch space with no perspective, from the south and a little above, turned by `turn`.
pub fn sketch(turn: f32) -> impl Fn(Vec3) -> Xy {
    let towards = Pose { heading: Degrees(turn), ..POSE }.forward() - Vec3::UP * 0.45;
    let view = look_at(Vec3::ZERO, towards, Vec3::UP).expect("a camera that is not vertical");
    move |point| {
        let seen = view * Vec4::point(point);
        (seen.x, seen.y)
    }
}

impl Panel {
    /// A map from above, with `pixels` to a cell. Its units are the world's: feet east and north.
    pub fn plan(map: &Map, pixels: f32, margin: f32) -> Panel {
        let mut panel = Panel::grid(map.rows(), map.cols(), pixels, margin);
        panel.cells(map);
        panel.units((margin, margin), (pixels / CELL.0, -pixels / CELL.0))
    }

    /// On a plan, the wedge that a camera sees, between two distances ahead.
    pub fn wedge(&mut self, eye: Vec3, forward: Vec3, half_width: f32, [near, far]: [f32; 2]) {
        let right = forward.cross(Vec3::UP) * half_width;
        let corners = [(near, -1.0), (far, -1.0), (far, 1.0), (near, 1.0)];
        let corners = corners.map(|(ahead, side)| flat(eye + (forward + right * side) * ahead));
        self.polygon(&corners, "blue tint");
    }

    /// On a plan, the walker and what it faces.
    pub fn walker(&mut self, pose: Pose, reach: f32) {
        self.wedge(pose.position, pose.forward(), 1.0 / lens(60.0, 1.0).rows[0][0], [0.0, reach]);
        self.dot(flat(pose.position), 4.0, "blue solid");
    }

    /// A matrix on paper, with a tone for each entry.
    pub fn matrix(matrix: Mat4, tone: impl Fn(usize, usize) -> &'static str) -> Panel {
        let mut panel = Panel::new(300.0, 116.0).units((14.0, 6.0), (68.0, 26.0));
        for (x, lip) in [(-0.1, 0.1), (4.1, -0.1)] {
            panel.line(&[(x + lip, 0.0), (x, 0.0), (x, 4.0), (x + lip, 4.0)], "ink");
        }
        for (row, col) in (0..16).map(|i| (i / 4, i % 4)) {
            let (at, entry) = ((col as f32 + 0.5, row as f32 + 0.5), matrix.rows[row][col]);
            panel.text(at, tidy(entry, 3), &format!("{} mono", tone(row, col)));
        }
        panel
    }

    /// Empty axes for a graph from (0, `low`) to (`right`, `high`), with numbers at these marks.
    pub fn graph(right: f32, [low, high]: [f32; 2], marks: [&[f32]; 2], names: [&str; 2]) -> Panel {
        let scale = (280.0 / right, -150.0 / (high - low));
        let mut panel = Panel::new(345.0, 220.0).units((45.0, 178.0 - low * scale.1), scale);
        panel.lines(marks[1].iter().map(|&y| [(0.0, y), (right, y)]), "faint");
        panel.line(&[(0.0, high), (0.0, low), (right, low)], "grey");
        for &x in marks[0] {
            panel.label((x, low), (0.0, 12.0), tidy(x, 2), "grey small");
        }
        for &y in marks[1] {
            panel.label((0.0, y), (-6.0, 0.0), tidy(y, 2), "grey small end");
        }
        panel.label((right, low), (0.0, 31.0), names[0], "ink end");
        panel.label((0.0, high), (-30.0, -17.0), names[1], "ink start");
        panel
    }

    /// The graph of a function, between two values.
    pub fn curve(&mut self, [from, to]: [f32; 2], style: &str, f: impl Fn(f32) -> f32) {
        let xs = (0..=140).map(|i| from + (to - from) * i as f32 / 140.0);
        self.line(&Vec::from_iter(xs.map(|x| (x, f(x)))), style);
    }
}
