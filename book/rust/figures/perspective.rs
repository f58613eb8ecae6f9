//! Figures for "Perspective".

use mazewright::{Degrees, Feet, Mat4, Screen, Vec3, Vec4};
use mazewright_solutions::walker::perspective::perspective;

use super::kit::stage::{self, POSE, SCREEN, lens};
use super::kit::{Figure, Knobs, Panel, tidy};

pub const FIGURES: super::Figures = &[
    ("lens", laboratory),
    ("squeeze", squeeze),
    ("zoom", zoom),
    ("aspect", aspect),
    ("depth", depth),
    ("radians", radians),
];

fn seen(lens: Mat4, screen: Screen) -> Panel {
    stage::through(stage::view(POSE), lens, POSE.eye(), screen)
}

fn laboratory(knobs: &mut Knobs) -> Figure {
    let fov = knobs.slider("fov", "Field of view", 10.0..=150.0, 1.0, 60.0);
    let aspect = knobs.slider("aspect", "Aspect", 0.5..=2.0, 0.05, 1.25);
    let near = knobs.slider("near", "Near", 0.5..=30.0, 0.5, 3.0);
    let far = knobs.slider("far", "Far", 5.0..=40.0, 0.5, 33.0);
    let mut plan = Panel::plan(&stage::room(), 36.0, 6.0);
    let Some(lens) = perspective(Degrees(fov), aspect, Feet(near), Feet(far)) else {
        let dark = stage::shoot(POSE.eye(), SCREEN, |_| None);
        return Figure::new([plan, dark], "perspective gives None: near must be less than far.");
    };
    plan.wedge(POSE.position, POSE.forward(), 1.0 / lens.rows[0][0], [near, far]);
    plan.dot(stage::flat(POSE.position), 4.0, "blue solid");
    let screen = Screen::new((300.0 * aspect.min(1.0)).round(), (300.0 / aspect.max(1.0)).round());
    let tone = |row: usize, col: usize| match lens.rows[row][col] {
        0.0 => "grey",
        _ => ["orange", "green", "blue", "ink"][row],
    };
    let across = tidy(2.0 * (1.0 / lens.rows[0][0]).atan().to_degrees(), 0);
    Figure::new(
        [plan, seen(lens, screen), Panel::matrix(lens, tone)],
        format!("The camera sees {fov}° from bottom to top, and {across}° from side to side."),
    )
}

fn squeeze(_: &mut Knobs) -> Figure {
    let lens = perspective(Degrees(60.0), 1.0, Feet(2.0), Feet(8.0)).expect("a sound lens");
    let edge = 1.0 / lens.rows[1][1];
    let draw = |mut panel: Panel, place: &dyn Fn((f32, f32)) -> (f32, f32)| {
        let frustum =
            [(2.0, -2.0 * edge), (8.0, -8.0 * edge), (8.0, 8.0 * edge), (2.0, 2.0 * edge)];
        panel.polygon(&frustum.map(place), "blue tint");
        for (ahead, tone) in [(2.5, "orange"), (4.0, "green"), (7.0, "purple")] {
            panel.line(&[place((ahead, -1.0)), place((ahead, 1.0))], &format!("{tone} heavy"));
        }
        panel.label(place(frustum[0]), (0.0, 13.0), "near", "blue");
        panel.label(place(frustum[1]), (0.0, 13.0), "far", "blue");
        panel
    };
    let mut before = draw(Panel::new(250.0, 250.0).units((26.0, 118.0), (23.0, -23.0)), &|at| at);
    before.lines([-1.0, 1.0].map(|side| [(0.0, 0.0), (2.0, 2.0 * edge * side)]), "grey dash");
    before.dot((0.0, 0.0), 4.0, "ink solid");
    before.label((0.0, 0.0), (-4.0, -15.0), "eye", "ink");
    let mut after =
        draw(Panel::new(250.0, 250.0).units((130.0, 124.0), (100.0, -100.0)), &|(ahead, up)| {
            let point = lens * Vec4::point(Vec3::new(0.0, up, -ahead));
            (point.z / point.w, point.y / point.w)
        });
    [-1.0, 1.0]
        .into_iter()
        .for_each(|y| after.label((-1.0, y), (-7.0, 0.0), tidy(y, 0), "grey small end"));
    Figure::new(
        [before.titled("What the eye can see"), after.titled("After the lens and the division")],
        "Three equal posts in a widening wedge. When the wedge is made a box, the far ones shrink.",
    )
}

