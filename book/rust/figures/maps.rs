//! Figures for "Maps and objects".

use mazewright::{Cell, Degrees, Map, Pose, Square, Vec3, assets};
use mazewright_solutions::walker::layout::{centre, square_at, starting_pose};
use mazewright_solutions::walker::read_map::read_map;

use super::kit::grids::middle;
use super::kit::stage::{self, SHAPES, flat, ground, sketch};
use super::kit::{Figure, Knobs, Panel, Xy, tidy};

pub const FIGURES: super::Figures = &[
    ("sample", sample),
    ("ragged", ragged),
    ("object", object),
    ("coordinates", coordinates),
    ("truncated", truncated),
];

fn sample(_: &mut Knobs) -> Figure {
    let map = read_map(assets::SAMPLE_MAP).expect("the sample is a map");
    let pose = Pose { heading: Degrees(270.0), position: centre(Square::new(3, 11)) };
    let mut plan = Panel::plan(&map, 18.0, 4.0);
    plan.walker(pose, 22.0);
    let seen = stage::frame(&map, pose, stage::SCREEN);
    Figure::new(
        [plan, seen],
        "The sample map, and the view west along its corridor to the doorway.",
    )
}

fn ragged(_: &mut Knobs) -> Figure {
    let text = " ###\n##.#\n#X.O##\n####";
    let map = read_map(text).expect("a map");
    let [mut file, mut grid] = [(); 2].map(|()| Panel::grid(4, 6, 32.0, 20.0));
    for square in map.squares() {
        let typed = text.lines().nth(square.row).and_then(|line| line.chars().nth(square.col));
        if let Some(symbol) = typed {
            file.shade([square], "faint");
            file.text(middle(square), symbol, "ink mono big");
        }
    }
    for (panel, first) in [(&mut file, 1), (&mut grid, 0)] {
        (0..4).for_each(|row| panel.text((-0.35, row as f32 + 0.5), row + first, "grey small"));
        (0..6).for_each(|col| panel.text((col as f32 + 0.5, -0.35), col + first, "grey small"));
    }
    grid.shade(map.squares().filter(|&square| map[square] == Cell::Outside), "purple tint");
    grid.cells(&map);
    Figure::new(
        [file.titled("The file counts from 1"), grid.titled("The map counts from 0")],
        "Four lines of unequal length become a grid of 4 by 6, filled out with outside cells.",
    )
}

/// The floor of a cell in a sketch, with the three axes at its centre.
pub fn axes(panel: &mut Panel, show: &impl Fn(Vec3) -> Xy, height: f32) {
    panel.polygon(
        &Vec::from_iter(SHAPES.of(Cell::Floor).object.polygons[0].iter().map(|&v| show(v))),
        "grey wash",
    );
    for (name, tip) in
        [("x", ground((4.2, 0.0))), ("y", ground((0.0, 4.6))), ("z", Vec3::UP * height)]
    {
        panel.arrow(show(Vec3::ZERO), show(tip), "grey");
        panel.text(show(tip + tip / tip.length() * 0.55), name, "grey bold");
    }
}

fn object(knobs: &mut Knobs) -> Figure {
    let polygons = &SHAPES.of(Cell::Wall).object.polygons;
    let number = knobs.slider("polygon", "Polygon", 1.0..=polygons.len() as f32, 1.0, 1.0) as usize;
    let show = sketch(knobs.slider("turn", "Turn", -180.0..=180.0, 1.0, -25.0));
    let mut panel = Panel::new(240.0, 300.0).units((120.0, 250.0), (20.0, -20.0));
    axes(&mut panel, &show, 12.5);
    panel.lines(SHAPES.of(Cell::Wall).edges.iter().map(|edge| edge.map(&show)), "red");
    let polygon = &polygons[number - 1];
    panel.polygon(&Vec::from_iter(polygon.iter().map(|&v| show(v))), "orange tint thick");
    let mut file = Panel::new(190.0, 150.0).units((0.0, 20.0), (48.0, 26.0));
    file.text((1.4, 0.0), polygon.len(), "ink mono end");
    for (i, (&vertex, name)) in polygon.iter().zip('a'..).enumerate() {
        panel.label(show(vertex), (10.0, -9.0), name, "orange bold");
        file.text((0.2, i as f32 + 1.0), name, "orange bold");
        for (x, part) in [(1.4, vertex.x), (2.5, vertex.y), (3.5, vertex.z)] {
            file.text((x, i as f32 + 1.0), part, "ink mono end");
        }
    }
    let says = format!("Polygon {number} of the wall: a to b, b to c, c to d, and back to a.");
    Figure::new([panel, file], says)
}

/// A small map with the world's axes at its corner, and feet marked along two sides.
fn surveyed(map: &Map) -> Panel {
    let mut panel = Panel::plan(map, 50.0, 58.0);
    panel.arrow((0.0, 0.0), (24.0, 0.0), "ink");
    panel.arrow((0.0, -15.0), (0.0, 4.0), "ink");
    panel.label((24.0, 0.0), (0.0, 14.0), "X", "ink bold");
    panel.label((0.0, 4.0), (14.0, 0.0), "Y", "ink bold");
    (1..=4).for_each(|i| panel.label((i as f32 * 5.0, 0.0), (0.0, -11.0), i * 5, "grey small"));
    for feet in [0.0, -5.0, -10.0, -15.0] {
        panel.label((0.0, feet), (-7.0, 0.0), tidy(feet, 0), "grey small end");
    }
    panel
}

fn coordinates(knobs: &mut Knobs) -> Figure {
    let map = Map::from_rows(&["....", "....", ".X.."]);
    let at = knobs.point("point", (14.0, -6.0), (-4.0, -19.0), (24.0, 4.0));
    let mut panel = surveyed(&map);
    starting_pose(&map).inspect(|pose| {
        panel.arrow((7.5, -11.4), flat(pose.position + pose.forward() * 4.5), "green")
    });
    let place = match square_at(&map, ground(at)) {
        Some(square) => {
            let (x, y) = flat(centre(square));
            panel.rect((x - 2.5, y - 2.5), (5.0, 5.0), "blue tint firm");
            panel.dot((x, y), 2.5, "blue solid");
            format!(
                "in row {}, column {}, whose centre is ({x}, {})",
                square.row,
                square.col,
                tidy(y, 1)
            )
        }
        None => "off the map".into(),
    };
    panel.handle("point", at, 0.5, "orange");
    Figure::new([panel], format!("({}, {}) is {place}.", tidy(at.0, 1), tidy(at.1, 1)))
}

fn truncated(_: &mut Knobs) -> Figure {
    let map = Map::from_rows(&["....", "....", "...."]);
    let mut panel = Panel::plan(&map, 44.0, 46.0);
    panel.rect((0.0, -15.0), (20.0, 15.0), "ink firm");
    for (x, y) in (0..120).map(|i| ((i % 12) as f32 * 2.5 - 3.75, 3.75 - (i / 12) as f32 * 2.5)) {
        if map.contains(Square::new((-y / 5.0) as usize, (x / 5.0) as usize)) {
            let right = square_at(&map, ground((x, y))).is_some();
            panel.dot((x, y), 3.0, if right { "green solid" } else { "red solid" });
        }
    }
    Figure::new(
        [panel],
        "Points said to be on the map. Many lie to its north and west, none south or east.",
    )
}
