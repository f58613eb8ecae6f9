//! NaN, infinities and absurd sizes are wrong answers: they never pass, and never upset the grader.

use mazewright_grader::engine::Settings;
use mazewright_grader::report::Outcome;
use pretty_assertions::assert_eq;

use crate::support::*;

/// An exercise, and a body for each of its functions. In them `F` is a wild float, `I` a wild
/// integer, and `U` a wild index.
const WILD: &[(&str, &[(&str, &str)])] = &[
    ("maze/hex", &[("decode", "Walls::default()"), ("encode", "U as u8")]),
    ("maze/draw", &[("draw", "\"é\\u{1b}\".repeat(U % 70_000)")]),
    (
        "maze/neighbours",
        &[("beside", "Some(Square::new(U, U))"), ("open_neighbours", "vec![Square::new(U, 0); 9]")],
    ),
    (
        "maze/step",
        &[(
            "step",
            "stack.push(Square::new(U, U)); *visited = Grid::new(U % 4_000_000, 0, true); Progress::Pushed",
        )],
    ),
    (
        "maze/solve",
        &[("solve", "Some(vec![Square::new(0, 0), Square::new(U, U), Square::new(0, U)])")],
    ),
    (
        "maze/carve",
        &[(
            "carve",
            "if I < 0 { Grid::new(rows, cols, 255) } else { Grid::new(U % 4_000_000, 0, 0) }",
        )],
    ),
    (
        "dungeon/place",
        &[(
            "place",
            "Some(if F < 0.0 { Rect::new(I, I, I, I) } else { Rect::new(I, I, size, size) })",
        )],
    ),
    ("dungeon/corridor", &[("corridor", "[Rect::new(I, I, I, I), Rect::new(0, 0, I, I)]")]),
    (
        "dungeon/generate",
        &[(
            "generate",
            "Dungeon { rooms: vec![Rect::new(I, I, 40, 40); 9_000], corridors: vec![] }",
        )],
    ),
    (
        "walker/read_map",
        &[(
            "read_map",
            "if I < 0 { Err(ReadError::new(U, U, Cause::NoStart)) } else { Ok(Map::new(U % 4_000_000, 0, Cell::Wall)) }",
        )],
    ),
    (
        "walker/read_object",
        &[(
            "read_object",
            "Ok(Object { colour: Colour::new(F, F, F), polygons: vec![vec![Vec3::UP * F; 90]; 90] })",
        )],
    ),
    (
        "walker/layout",
        &[
            ("centre", "Vec3::new(F, F, F)"),
            ("square_at", "Some(Square::new(U, U))"),
            (
                "starting_pose",
                "Some(Pose { position: Vec3::new(2.5, -7.5, 0.0), heading: Degrees(F) })",
            ),
        ],
    ),
    ("walker/look_at", &[("look_at", "Some(Mat4::from_rows([[F; 4]; 4]))")]),
    ("walker/perspective", &[("perspective", "Some(Mat4::from_rows([[F; 4]; 4]))")]),
    (
        "walker/project",
        &[
            ("clip", "Some([Vec4::new(F, F, F, F); 2])"),
            ("to_screen", "Pixel::new(F, F)"),
            ("project", "Some([Pixel::new(F, F); 2])"),
        ],
    ),
    ("walker/fade", &[("fade", "Colour::new(F, F, F)")]),
    ("walker/scene", &[("worth_drawing", "vec![Square::new(U, U); 9_000]")]),
    ("walker/steer", &[("steer", "Pose { heading: Degrees(F), ..pose }")]),
    ("walker/clock", &[("ticks", "*spare = std::time::Duration::MAX; U as u32")]),
    ("walker/slide", &[("slide", "Vec3::new(F, F, 0.0)")]),
    (
        "walker/touch",
        &[
            ("collect", "*map = Map::new(0, U % 4_000_000, Cell::Orb); true"),
            ("teleport", "Some(Square::new(U, U))"),
        ],
    ),
    ("walker/convert", &[("maze_to_map", "Map::new(0, U % 4_000_000, Cell::Wall)")]),
];

const VALUES: [[&str; 3]; 3] = [
    ["f32::NAN", "i32::MAX", "usize::MAX"],
    ["f32::NEG_INFINITY", "i32::MIN", "usize::MAX / 2"],
    ["f32::MAX", "-7", "3_999_999"],
];

#[test]
fn wild_numbers_are_wrong_answers() {
    for [f, i, u] in VALUES {
        let values = format!("const F: f32 = {f};\nconst I: i32 = {i};\nconst U: usize = {u};\n");
        let mut files = solutions();
        for (id, bodies) in WILD {
            files.insert(id, rewritten(id, bodies).1 + &values);
        }
        for verdict in
            judge_all(&files).exercises.iter().filter(|v| WILD.iter().any(|w| w.0 == v.id))
        {
            assert_eq!(
                (verdict.outcome, verdict.score),
                (Outcome::WrongAnswer, Some(0.0)),
                "{verdict:#?}"
            );
            assert!(serde_json::to_string(verdict).unwrap().len() < 60_000, "{}", verdict.id);
        }
    }
}

#[test]
fn wild_models_are_wrong_answers() {
    let texts = [
        "1\n1 1 1\n0",
        "1\n1 1 1\n3\n0 0 0\n1 0 3e38\n0 1 3e38",
        "1\n1 1 1\n3\n-3e38 0 0\n3e38 0 -3e38\n0 1 0",
        "1\n1 1 1\n3\n0 0 NaN",
        "1e30\n1 1 1",
        &format!("9000\n1 1 1\n{}", "3\n0 0 0\n1 0 9\n0 1 0\n".repeat(9000)),
        "",
    ];
    let models = mazewright_grader::course::EXERCISES.iter().filter(|e| !e.is_code());
    let versions = models.flat_map(|&model| texts.map(|text| (model, text.to_string())));
    for verdict in judge_each(versions.collect(), &Settings::default()) {
        assert_eq!(
            (verdict.outcome, verdict.score),
            (Outcome::WrongAnswer, Some(0.0)),
            "{verdict:#?}"
        );
    }
}