fn zoom(knobs: &mut Knobs) -> Figure {
    let fov = knobs.slider("fov", "Field of view", 10.0..=110.0, 1.0, 60.0);
    let zoom = lens(fov, 1.0).rows[1][1];
    let (top, half) = (1.0 / zoom, (fov / 2.0).to_radians());
    let mut panel = Panel::new(290.0, 260.0).units((30.0, 130.0), (88.0, -88.0));
    panel.polygon(&[(0.0, 0.0), (1.0, top), (1.0, -top)], "blue tint");
    panel.line(&[(0.0, 0.0), (1.0, 0.0)], "grey dash");
    let arc = (0..=12).map(|i| half * i as f32 / 12.0).map(|a| (0.4 * a.cos(), 0.4 * a.sin()));
    panel.line(&Vec::from_iter(arc), "orange firm");
    panel.line(&[(1.0, 0.0), (1.0, top)], "green heavy");
    panel.label((0.3, 0.3 * top), (-6.0, -14.0), format!("{}°", fov / 2.0), "orange");
    panel.label((0.65, 0.0), (0.0, 11.0), "1", "ink");
    panel.label(
        (1.0, top / 2.0),
        (10.0, 0.0),
        format!("tan {}° = {}", fov / 2.0, tidy(top, 3)),
        "green start",
    );
    let says = format!("To bring {} to 1, multiply by {}.", tidy(top, 3), tidy(zoom, 3));
    Figure::new([panel, seen(lens(fov, 1.0), Screen::new(260.0, 260.0))], says)
}

fn aspect(_: &mut Knobs) -> Figure {
    let wide = Screen::new(300.0, 150.0);
    Figure::new(
        [
            seen(lens(60.0, 1.0), wide).titled("A wide window, aspect ignored"),
            seen(lens(60.0, wide.aspect()), wide).titled("Aspect 2"),
        ],
        "The room stretched to twice its width, and the room in proportion with more of it in view.",
    )
}

fn depth(knobs: &mut Knobs) -> Figure {
    let near = knobs.slider("near", "Near", 0.1..=40.0, 0.1, 10.0);
    let lens = perspective(Degrees(60.0), 1.0, Feet(near), Feet(110.0)).expect("a sound lens");
    let depth = |ahead: f32| {
        let point = lens * Vec4::point(Vec3::new(0.0, 0.0, -ahead));
        point.z / point.w
    };
    let marks: [&[f32]; 2] = [&[0.0, 25.0, 50.0, 75.0, 110.0], &[-1.0, 0.0, 1.0]];
    let mut panel = Panel::graph(110.0, [-1.0, 1.0], marks, ["feet ahead", "depth after dividing"]);
    let halfway = lens.rows[2][3] / lens.rows[2][2];
    panel.curve([near, halfway], "blue thick", depth);
    panel.curve([halfway, 110.0], "blue thick", depth);
    panel.dot((halfway, depth(halfway)), 5.0, "orange solid");
    Figure::new([panel], format!("Half of all depths are used up by {} feet.", tidy(halfway, 1)))
}

fn radians(_: &mut Knobs) -> Figure {
    let (right, mut wrong) = (lens(60.0, 1.0), lens(60.0, 1.0));
    wrong.rows[0][0] = 1.0 / 30_f32.tan();
    wrong.rows[1][1] = wrong.rows[0][0];
    Figure::new(
        [seen(right, SCREEN).titled("Expected"), seen(wrong, SCREEN).titled("Seen")],
        "The room, and the room upside down and tiny, as through a very wide lens.",
    )
}
