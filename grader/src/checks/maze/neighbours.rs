//! Checks `maze/neighbours` from every square of small mazes.

use mazewright_solutions::maze::neighbours::{beside, open_neighbours};

use super::mazes::{self, carved, edges, field, has_wall, jumbled, list, marked, with_loops};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "maze/neighbours",
    title: "Find where you can go from a square",
    chapter: "stack-search",
    hints: [
        "Rows count downwards, and `usize` cannot go below 0. What is above row 0?",
        "`row.checked_sub(1)` is `None` at the top, and `maze.contains(square)` guards the other two edges. A neighbour is open if this square has no wall on that side and `beside` finds a square there.",
        "Match on `side`: `Side::Top => Square::new(row.checked_sub(1)?, col)`, and so on, then `maze.contains(next).then_some(next)`. For the second function, loop over `Side::ALL`, skip sides where `decode(maze[square]).has(side)`, and push what `beside` finds.",
    ],
    groups: &[
        Group { name: "the square beside", points: 2, run: finds_the_square_beside },
        Group {
            name: "walls block the way",
            points: 2,
            run: |trial| finds_neighbours(trial, with_loops),
        },
        Group { name: "openings lead nowhere", points: 1, run: respects_the_border },
    ],
    mistakes: MISTAKES,
};

fn finds_the_square_beside(trial: &mut Trial) -> Check {
    let mazes = [Maze::new(2, 3, 0xF), field(3, 2)];
    let cases = mazes.iter().flat_map(|maze| edges(maze).map(move |edge| (maze, edge)));
    let describe = |&(maze, (square, side)): &(&Maze, (Square, Side))| {
        format!("{}\n@ is {square}; side {side:?}", marked(maze, [(square, '@')]))
    };
    each(cases, describe, |&(maze, (square, side))| {
        same("beside", beside(maze, square, side), trial.beside(maze, square, side)?)
    })
}

fn finds_neighbours(trial: &mut Trial, alter: fn(&mut Maze, &mut Dice)) -> Check {
    let mut mazes = carved(&mut trial.dice, 1, alter);
    mazes.truncate(9);
    mazes.push(maze_from_rows(&["9 1 3 B", "8 0 2 A", "C 4 4 6"]));
    mazes.iter().try_for_each(|maze| check(trial, maze))
}

fn respects_the_border(trial: &mut Trial) -> Check {
    [field(1, 1), field(2, 3)].iter().try_for_each(|maze| check(trial, maze))?;
    finds_neighbours(trial, jumbled)
}

fn check(trial: &mut Trial, maze: &Maze) -> Check {
    let describe = |&square: &Square| format!("{}\n@ is {square}", marked(maze, [(square, '@')]));
    each(maze.squares(), describe, |&square| {
        let (expected, yours) =
            (open_neighbours(maze, square), trial.open_neighbours(maze, square)?);
        let show = |found: &[Square]| {
            format!("{}\n{}", marked(maze, found.iter().map(|&s| (s, '*'))), list(found))
        };
        if sorted(&expected) == sorted(&yours) {
            return Ok(());
        }
        Err(mismatch("open_neighbours", show(&expected), show(&yours)))
    })
}

fn sorted(squares: &[Square]) -> Vec<Square> {
    let mut squares = squares.to_vec();
    squares.sort();
    squares
}

/// Does the student's `beside` always look to the side that `mistaken` gives?
fn looks(trial: &mut Trial, mistaken: fn(Side) -> Side) -> Check<bool> {
    let (maze, middle) = (field(3, 3), Square::new(1, 1));
    all(Side::ALL, |side| {
        Ok(trial.beside(&maze, middle, side)? == beside(&maze, middle, mistaken(side)))
    })
}

