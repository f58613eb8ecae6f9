//! Figures for "Look-at".

use mazewright::{Cell, Mat4, Vec3, Vec4};
use mazewright_solutions::walker::{layout::centre, look_at::look_at};

use super::kit::stage::{self, SCREEN, flat, ground, lens, sketch};
use super::kit::{Figure, Knobs, Panel, tidy};

pub const FIGURES: super::Figures = &[
    ("look-at", aimed),
    ("cross", cross),
    ("axes", axes),
    ("carried", carried),
    ("memory", memory),
    ("orbit", orbit),
];

const EYE: Vec3 = Vec3::new(24.0, -33.0, 5.0);
const TARGET: Vec3 = Vec3::new(12.5, -12.5, 5.0);
const ROW_TONES: [&str; 4] = ["orange", "green", "blue", "grey"];

fn usual() -> Mat4 {
    look_at(EYE, TARGET, Vec3::UP).expect("a level camera")
}

fn aimed(knobs: &mut Knobs) -> Figure {
    let [eye, target] = [("eye", EYE), ("target", TARGET)]
        .map(|(name, at)| ground(knobs.point(name, flat(at), (0.0, -40.0), (35.0, 0.0))));
    let eye = eye + Vec3::UP * knobs.slider("height", "Eye height", 1.0..=40.0, 0.5, 5.0);
    let target = target + Vec3::UP * 5.0;
    let mut plan = Panel::plan(&stage::room(), 36.0, 6.0);
    if let Some(forward) = ground(flat(target - eye)).normalised() {
        plan.wedge(eye, forward, 1.0 / lens(60.0, 1.0).rows[0][0], [0.0, 60.0]);
    }
    plan.line(&[flat(eye), flat(target)], "ink dash");
    for (name, at, tone) in [("eye", eye, "blue"), ("target", target, "purple")] {
        plan.label(flat(at), (0.0, 20.0), name, tone);
        plan.handle(name, flat(at), 0.5, tone);
    }
    let Some(view) = look_at(eye, target, Vec3::UP) else {
        let dark = stage::shoot(eye, SCREEN, |_| None);
        return Figure::new([plan, dark], "look_at gives None: this camera has no right or left.");
    };
    let seen = view * Vec4::point(target);
    let [x, y, z] = [seen.x, seen.y, seen.z].map(|number| tidy(number, 1));
    let picture = stage::through(view, lens(60.0, 1.0), eye, SCREEN);
    Figure::new(
        [plan, picture, Panel::matrix(view, |row, _| ROW_TONES[row])],
        format!("The matrix sends the target to ({x}, {y}, {z})."),
    )
}

fn cross(knobs: &mut Knobs) -> Figure {
    let angle = knobs.slider("angle", "Angle from a to b", -180.0..=180.0, 5.0, 70.0).to_radians();
    let (a, b) = (ground((1.0, 0.0)), ground((angle.cos(), angle.sin())));
    let show = sketch(-15.0);
    let mut panel = Panel::new(320.0, 230.0).units((130.0, 115.0), (95.0, -95.0));
    panel.polygon(&[Vec3::ZERO, a, a + b, b].map(&show), "green wash");
    for (name, arrow, tone) in
        [("a", a, "blue"), ("b", b, "orange"), ("a × b", a.cross(b), "green")]
    {
        panel.arrow(show(Vec3::ZERO), show(arrow), tone);
        panel.label(show(arrow), (7.0, -8.0), name, &format!("{tone} bold start"));
    }
    Figure::new(
        [panel],
        format!("a and b are level, with length 1. a × b = (0, 0, {}).", tidy(a.cross(b).z, 2)),
    )
}

