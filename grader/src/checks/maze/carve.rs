//! Checks `maze/carve`. Any perfect maze is right, however the dice were used.

use mazewright_solutions::maze::neighbours::{beside, open_neighbours};

use super::mazes::{self, edges, has_wall, marked};
use crate::checks::chance::repeats;
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "maze/carve",
    title: "Carve a random maze",
    chapter: "carving",
    hints: [
        "Begin with every square walled in, `Grid::new(rows, cols, 0xF)`. It is the same search as before, but it goes through walls, and it has no goal.",
        "From the top of the stack, list the sides that have an unvisited square beyond them. If there are none, pop. Otherwise let `dice.pick` choose one, remove that wall from both squares, and push.",
        "A square is unvisited while its digit is still 0xF. Removing a wall is `maze[square] = encode(decode(maze[square]).without(side))`: do it for `(top, side)` and for `(next, side.opposite())`.",
    ],
    groups: &[
        Group {
            name: "one way between any two squares",
            points: 4,
            run: |trial| carves(trial, &SIZES),
        },
        Group { name: "the dice decide", points: 1, run: follows_the_dice },
        Group { name: "a large maze", points: 1, run: |trial| carves(trial, &[(2, 9_000)]) },
    ],
    mistakes: MISTAKES,
};

const SIZES: [(usize, usize); 12] = [
    (1, 1),
    (1, 2),
    (2, 1),
    (2, 2),
    (1, 4),
    (2, 3),
    (3, 2),
    (3, 3),
    (3, 5),
    (5, 4),
    (7, 9),
    (16, 18),
];

const ONE_SIDED: &str = "disagree about the wall between them";
const CUT_OFF: &str = "cannot be reached from the top left";

fn carves(trial: &mut Trial, sizes: &[(usize, usize)]) -> Check {
    let cases: Vec<_> = sizes.iter().map(|&size| (size, trial.lend_dice())).collect();
    each(
        cases,
        |((rows, cols), _)| format!("rows: {rows}\ncols: {cols}"),
        |&((rows, cols), ref dice)| {
            let maze = trial.carve(rows, cols, &mut dice.clone())?;
            same("carve", (rows, cols), (maze.rows(), maze.cols())).map_err(|failure| Failure {
                message: "Your maze has the wrong rows and columns.".into(),
                ..failure
            })?;
            let Some((squares, flaw)) = flaw(&maze) else { return Ok(()) };
            let failure = wrong(flaw)
                .show("yours", marked(&maze, squares.into_iter().map(|square| (square, '!'))));
            Err(if rows * cols < 100 {
                failure.show("its digits", write_maze(&maze))
            } else {
                failure
            })
        },
    )
}

/// What keeps a maze from being perfect, and the squares to mark for it.
fn flaw(maze: &Maze) -> Option<(Vec<Square>, String)> {
    let mut open_sides = 0;
    for (square, side) in edges(maze) {
        let wall = has_wall(maze, square, side);
        match beside(maze, square, side) {
            _ if maze[square] > 0xF => {
                return Some((
                    vec![square],
                    format!("Square {square} holds {}, which is not a hex digit.", maze[square]),
                ));
            }
            None if !wall => {
                return Some((vec![square], format!("The outer wall has a gap at {square}.")));
            }
            Some(next) if wall != has_wall(maze, next, side.opposite()) => {
                return Some((
                    vec![square, next],
                    format!("Squares {square} and {next} {ONE_SIDED}."),
                ));
            }
            _ => open_sides += usize::from(!wall),
        }
    }
    let mut reached = Grid::new(maze.rows(), maze.cols(), false);
    let mut waiting = vec![Square::new(0, 0)];
    while let Some(square) = waiting.pop() {
        if !std::mem::replace(&mut reached[square], true) {
            waiting.extend(open_neighbours(maze, square));
        }
    }
    let cut_off: Vec<_> = maze.squares().filter(|&square| !reached[square]).collect();
    let (passages, squares) = (open_sides / 2, maze.values().len());
    if let Some(first) = cut_off.first().copied() {
        return Some((cut_off, format!("Square {first} {CUT_OFF}.")));
    }
    (passages >= squares).then(|| {
        (
            Vec::new(),
            format!("Your maze joins {squares} squares by {passages} passages, so it has a loop."),
        )
    })
}

fn follows_the_dice(trial: &mut Trial) -> Check {
    carves(trial, &[(3, 4)])?;
    let mut mazes = Vec::new();
    repeats(trial, |trial, dice| trial.carve(8, 9, dice))?;
    for _ in 0..4 {
        let mut dice = trial.lend_dice();
        mazes.push(trial.carve(8, 9, &mut dice)?);
    }
    if mazes.iter().all(|maze| *maze == mazes[0]) && mazes[0].rows() * mazes[0].cols() > 0 {
        return Err(
            wrong("Four different seeds gave the same maze.").show("yours", mazes::show(&mazes[0]))
        );
    }
    Ok(())
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "wall removed on one side only",
        edits: &[(
            "            knock_down(&mut maze, top, side);\n",
            "            maze[top] &= if stack.len() == 1 { !side.bit() } else { SOLID };\n",
        )],
        diagnosis: Some(Diagnosis {
            says: "A wall belongs to two squares, and you remove it from only one. The neighbour calls it `side.opposite()`.",
            section: "both-sides",
            outcome: WrongAnswer,
            fits: |_, failure| Ok(failure.message.contains(ONE_SIDED)),
        }),
    },
    Mistake {
        name: "carving never backs up",
        edits: &[("stack.pop();", "break;")],
        diagnosis: Some(Diagnosis {
            says: "You carve one corridor and stop at its dead end. Pop, and carry on from the square before.",
            section: "perfect",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                let maze = trial.carve(9, 12, &mut Dice::new(1))?;
                let one_corridor = maze.values().iter().all(|digit| digit.count_ones() >= 2);
                Ok(failure.message.contains(CUT_OFF)
                    && one_corridor
                    && maze.values().iter().any(|&digit| digit != 0xF))
            },
        }),
    },
    Mistake {
        name: "always the first choice",
        edits: &[("dice.pick(&choices)", "choices.first().copied()")],
        diagnosis: Some(Diagnosis {
            says: "You never roll the dice, so every maze comes out alike. Let `dice.pick` choose among the neighbours.",
            section: "perfect",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                let mut dice = Dice::new(1);
                trial.carve(8, 9, &mut dice)?;
                Ok(failure.group == "the dice decide" && dice.rolls() == 0)
            },
        }),
    },
    Mistake {
        name: "carves into visited squares",
        edits: &[(
            "maze[next] == SOLID",
            "maze[next].count_ones() >= 3 && maze[top] & side.bit() != 0",
        )],
        diagnosis: None,
    },
];
