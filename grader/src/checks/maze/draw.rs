//! Checks `maze/draw`, character for character.

use mazewright_solutions::maze::draw::draw;

use super::mazes::{self, carved, jumbled, perfect};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "maze/draw",
    title: "Draw a maze as text",
    chapter: "drawing",
    hints: [
        "Count the lines in the documentation's picture. How many does each row of the maze add, and which one is left over?",
        "Let each square draw its top and its right. Then only the left edge of each row and the bottom of the last row need anything more. Mark the path in a `Grid<bool>` before you start.",
        "For each row: a line of \"+---\" or \"+   \" for each top, ending \"+\\n\". Then '|' or ' ' for the first square's left, and for each square \" * \" or \"   \" and its right. After the last row, one more line of corners, from the bottoms.",
    ],
    groups: &[
        Group { name: "walls and corners", points: 2, run: |trial| draws(trial, perfect, false) },
        Group {
            name: "openings in the outer wall",
            points: 1,
            run: |trial| draws(trial, jumbled, false),
        },
        Group { name: "stars on the path", points: 2, run: draws_stars },
        Group { name: "a long path", points: 1, run: draws_a_long_path },
    ],
    mistakes: MISTAKES,
};

type Case = (Maze, Vec<Square>);

fn cases(trial: &mut Trial, alter: fn(&mut Maze, &mut Dice), starred: bool) -> Vec<Case> {
    let mut mazes = vec![Maze::new(1, 1, 0xF)];
    mazes.extend(carved(&mut trial.dice, 2, alter));
    let with_path = |maze: Maze| {
        let mut path: Vec<_> =
            maze.squares().filter(|_| starred && trial.dice.roll(0..=1) == 1).collect();
        path.reverse();
        (maze, path)
    };
    mazes.into_iter().map(with_path).collect()
}

fn draws(trial: &mut Trial, alter: fn(&mut Maze, &mut Dice), starred: bool) -> Check {
    let cases = cases(trial, alter, starred);
    check(trial, cases)
}

fn draws_stars(trial: &mut Trial) -> Check {
    draws(trial, perfect, true)?;
    let extras = trial.extras.mazes.iter().map(|maze| (maze.clone(), vec![maze.last_square()]));
    check(trial, extras.collect())
}

fn draws_a_long_path(trial: &mut Trial) -> Check {
    let maze = mazes::SERPENT.clone();
    let path = maze.squares().filter(|square| square.col != 1).collect();
    check(trial, vec![(maze, path)])
}

fn check(trial: &mut Trial, cases: Vec<Case>) -> Check {
    let describe = |(maze, path): &Case| {
        let digits =
            if maze.values().len() > 300 { mazes::show(maze) + "\n" } else { write_maze(maze) };
        format!("{digits}path: {}", mazes::list(path))
    };
    each(cases, describe, |(maze, path)| {
        let (expected, yours) = (draw(maze, path), trial.draw(maze, path)?);
        if expected == yours {
            return Ok(());
        }
        let pairs = expected.split_inclusive('\n').zip(yours.split_inclusive('\n'));
        let line = pairs.take_while(|(a, b)| a == b).count() + 1;
        let visible = |text: &str| text.replace('\r', "\\r").replace('\n', "¶\n");
        let failure =
            wrong(format!("Your drawing first differs on line {line}. Each ¶ is a line's `\\n`."));
        Err(failure.show("expected", visible(&expected)).show("yours", visible(&yours)))
    })
}

/// Is the student's drawing always the right one, spoiled in this way?
fn spoils(trial: &mut Trial, spoil: fn(&str) -> String) -> Check<bool> {
    all(cases(trial, jumbled, true), |(maze, path)| {
        Ok(trial.draw(&maze, &path)? == spoil(&draw(&maze, &path)))
    })
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "no final newline",
        edits: &[("Side::Bottom);\n", "Side::Bottom);\n    text.pop();\n")],
        diagnosis: Some(Diagnosis {
            says: "Only the newline at the very end is missing: the last line needs one too.",
            section: "spaces",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |text| text.trim_end_matches('\n').into()),
        }),
    },
    Mistake {
        name: "trailing spaces trimmed",
        edits: &[(
            "        text.push('\\n');",
            "        text.truncate(text.trim_end_matches(' ').len());\n        text.push('\\n');",
        )],
        diagnosis: Some(Diagnosis {
            says: "Your lines lose their trailing spaces: a missing wall on the right is still one character wide.",
            section: "spaces",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |text| {
                    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
                })
            },
        }),
    },
    Mistake {
        name: "bottom edge missing",
        edits: &[("    draw_edge(&mut text, maze, maze.rows() - 1, Side::Bottom);\n", "")],
        diagnosis: Some(Diagnosis {
            says: "The bottom edge is missing: no row lies below the last to draw it as a top.",
            section: "lines",
            outcome: WrongAnswer,
            fits: |trial, _| {
                spoils(trial, |text| text[..=text.trim_end().rfind('\n').unwrap_or(0)].into())
            },
        }),
    },
    Mistake {
        name: "left edge always drawn",
        edits: &[("if decode(maze[Square::new(row, 0)]).left { '|' } else { ' ' }", "'|'")],
        diagnosis: Some(Diagnosis {
            says: "You always draw the left edge, but the outer wall may have openings.",
            section: "lines",
            outcome: WrongAnswer,
            fits: |trial, _| spoils(trial, |text| text.replace("\n ", "\n|")),
        }),
    },
    Mistake {
        name: "path searched for every square",
        edits: &[(
            "if starred[square] { \" * \"",
            "if path.iter().any(|&on| on == square) { \" * \"",
        )],
        diagnosis: Some(Diagnosis {
            says: "Your drawings are right, but too slow for a long path: mark its squares in a grid once, rather than searching it for each square.",
            section: "stars",
            outcome: TimedOut,
            fits: |_, failure| Ok(failure.group == "a long path"),
        }),
    },
];
