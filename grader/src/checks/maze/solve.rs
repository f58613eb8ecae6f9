//! Checks `maze/solve`. Any legal path is right.

use mazewright_solutions::maze::{neighbours::open_neighbours, solve::solve};

use super::mazes::{
    self, carved, field, jumbled, list, marked, perfect, with_loops, with_openings,
};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "maze/solve",
    title: "Search a whole maze",
    chapter: "stack-search",
    hints: [
        "`step` does nearly all of it. What must the stack and the marks hold before its first call?",
        "Start with the top left square pushed and marked, then call `step` until it says to stop. When it has arrived, the stack is the path.",
        "`let mut visited = Grid::new(maze.rows(), maze.cols(), false);`, mark the start, `let mut stack = vec![start];`, then `loop { match step(maze, &mut stack, &mut visited) { … } }`, returning `Some(stack)` or `None`.",
    ],
    groups: &[
        Group { name: "mazes with one path", points: 3, run: finds_the_only_path },
        Group { name: "loops and openings", points: 2, run: copes_with_loops },
        Group { name: "mazes with no path", points: 2, run: knows_when_there_is_none },
        Group {
            name: "a very long path",
            points: 1,
            run: |trial| solves(trial, vec![mazes::SERPENT.clone()]),
        },
    ],
    mistakes: MISTAKES,
};

const START: Square = Square::new(0, 0);

/// Whichever way a search tries first, one of these sends it into a dead end.
fn forks() -> [Maze; 2] {
    [maze_from_rows(&["9 5 7", "C 5 7"]), maze_from_rows(&["9 3", "A A", "E E"])]
}

fn finds_the_only_path(trial: &mut Trial) -> Check {
    let mazes = [carved(&mut trial.dice, 2, perfect), forks().into(), vec![Maze::new(1, 1, 0xF)]];
    solves(trial, mazes.concat())
}

fn copes_with_loops(trial: &mut Trial) -> Check {
    let dice = &mut trial.dice;
    let fixed = vec![field(2, 3), field(4, 3), maze_from_rows(&["9 1 3 B", "8 0 2 A", "C 4 4 6"])];
    let mazes = [
        fixed,
        carved(dice, 2, with_loops),
        carved(dice, 1, with_openings),
        trial.extras.mazes.clone(),
    ];
    solves(trial, mazes.concat())
}

/// Some of these do have a path, so that always answering `None` earns nothing.
fn knows_when_there_is_none(trial: &mut Trial) -> Check {
    let fixed = vec![field(1, 2), maze_from_rows(&["F F"]), maze_from_rows(&["9 3 B", "C 6 E"])];
    let mazes = [fixed, carved(&mut trial.dice, 2, jumbled)];
    solves(trial, mazes.concat())
}

fn solves(trial: &mut Trial, mut mazes: Vec<Maze>) -> Check {
    mazes.sort_by_key(|maze| if maze.values().len() == 1 { 5 } else { maze.values().len() });
    each(mazes, mazes::show, |maze| {
        let starred =
            |path: &[Square]| path.iter().map(|&square| (square, '*')).collect::<Vec<_>>();
        let yours = trial.solve(maze)?;
        let failure = match &yours {
            Some(path) => {
                let Some((at, flaw)) = flaw(maze, path) else { return Ok(()) };
                let marks = starred(path).into_iter().chain(at.map(|square| (square, '!')));
                wrong(flaw).show("yours", format!("{}\n{}", marked(maze, marks), list(path)))
            }
            None if solve(maze).is_none() => return Ok(()),
            None => wrong("You found no path, but there is one.").show("yours", "None"),
        };
        Err(match solve(maze) {
            Some(path) => failure.show(
                "one right path",
                format!("{}\n{}", marked(maze, starred(&path)), list(&path)),
            ),
            None => failure.show("expected", "None"),
        })
    })
}

/// The first thing that is wrong with a path, and the square to mark for it.
fn flaw(maze: &Maze, path: &[Square]) -> Option<(Option<Square>, String)> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Some((None, "Your path has no squares in it.".into()));
    };
    if first != START {
        return Some((
            Some(first),
            format!("Your path starts at {first}, marked !, and not at the top left."),
        ));
    }
    let mut seen = Grid::new(maze.rows(), maze.cols(), false);
    for pair in path.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        seen[from] = true;
        if !open_neighbours(maze, from).contains(&to) {
            return Some((
                Some(to),
                format!(
                    "Your path goes from {from} to {to}, marked !, which is not an open neighbour."
                ),
            ));
        } else if seen[to] {
            return Some((Some(to), format!("Your path comes to {to}, marked !, a second time.")));
        }
    }
    (last != maze.last_square()).then(|| {
        (Some(last), format!("Your path ends at {last}, marked !, and not at the bottom right."))
    })
}

/// Is each of the student's paths wrong, but right once it is mended in this way?
fn mended_by(trial: &mut Trial, mend: fn(&Maze, &mut Vec<Square>)) -> Check<bool> {
    all(carved(&mut trial.dice, 1, perfect), |maze| {
        let Some(mut path) = trial.solve(&maze)?.filter(|path| flaw(&maze, path).is_some()) else {
            return Ok(false);
        };
        mend(&maze, &mut path);
        Ok(flaw(&maze, &path).is_none())
    })
}

