//! Figures for "Clipping and fading".

use mazewright::{
    Cell, Colour, Degrees, Feet, Map, Picture, Pixel, Pose, Screen, Stroke, Vec3, Vec4,
};
use mazewright_solutions::play::camera::Camera;
use mazewright_solutions::walker::project::{clip, to_screen};
use mazewright_solutions::walker::{fade::fade, perspective::perspective, scene::worth_drawing};

use super::kit::stage::{self, SCREEN, SHAPES, lens};
use super::kit::{Figure, Knobs, Panel, tidy};

pub const FIGURES: super::Figures = &[
    ("dropped", dropped),
    ("clip", clipped),
    ("margin", margin),
    ("screen", screen),
    ("fog", fog),
    ("fade", fading),
    ("choosing", choosing),
    ("first-light", first_light),
];

fn dropped(_: &mut Knobs) -> Figure {
    let pose = Pose { position: Vec3::new(7.0, -31.0, 0.0), heading: Degrees(6.0) };
    let (view, lens) = (stage::view(pose), lens(60.0, 1.0));
    let whole = stage::shoot(pose.eye(), SCREEN, |segment| {
        let ends = segment.map(|end| lens * (view * Vec4::point(end)));
        let both_in_view = ends.iter().all(|&end| clip([end, end]).is_some());
        both_in_view.then(|| ends.map(|end| to_screen(end, SCREEN)))
    });
    let cut = stage::through(view, lens, pose.eye(), SCREEN);
    Figure::new(
        [whole.titled("Only lines that are wholly in view"), cut.titled("Lines cut to fit")],
        "A view beside a wall with its nearest lines missing, and the same view complete.",
    )
}

fn clipped(knobs: &mut Knobs) -> Figure {
    let lens = perspective(Degrees(60.0), 1.0, Feet(2.0), Feet(9.0)).expect("a sound lens");
    let ends = [("a", (-3.0, -1.0)), ("b", (6.0, 8.0))]
        .map(|(name, at)| (name, knobs.point(name, at, (-7.0, -2.0), (7.0, 10.0))));
    let mut panel = Panel::new(340.0, 300.0).units((170.0, 238.0), (22.0, -22.0));
    panel.wedge(Vec3::ZERO, Vec3::new(0.0, 1.0, 0.0), 1.0 / lens.rows[0][0], [2.0, 9.0]);
    panel.dot((0.0, 0.0), 4.0, "ink solid");
    panel.label((0.0, 0.0), (0.0, 14.0), "eye", "ink");
    panel.line(&ends.map(|(_, at)| at), "grey firm dash");
    for (name, at) in ends {
        panel.label(at, (-17.0, 0.0), name, "ink bold");
        panel.handle(name, at, 0.25, "ink");
    }
    let Some(kept) =
        clip(ends.map(|(_, (x, ahead))| lens * Vec4::point(Vec3::new(x, 0.0, -ahead))))
    else {
        return Figure::new([panel], "None of the segment is in view.");
    };
    let kept = kept.map(|end| (end.x / lens.rows[0][0], end.w));
    panel.line(&kept, "orange heavy");
    let from_a = |(x, y): (f32, f32)| (x - ends[0].1.0).hypot(y - ends[0].1.1);
    let [enter, leave] = kept.map(|at| tidy(from_a(at) / from_a(ends[1].1).max(1e-6), 2));
    Figure::new([panel], format!("The segment is in view from t = {enter} to t = {leave}."))
}

fn margin(knobs: &mut Knobs) -> Figure {
    let [a, b] = [("a", 0.0, -1.0), ("b", 1.0, 3.0)]
        .map(|(name, t, margin)| knobs.point(name, (t, margin), (t, -4.0), (t, 4.0)));
    let marks: [&[f32]; 2] = [&[0.0, 0.25, 0.5, 0.75, 1.0], &[-4.0, 0.0, 4.0]];
    let mut panel = Panel::graph(1.0, [-4.0, 4.0], marks, ["t", "margin"]);
    panel.rect((0.0, 0.0), (1.0, 4.0), "blue wash");
    panel.label((0.5, 3.3), (0.0, 0.0), "inside", "blue");
    panel.line(&[a, b], "ink firm");
    panel.handle("a", a, 0.5, "ink");
    panel.handle("b", b, 0.5, "ink");
    let says = match (a.1 < 0.0, b.1 < 0.0) {
        (true, true) => "Both ends are outside this plane, so all of the segment is.".into(),
        (false, false) => "Both ends are inside: this plane cuts nothing off.".into(),
        (enters, _) => {
            let t = a.1 / (a.1 - b.1);
            panel.dot((t, 0.0), 5.0, "orange solid");
            format!(
                "The segment {} at t = {}.",
                if enters { "enters" } else { "leaves" },
                tidy(t, 3)
            )
        }
    };
    Figure::new([panel], says)
}