/// Does the student's `open_neighbours` go exactly where `passes` says that it can?
fn goes(trial: &mut Trial, passes: fn(&Maze, Square, Side, Square) -> bool) -> Check<bool> {
    let maze = carved(&mut trial.dice, 1, mazes::perfect).swap_remove(9);
    all(maze.squares(), |square| {
        let through =
            |side| beside(&maze, square, side).filter(|&next| passes(&maze, square, side, next));
        let found: Vec<_> = Side::ALL.into_iter().filter_map(through).collect();
        Ok(sorted(&trial.open_neighbours(&maze, square)?) == sorted(&found))
    })
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "rows and columns swapped",
        edits: &[(
            "let Square { row, col } = square;",
            "let Square { row, col } = square;\n    let side = [Side::Left, Side::Bottom, Side::Right, Side::Top][side as usize];",
        )],
        diagnosis: Some(Diagnosis {
            says: "Your rows and columns are swapped: top and bottom change the row, and left and right change the column.",
            section: "neighbours",
            outcome: WrongAnswer,
            fits: |trial, _| looks(trial, |side| Side::ALL[3 - side as usize]),
        }),
    },
    Mistake {
        name: "rows counted upwards",
        edits: &[
            ("Side::Bottom => Square", "Side::Top => Square"),
            ("Side::Top => Square", "Side::Bottom => Square"),
        ],
        diagnosis: Some(Diagnosis {
            says: "Your rows count upwards, but row 0 is at the top: the square above has a smaller row.",
            section: "neighbours",
            outcome: WrongAnswer,
            fits: |trial, _| {
                looks(trial, |side| if side.bit() & 5 != 0 { side.opposite() } else { side })
            },
        }),
    },
    Mistake {
        name: "underflow at the border",
        edits: &[("row.checked_sub(1)?", "row - 1")],
        diagnosis: Some(Diagnosis {
            says: "You take 1 from row or column 0, and a `usize` cannot go below zero: `checked_sub` gives `None` there.",
            section: "border",
            outcome: Panicked,
            fits: |_, failure| Ok(failure.message.contains("subtract with overflow")),
        }),
    },
    Mistake {
        name: "walks out through an opening",
        edits: &[("maze.contains(next).then_some(next)", "Some(next)")],
        diagnosis: Some(Diagnosis {
            says: "You step off the right or the bottom of the grid: those edges need a check as well.",
            section: "border",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let (maze, corner) = (field(2, 3), Square::new(1, 2));
                let right = trial.beside(&maze, corner, Side::Right)? == Some(Square::new(1, 3));
                let below = trial.beside(&maze, corner, Side::Bottom)? == Some(Square::new(2, 2));
                Ok((right || below) && looks(trial, |side| side)?)
            },
        }),
    },
    Mistake {
        name: "wraps round a row",
        edits: &[(
            "Square::new(row, col + 1)",
            "Square::new(row + (col + 1) / maze.cols(), (col + 1) % maze.cols())",
        )],
        diagnosis: Some(Diagnosis {
            says: "Going right from the last column, you wrap round to the first. The maze ends there.",
            section: "border",
            outcome: WrongAnswer,
            fits: |trial, _| {
                let next = trial.beside(&field(2, 3), Square::new(0, 2), Side::Right)?;
                Ok(next.is_some_and(|next| next.col == 0) && looks(trial, |side| side)?)
            },
        }),
    },
    Mistake {
        name: "reads the wrong side's wall",
        edits: &[(
            "if !walls.has(side) {",
            "if beside(maze, square, side).is_some_and(|next| !decode(maze[next]).has(side)) {",
        )],
        diagnosis: Some(Diagnosis {
            says: "You test the neighbour's far wall. The wall between you is your own on that side, or the neighbour's on the opposite one.",
            section: "neighbours",
            outcome: WrongAnswer,
            fits: |trial, _| goes(trial, |maze, _, side, next| !has_wall(maze, next, side)),
        }),
    },
    Mistake {
        name: "goes only through walls",
        edits: &[("if !walls.has(side)", "if walls.has(side)")],
        diagnosis: Some(Diagnosis {
            says: "You return the neighbours that are behind walls, and not the open ones.",
            section: "neighbours",
            outcome: WrongAnswer,
            fits: |trial, _| goes(trial, |maze, square, side, _| has_wall(maze, square, side)),
        }),
    },
];