/// Does every path hold the right one in order, and do some hold more squares besides?
fn keeps_dead_ends(trial: &mut Trial) -> Check<bool> {
    let mut any_more = false;
    let holds_the_path =
        all([carved(&mut trial.dice, 1, perfect), forks().into()].concat(), |maze| {
            let (right, yours) =
                (solve(&maze).unwrap_or_default(), trial.solve(&maze)?.unwrap_or_default());
            any_more |= yours.iter().any(|square| !right.contains(square));
            let mut rest = yours.iter();
            Ok(right.iter().all(|square| rest.any(|other| other == square))
                && yours.iter().filter(|&&s| s == START).count() == 1)
        })?;
    Ok(holds_the_path && any_more)
}

const LOOP: &str = "    loop {\n";
const RECURSION: &str =
    "    fn search(maze: &Maze, stack: &mut Vec<Square>, visited: &mut Grid<bool>) -> bool {
        match step(maze, stack, visited) {
            Progress::Pushed | Progress::Popped => search(maze, stack, visited),
            ended => ended == Progress::Arrived,
        }
    }
    search(maze, &mut stack, &mut visited);
    loop {\n";

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "path reversed",
        edits: &[("Some(stack)", "Some(stack.into_iter().rev().collect())")],
        diagnosis: Some(Diagnosis {
            says: "Your path is right, but backwards. The bottom of the stack is the start, so it needs no reversing.",
            section: "path",
            outcome: WrongAnswer,
            fits: |trial, _| mended_by(trial, |_, path| path.reverse()),
        }),
    },
    Mistake {
        name: "start left off the path",
        edits: &[("Some(stack)", "Some(stack.split_off(1))")],
        diagnosis: Some(Diagnosis {
            says: "Your path lacks only its first square: the start is part of it.",
            section: "path",
            outcome: WrongAnswer,
            fits: |trial, _| mended_by(trial, |_, path| path.insert(0, START)),
        }),
    },
    Mistake {
        name: "goal left off the path",
        edits: &[("Some(stack)", "Some(stack[..stack.len() - 1].to_vec())")],
        diagnosis: Some(Diagnosis {
            says: "Your path lacks only its last square: the goal is part of it.",
            section: "path",
            outcome: WrongAnswer,
            fits: |trial, _| mended_by(trial, |maze, path| path.push(maze.last_square())),
        }),
    },
    Mistake {
        name: "dead ends left in the path",
        edits: &[
            (LOOP, "    let mut path = vec![start];\n    loop {\n"),
            (
                "Progress::Pushed | Progress::Popped",
                "Progress::Pushed => path.extend(stack.last()),\n            Progress::Popped",
            ),
            ("Some(stack)", "Some(path)"),
        ],
        diagnosis: Some(Diagnosis {
            says: "Your path keeps the dead ends that the search backed out of. Return the stack, not the order of visits.",
            section: "path",
            outcome: WrongAnswer,
            fits: |trial, _| keeps_dead_ends(trial),
        }),
    },
    Mistake {
        name: "start not marked",
        edits: &[("    visited[start] = true;\n", "")],
        diagnosis: Some(Diagnosis {
            says: "Your search walks back into the start: mark it as visited before the first step.",
            section: "visited",
            outcome: WrongAnswer,
            fits: |_, failure| Ok(failure.message.contains("comes to (0, 0)")),
        }),
    },
    Mistake {
        name: "empty path for no path",
        edits: &[("return None", "return Some(stack)")],
        diagnosis: Some(Diagnosis {
            says: "When there is no path you return an empty one. Return `None`.",
            section: "backtracking",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                Ok(failure.group == "mazes with no path"
                    && trial.solve(&Maze::new(1, 2, 0xF))? == Some(Vec::new()))
            },
        }),
    },
    Mistake {
        name: "panics when there is no path",
        edits: &[("return None", "return Some(vec![stack[0]])")],
        diagnosis: Some(Diagnosis {
            says: "You panic when there is no path: the stack runs empty then, and the answer is `None`.",
            section: "backtracking",
            outcome: Panicked,
            fits: |trial, failure| {
                Ok(failure.group == "mazes with no path"
                    && trial.solve(&Maze::new(1, 2, 0xF)).is_err())
            },
        }),
    },
    Mistake {
        name: "recursive search",
        edits: &[(LOOP, RECURSION)],
        diagnosis: Some(Diagnosis {
            says: "Your search is recursive, and a long path uses up the call stack. Keep a stack of your own, in a loop.",
            section: "no-recursion",
            outcome: StackOverflow,
            fits: |_, failure| Ok(failure.group == "a very long path"),
        }),
    },
    Mistake {
        name: "quadratic search",
        edits: &[(
            "=> continue",
            "=> _ = stack.iter().filter(|&square| Some(square) == stack.last()).count()",
        )],
        diagnosis: Some(Diagnosis {
            says: "Your search is right, but too slow on a long path. Does every step search or copy a list? A grid of marks answers at once.",
            section: "visited",
            outcome: TimedOut,
            fits: |_, failure| Ok(failure.group == "a very long path"),
        }),
    },
    Mistake {
        name: "start equal to goal refused",
        edits: &[(
            LOOP,
            "    if start == maze.last_square() {\n        return None;\n    }\n    loop {\n",
        )],
        diagnosis: None,
    },
];