fn screen(knobs: &mut Knobs) -> Figure {
    let (x, y) = knobs.point("point", (0.5, 0.5), (-1.0, -1.0), (1.0, 1.0));
    let pixel = to_screen(Vec4::new(x, y, 0.0, 1.0), Screen::new(800.0, 600.0));
    let mut square = Panel::new(240.0, 210.0).units((120.0, 105.0), (80.0, -80.0));
    square.rect((-1.0, -1.0), (2.0, 2.0), "blue tint");
    square.arrow((0.0, 0.0), (0.7, 0.0), "grey");
    square.arrow((0.0, 0.0), (0.0, 0.7), "grey");
    square.label((-1.0, 1.0), (0.0, -12.0), "(−1, 1)", "ink small");
    square.label((1.0, -1.0), (0.0, 12.0), "(1, −1)", "ink small");
    square.handle("point", (x, y), 0.05, "orange");
    let mut window = Panel::new(280.0, 210.0).units((30.0, 25.0), (0.267, 0.267));
    window.rect((0.0, 0.0), (800.0, 600.0), "green tint");
    window.arrow((0.0, 0.0), (220.0, 0.0), "grey");
    window.arrow((0.0, 0.0), (0.0, 220.0), "grey");
    window.label((0.0, 0.0), (0.0, -12.0), "(0, 0)", "ink small");
    window.label((800.0, 600.0), (0.0, 12.0), "(800, 600)", "ink small");
    window.dot((pixel.x, pixel.y), 6.0, "orange solid");
    let says = format!(
        "({}, {}) lands on pixel ({:.0}, {:.0}).",
        tidy(x, 2),
        tidy(y, 2),
        pixel.x,
        pixel.y
    );
    Figure::new([square.titled("After dividing by w"), window.titled("On the screen")], says)
}

fn fog(_: &mut Knobs) -> Figure {
    let mut map = Map::new(23, 7, Cell::Floor);
    for square in map.squares().filter(|at| at.row == 0 || at.row % 2 == 0 && at.col % 4 == 1) {
        map[square] = Cell::Wall;
    }
    let pose = Pose { position: Vec3::new(16.0, -108.0, 0.0), heading: Degrees(4.0) };
    let faded = Camera { screen: SCREEN, ..Camera::default() }.frame(&map, &SHAPES, pose);
    let mut bright = faded.clone();
    for Stroke { colour, .. } in &mut bright.strokes {
        *colour =
            SHAPES.of(if colour.green > 0.0 { Cell::Floor } else { Cell::Wall }).object.colour;
    }
    Figure::new(
        [
            Panel::of_picture(&bright).titled("Full colour"),
            Panel::of_picture(&faded).titled("Faded"),
        ],
        "An avenue of pillars as a tangle of equally bright lines, and with the far ones darkened.",
    )
}

fn fading(_: &mut Knobs) -> Figure {
    let yellow = |feet: f32| fade(Colour::new(1.0, 1.0, 0.0), Feet(feet));
    let marks: [&[f32]; 2] = [&[10.0, 60.0, 110.0], &[0.0, 0.5, 1.0]];
    let mut graph = Panel::graph(140.0, [0.0, 1.0], marks, ["feet away", "share of its colour"]);
    graph.curve([0.0, 140.0], "orange thick", |feet| yellow(feet).red);
    let post = |feet: f32| Stroke {
        ends: [15.0, 135.0].map(|y| Pixel::new(10.0 + feet * 1.5, y)),
        colour: yellow(feet),
    };
    let strokes = (0..=56).map(|i| post(i as f32 * 2.5)).collect();
    let posts = Panel::of_picture(&Picture { screen: Screen::new(230.0, 150.0), strokes });
    Figure::new(
        [graph, posts],
        "Brightness is 1 up to 10 feet, then falls in a straight line to 0 at 110.",
    )
}

fn choosing(knobs: &mut Knobs) -> Figure {
    let map = Map::new(56, 64, Cell::Floor);
    let at = knobs.point("walker", (130.0, -170.0), (0.0, -280.0), (320.0, 0.0));
    let heading = Degrees(knobs.slider("heading", "Heading", 0.0..=360.0, 1.0, 30.0));
    let pose = Pose { position: stage::ground(at), heading };
    let chosen = worth_drawing(&map, pose);
    let mut panel = Panel::grid(56, 64, 5.0, 10.0);
    panel.shade(chosen.iter().copied(), "orange block");
    panel.rule(56, 64);
    let mut panel = panel.units((10.0, 10.0), (1.0, -1.0));
    panel.rect((at.0 - 110.0, at.1 - 110.0), (220.0, 220.0), "ink dash");
    panel.walker(pose, 95.0);
    panel.handle("walker", at, 5.0, "blue");
    Figure::new(
        [panel],
        format!("{} of this map’s {} cells are chosen.", chosen.len(), map.values().len()),
    )
}

fn first_light(_: &mut Knobs) -> Figure {
    let (mut map, pose) = super::start::hall();
    for square in map.squares() {
        if matches!(map[square], Cell::Orb | Cell::Start | Cell::Teleporter) {
            map[square] = Cell::Floor;
        }
    }
    let picture = stage::frame(&map, pose, Screen::new(340.0, 340.0));
    Figure::new([picture], "A hall of red walls on a grey floor, with an orange doorway far ahead.")
}
