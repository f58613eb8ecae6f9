//! Right answers earn everything, and answers with no work in them earn nothing.

use mazewright_grader::course::EXERCISES;
use mazewright_grader::engine::Settings;
use mazewright_grader::items::items;
use mazewright_grader::report::{Outcome, Verdict};
use pretty_assertions::assert_eq;

use crate::support::*;

const NONE: [&Verdict; 0] = [];

#[test]
fn solutions_earn_full_marks() {
    let report = judge_all(&solutions());
    assert_eq!(failures(&report), NONE);
    assert_eq!(report.score, Some(report.max_score));
}

#[test]
#[ignore = "takes a minute"]
fn solutions_pass_under_200_seeds() {
    for seed in 0..200 {
        let report = ENGINE.check(&solutions(), &EXERCISES, &seeded(seed)).unwrap();
        assert_eq!(failures(&report), NONE, "seed {seed}");
    }
}

#[test]
fn skeletons_earn_nothing() {
    for verdict in judge_all(&skeletons()).exercises {
        assert_eq!(
            (verdict.outcome, verdict.score),
            (Outcome::NotWritten, Some(0.0)),
            "{verdict:?}"
        );
    }
}

/// For each return type, answers that take no thought.
const CONSTANTS: &[(&str, &[&str])] = &[
    ("bool", &["true", "false"]),
    ("u8", &["0", "15"]),
    ("usize", &["0", "1"]),
    ("i32", &["0", "1"]),
    ("f32", &["0.0", "1.0"]),
    ("Walls", &["Walls::default()"]),
    ("String", &["String::new()"]),
    ("Option<Square>", &["None", "Some(Square::new(0, 0))", "Some(Square::new(1, 3))"]),
    ("Vec<Square>", &["vec![]", "vec![Square::new(0, 0)]"]),
    ("Option<Vec<Square>>", &["None", "Some(vec![])", "Some(vec![Square::new(0, 0)])"]),
    (
        "Progress",
        &["Progress::Pushed", "Progress::Popped", "Progress::Arrived", "Progress::NoPath"],
    ),
    ("Maze", &["Grid::new(rows, cols, 15)", "Grid::new(rows, cols, 0)", "Grid::new(1, 1, 15)"]),
    (
        "Option<Rect>",
        &["None", "Some(Rect::new(1, 1, size, size))", "Some(Rect::new(2, 2, size, size))"],
    ),
    ("[Rect; 2]", &["[Rect::new(0, 0, 0, 0); 2]", "[Rect::new(0, 0, 128, 128); 2]"]),
    (
        "Dungeon",
        &[
            "Dungeon::default()",
            "Dungeon { rooms: vec![Rect::new(33, 33, 63, 63)], corridors: vec![] }",
        ],
    ),
    (
        "Result<Map, ReadError>",
        &["Ok(Map::from_rows(&[\"X\"]))", "Err(ReadError::new(1, 1, Cause::NoStart))"],
    ),
    (
        "Result<Object, ReadError>",
        &["Ok(Object::default())", "Err(ReadError::new(1, 1, Cause::LeftOver))"],
    ),
    ("Vec3", &["Vec3::ZERO", "Vec3::new(2.5, -2.5, 0.0)"]),
    ("Option<Pose>", &["None", "Some(Pose::default())"]),
    ("Option<Mat4>", &["None", "Some(Mat4::IDENTITY)"]),
    ("Option<[Vec4; 2]>", &["None", "Some(segment)"]),
    ("Pixel", &["Pixel::default()", "Pixel::new(point.x, point.y)"]),
    ("Option<[Pixel; 2]>", &["None", "Some([Pixel::default(); 2])"]),
    ("Colour", &["colour", "Colour::default()"]),
    ("Pose", &["pose", "Pose::default()"]),
    ("u32", &["0", "1"]),
    (
        "Map",
        &[
            "Map::new(2 * maze.rows() + 1, 2 * maze.cols() + 1, Cell::Wall)",
            "Map::new(0, 0, Cell::Floor)",
        ],
    ),
];

#[test]
fn constant_answers_earn_nothing() {
    for round in 0..CONSTANTS.iter().map(|(_, answers)| answers.len()).max().unwrap() {
        let mut files = skeletons();
        for text in files.values_mut() {
            let functions =
                items(text).into_iter().filter(|item| item.keyword == "fn" && item.public);
            for function in functions.rev() {
                let signature = function.signature(text);
                let returns = |(kind, _): &&(&str, _)| signature.ends_with(&format!("-> {kind}"));
                let (_, answers) =
                    CONSTANTS.iter().find(returns).unwrap_or_else(|| panic!("{signature}"));
                let answer = answers[round % answers.len()];
                text.replace_range(function.body, &format!("use mazewright::*; {answer}"));
            }
        }
        for verdict in judge_all(&files).exercises {
            assert_ne!(verdict.outcome, Outcome::CompileError, "{verdict:#?}");
            assert_eq!(verdict.score, Some(0.0), "round {round}: {verdict:#?}");
        }
    }
}

#[test]
fn ignoring_the_walls_or_standing_still_earns_nothing() {
    let versions = ["from + step", "from"].map(|body| rewritten("slide", &[("slide", body)]));
    for verdict in judge_each(versions.into(), &Settings::default()) {
        assert_eq!((verdict.outcome, verdict.score), (Outcome::WrongAnswer, Some(0.0)));
    }
}

#[test]
fn other_right_answers_to_the_maze_earn_full_marks() {
    let all_marked_on_push = "
        let mut parents = std::collections::HashMap::from([(Square::new(0, 0), None)]);
        let mut stack = std::collections::VecDeque::from([Square::new(0, 0)]);
        while let Some(top) = stack.pop_back() {
            for next in super::neighbours::open_neighbours(maze, top) {
                if !parents.contains_key(&next) {
                    parents.insert(next, Some(top));
                    stack.push_back(next);
                }
            }
        }
        parents.get(&maze.last_square())?;
        let mut path: Vec<_> = std::iter::successors(Some(maze.last_square()), |at| parents[at]).collect();
        path.reverse();
        return Some(path);";
    let mut files = solutions()
        .edit("maze/neighbours", "for side in Side::ALL", "for side in Side::ALL.into_iter().rev()")
        .begin("maze/solve", "solve", all_marked_on_push)
        .begin(
            "maze/draw",
            "draw",
            "return pencil(maze, path); }\nfn pencil(maze: &Maze, path: &[Square]) -> String {",
        )
        .edit(
            "maze/carve",
            "Square::new(0, 0)",
            "Square::new(dice.roll(1..=rows as i32) as usize - 1, 0)",
        )
        .begin("maze/hex", "encode", "eprintln!(\"{walls:?}\");")
        .add(
            "maze/hex",
            "#[cfg(test)]\nmod tests {\n    #[test]\n    fn broken() { no_such_thing(); }\n}\n",
        );
    files.values_mut().for_each(|text| *text = text.replace('\n', "\r\n"));
    assert_eq!(failures(&judge_maze(&files)), NONE);
}

#[test]
fn printing_the_whole_stack_at_every_step_costs_nothing() {
    let files = solutions().begin("maze/step", "step", "println!(\"{stack:?}\"); dbg!(&visited);");
    assert_eq!(failures(&judge_maze(&files)), NONE);
}

#[test]
fn each_group_earns_its_own_points() {
    let verdict = judge(&solutions().begin("maze/hex", "encode", "todo!();"), "maze/hex");
    assert_eq!(
        (verdict.outcome, verdict.score, verdict.max_score),
        (Outcome::NotWritten, Some(2.0), 4.0)
    );
}