fn axes(_: &mut Knobs) -> Figure {
    let target = Vec3::new(0.0, 1.5, 0.95);
    let view = look_at(Vec3::ZERO, target, Vec3::UP).expect("a sound camera");
    let [right, up, back] =
        [0, 1, 2].map(|i| Vec3::new(view.rows[i][0], view.rows[i][1], view.rows[i][2]));
    let arrows = [
        ("forward", -back, "blue", (8.0, 16.0)),
        ("right", right, "orange", (0.0, 11.0)),
        ("true up", up, "green", (-8.0, -10.0)),
    ];
    let titles = ["1. Towards the target", "2. forward × up", "3. right × forward"];
    let show = sketch(-58.0);
    let panels = [0, 1, 2].map(|step| {
        let mut panel = Panel::new(200.0, 190.0).units((68.0, 135.0), (78.0, -78.0));
        panel.polygon(
            &[Vec3::ZERO, ground((0.0, 1.5)), target, Vec3::UP * 0.95].map(&show),
            "grey wash",
        );
        panel.line(&[show(Vec3::ZERO), show(target)], "grey dash");
        panel.dot(show(target), 4.0, "purple solid");
        panel.label(show(target), (0.0, -13.0), "target", "purple");
        panel.arrow(show(Vec3::ZERO), show(Vec3::UP), "grey");
        panel.label(show(Vec3::UP), (6.0, -10.0), "up", "grey");
        for &(name, arrow, tone, aside) in &arrows[..=step] {
            panel.arrow(show(Vec3::ZERO), show(arrow), tone);
            panel.label(show(arrow), aside, name, tone);
        }
        panel.titled(titles[step])
    });
    Figure::new(
        panels,
        "Forward points at the target, right stands out level, and true up leans back.",
    )
}

fn carried(_: &mut Knobs) -> Figure {
    let (map, view) = (stage::room(), usual());
    let show = |title: &str, place: &dyn Fn(Vec3) -> (f32, f32)| {
        let mut panel = Panel::new(205.0, 240.0).units((102.0, 128.0), (2.7, -2.7));
        panel.lines([[(-38.0, 0.0), (38.0, 0.0)], [(0.0, -41.0), (0.0, 46.0)]], "faint");
        for square in map.squares().filter(|&square| map[square] == Cell::Wall) {
            let corners = [(-2.5, -2.5), (2.5, -2.5), (2.5, 2.5), (-2.5, 2.5)];
            panel.polygon(&corners.map(|at| place(centre(square) + ground(at))), "grey block");
        }
        panel.arrow(place(EYE), place(TARGET), "blue");
        panel.dot(place(EYE), 4.0, "blue solid");
        panel.titled(title)
    };
    let turned = |point| {
        let seen = view * Vec4::point(point);
        (seen.x, -seen.z)
    };
    Figure::new(
        [
            show("The world", &flat),
            show("Moved", &|point| flat(point - EYE)),
            show("Moved, then turned", &turned),
        ],
        "The room slides until the eye is at the origin, then turns until the eye looks up the page.",
    )
}

fn memory(_: &mut Knobs) -> Figure {
    let view = usual();
    let tones = ["orange", "green", "blue", "purple"];
    let mut tape = Panel::new(320.0, 116.0).units((4.0, 22.0), (39.0, 56.0));
    for (i, entry) in view.column_major().into_iter().enumerate() {
        let (x, y) = ((i % 8) as f32, (i / 8) as f32);
        tape.rect((x, y), (1.0, 0.55), &format!("{} tint", tones[i / 4]));
        tape.text((x + 0.5, y + 0.28), tidy(entry, 1), "ink small");
        tape.text((x + 0.5, y - 0.16), i, "grey small");
    }
    Figure::new(
        [
            Panel::matrix(view, |_, col| tones[col]).titled("On paper"),
            tape.titled("In OpenGL’s memory"),
        ],
        "A matrix stored column after column, so that its last column is entries 12 to 15.",
    )
}

fn orbit(knobs: &mut Knobs) -> Figure {
    let heading = mazewright::Degrees(knobs.slider("heading", "Heading", -60.0..=60.0, 1.0, -20.0));
    let pose = mazewright::Pose { heading, ..stage::POSE };
    let right = stage::view(pose);
    let mut wrong = right;
    for (row, facing_north) in wrong.rows.iter_mut().zip(stage::view(stage::POSE).rows) {
        row[3] = facing_north[3];
    }
    let [right, wrong] =
        [right, wrong].map(|view| stage::through(view, lens(60.0, 1.0), pose.eye(), SCREEN));
    Figure::new(
        [right.titled("Expected"), wrong.titled("Seen")],
        format!("Heading {}°. The two pictures agree only at 0°.", tidy(heading.0, 0)),
    )
}
