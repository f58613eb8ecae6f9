//! Checks `walker/convert`, cell for cell.

use mazewright_solutions::walker::convert::maze_to_map;

use super::maps::same_map;
use crate::checks::maze::mazes::{self, carved, field, jumbled, with_loops};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "walker/convert",
    title: "Turn a maze into a map",
    chapter: "finished-walker",
    hints: [
        "Draw a maze of 1 row and 2 columns as a map of 3 by 5. Which cells are squares, which are walls between squares, and which are posts?",
        "Start with solid wall, and dig. Each square digs its own cell, and then the cells above it and to its left if those sides are open and are not the border.",
        "With `(row, col) = (2 * square.row + 1, 2 * square.col + 1)`: `if square.row > 0 && maze[square] & Side::Top.bit() == 0`, make `(row - 1, col)` floor. The left side is the same.",
    ],
    groups: &[
        Group { name: "squares and passages", points: 3, run: converts_closed_mazes },
        Group { name: "a solid border", points: 2, run: closes_openings },
    ],
    mistakes: MISTAKES,
};

fn converts_closed_mazes(trial: &mut Trial) -> Check {
    let mut mazes = carved(&mut trial.dice, 1, with_loops);
    mazes.insert(5, maze_from_rows(&["9 3 B", "C 6 E"]));
    converts(trial, mazes)
}

fn closes_openings(trial: &mut Trial) -> Check {
    let mazes = [
        vec![field(1, 1), field(2, 3)],
        carved(&mut trial.dice, 1, jumbled),
        trial.extras.mazes.clone(),
    ];
    converts(trial, mazes.concat())
}

fn converts(trial: &mut Trial, mazes: Vec<Maze>) -> Check {
    each(mazes, mazes::show, |maze| {
        same_map("maze_to_map", &maze_to_map(maze), &trial.maze_to_map(maze)?)
    })
}

/// Is each cell of the student's map floor just where `is_floor` says, given the right map?
fn digs(trial: &mut Trial, is_floor: fn(&Map, Square) -> bool) -> Check<bool> {
    all(carved(&mut trial.dice, 1, jumbled), |maze| {
        let (right, yours) = (maze_to_map(&maze), trial.maze_to_map(&maze)?);
        Ok(right.squares().all(|at| (yours.get(at) == Some(&Cell::Floor)) == is_floor(&right, at)))
    })
}

fn is_border(map: &Map, at: Square) -> bool {
    at.row.is_multiple_of(map.rows() - 1) || at.col.is_multiple_of(map.cols() - 1)
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "border left open",
        edits: &[("square.row > 0 && ", ""), ("square.col > 0 && ", "")],
        diagnosis: Some(Diagnosis {
            says: "You carry the maze's openings into the border of the map, which must be solid.",
            section: "convert",
            outcome: WrongAnswer,
            fits: |trial, failure| {
                let (right, yours) = (maze_to_map(&field(2, 3)), trial.maze_to_map(&field(2, 3))?);
                let is_right = |at| yours.get(at) == right.get(at);
                Ok(failure.group == "a solid border"
                    && !right.squares().all(is_right)
                    && right.squares().all(|at| is_right(at) || is_border(&right, at)))
            },
        }),
    },
    Mistake {
        name: "walls dug and passages filled",
        edits: &[("Top.bit() == 0", "Top.bit() != 0"), ("Left.bit() == 0", "Left.bit() != 0")],
        diagnosis: Some(Diagnosis {
            says: "You dig where the maze has a wall, and not where it is open. A bit that is set means a wall.",
            section: "convert",
            outcome: WrongAnswer,
            fits: |trial, _| {
                digs(trial, |right, at| {
                    let is_between = at.row % 2 != at.col % 2 && !is_border(right, at);
                    (right[at] == Cell::Floor) != is_between
                })
            },
        }),
    },
    Mistake {
        name: "top wall read for the left",
        edits: &[("Side::Left.bit()", "Side::Top.bit()")],
        diagnosis: None,
    },
];
