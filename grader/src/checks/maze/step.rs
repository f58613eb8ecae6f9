//! Checks `maze/step` by following whole searches, one step at a time.

use mazewright_solutions::maze::neighbours::open_neighbours;

use super::mazes::{carved, field, list, marked, with_loops};
use crate::checks::prelude::*;

pub const EXERCISE: Exercise = Exercise {
    id: "maze/step",
    title: "Take one step of the stack search",
    chapter: "stack-search",
    hints: [
        "The four rules in the documentation are the function, in order. Look at the top of the stack without taking it off.",
        "One call pushes one square at most, and marks only that one. The top is popped only when it has nowhere new to go.",
        "`let Some(&top) = stack.last() else { return Progress::NoPath };`, then compare `top` with `maze.last_square()`. Loop over `open_neighbours(maze, top)`: at the first that is not visited, mark, push and return. After the loop, pop.",
    ],
    groups: &[
        Group {
            name: "pushing a new neighbour",
            points: 2,
            run: |trial| steps(trial, &[Progress::Pushed]),
        },
        Group {
            name: "backing out of a dead end",
            points: 2,
            run: |trial| steps(trial, &[Progress::Popped]),
        },
        Group {
            name: "knowing when to stop",
            points: 1,
            run: |trial| steps(trial, &[Progress::Arrived, Progress::NoPath]),
        },
    ],
    mistakes: MISTAKES,
};

/// A search, part of the way through.
#[derive(Clone, PartialEq)]
struct Search {
    maze: Maze,
    stack: Vec<Square>,
    visited: Grid<bool>,
}

impl Search {
    fn new(maze: Maze) -> Self {
        let visited = Grid::new(maze.rows(), maze.cols(), false);
        Self { maze, stack: Vec::new(), visited }.pushed(Square::new(0, 0))
    }

    fn pushed(&self, square: Square) -> Self {
        let mut next = self.clone();
        next.stack.push(square);
        next.visited[square] = true;
        next
    }

    /// What the rules say to return, and every state that they allow next.
    fn allowed(&self) -> (Progress, Vec<Search>) {
        let Some((&top, rest)) = self.stack.split_last() else {
            return (Progress::NoPath, vec![self.clone()]);
        };
        let fresh =
            open_neighbours(&self.maze, top).into_iter().filter(|&next| !self.visited[next]);
        match fresh.map(|next| self.pushed(next)).collect::<Vec<_>>() {
            _ if top == self.maze.last_square() => (Progress::Arrived, vec![self.clone()]),
            none if none.is_empty() => {
                (Progress::Popped, vec![Search { stack: rest.to_vec(), ..self.clone() }])
            }
            some => (Progress::Pushed, some),
        }
    }

    fn after_theirs(&self, trial: &mut Trial) -> Check<(Progress, Search)> {
        let mut next = self.clone();
        Ok((trial.step(&self.maze, &mut next.stack, &mut next.visited)?, next))
    }

    fn show(&self) -> String {
        let visited = self.maze.squares().filter(|&square| self.visited.get(square) == Some(&true));
        let on_stack = |&square: &Square| {
            (square, if self.visited.get(square) == Some(&true) { '*' } else { '?' })
        };
        let marks = visited.map(|square| (square, '.')).chain(self.stack.iter().map(on_stack));
        format!("{}\nstack:\n{}", marked(&self.maze, marks), list(&self.stack))
    }
}

/// Every state of several random searches in which the next step is one of these kinds.
fn states(dice: &mut Dice, kinds: &[Progress]) -> Vec<Search> {
    let mut mazes = vec![field(1, 1), field(1, 2), maze_from_rows(&["D 7 F"]), field(2, 2)];
    mazes.extend([maze_from_rows(&["9 3 B", "C 6 E"]), maze_from_rows(&["9 1 3 B", "C 4 6 E"])]);
    mazes.extend(carved(dice, 1, with_loops).drain(5..9));
    let mut states = Vec::new();
    for maze in mazes {
        let mut search = Search::new(maze);
        loop {
            let (progress, mut allowed) = search.allowed();
            states.extend(kinds.contains(&progress).then(|| search.clone()));
            if matches!(progress, Progress::Arrived | Progress::NoPath) {
                break;
            }
            search = allowed.swap_remove(dice.roll(1..=allowed.len() as i32) as usize - 1);
        }
    }
    states
}

fn steps(trial: &mut Trial, kinds: &[Progress]) -> Check {
    each(states(&mut trial.dice, kinds), Search::show, |before| {
        let ((progress, allowed), (returned, after)) =
            (before.allowed(), before.after_theirs(trial)?);
        if returned == progress && allowed.contains(&after) {
            return Ok(());
        }
        let label = if allowed.len() > 1 { "one right step" } else { "expected" };
        let rule = match progress {
            Progress::NoPath => "The stack is empty, so change nothing.",
            Progress::Arrived => "The top is the goal, so change nothing.",
            Progress::Pushed => "Mark and push just one open neighbour that is not yet visited.",
            Progress::Popped => {
                "The top has no unvisited open neighbour, so pop it and leave its mark."
            }
        };
        Err(wrong(format!(
            "{rule} `*` is on the stack, `.` is visited, and `?` is on the stack but not marked."
        ))
        .show(label, format!("{}\nreturns {progress:?}", allowed[0].show()))
        .show("yours", format!("{}\nreturns {returned:?}", after.show())))
    })
}

/// Whenever the step should be of this kind, is the student's what `fits` describes?
fn always(
    trial: &mut Trial,
    kind: Progress,
    fits: fn(&Search, Progress, &Search) -> bool,
) -> Check<bool> {
    all(states(&mut trial.dice, &[kind]), |before| {
        let (returned, after) = before.after_theirs(trial)?;
        Ok(fits(&before, returned, &after))
    })
}

const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "pushed square not marked",
        edits: &[("            visited[next] = true;\n", "")],
        diagnosis: Some(Diagnosis {
            says: "You push a square without marking it, so the search can come back to it for ever.",
            section: "visited",
            outcome: WrongAnswer,
            fits: |trial, _| {
                always(trial, Progress::Pushed, |before, _, after| {
                    after.stack.len() == before.stack.len() + 1 && after.visited == before.visited
                })
            },
        }),
    },
    Mistake {
        name: "all neighbours pushed at once",
        edits: &[
            ("            return Progress::Pushed;\n", ""),
            (
                "    stack.pop();",
                "    if stack.last() != Some(&top) {\n        return Progress::Pushed;\n    }\n    stack.pop();",
            ),
        ],
        diagnosis: Some(Diagnosis {
            says: "You push every new neighbour at once. Push just one, so that the stack is always a path.",
            section: "path",
            outcome: WrongAnswer,
            fits: |trial, _| {
                always(trial, Progress::Pushed, |before, _, after| {
                    after.stack.len() == before.stack.len() + before.allowed().1.len()
                })
                .and_then(|fits| {
                    Ok(fits && Search::new(field(2, 2)).after_theirs(trial)?.1.stack.len() == 3)
                })
            },
        }),
    },
    Mistake {
        name: "top popped to look at it",
        edits: &[
            ("Some(&top) = stack.last()", "Some(top) = stack.pop()"),
            ("    stack.pop();\n", ""),
        ],
        diagnosis: Some(Diagnosis {
            says: "You take the top off the stack just to look at it. Use `last`, and leave it there as part of the path.",
            section: "path",
            outcome: WrongAnswer,
            fits: |trial, _| {
                always(trial, Progress::Pushed, |before, returned, after| {
                    returned == Progress::Pushed
                        && after.stack.len() == before.stack.len()
                        && after.stack != before.stack
                })
            },
        }),
    },
    Mistake {
        name: "gives up at the first dead end",
        edits: &[("    Progress::Popped\n", "    Progress::NoPath\n")],
        diagnosis: Some(Diagnosis {
            says: "You give up at the first dead end. Back out of it: there is no path only when the stack is empty.",
            section: "backtracking",
            outcome: WrongAnswer,
            fits: |trial, _| {
                always(trial, Progress::Popped, |_, returned, _| returned == Progress::NoPath)
                    .and_then(|fits| {
                        Ok(fits
                            && always(trial, Progress::Pushed, |_, returned, _| {
                                returned == Progress::Pushed
                            })?)
                    })
            },
        }),
    },
    Mistake {
        name: "dead end unmarked",
        edits: &[("    stack.pop();", "    stack.pop();\n    visited[top] = false;")],
        diagnosis: Some(Diagnosis {
            says: "You rub out a dead end's mark as you leave it, so the next step can walk straight back in.",
            section: "visited",
            outcome: WrongAnswer,
            fits: |trial, _| {
                always(trial, Progress::Popped, |before, _, after| {
                    after.stack.len() + 1 == before.stack.len()
                        && before.stack.last().and_then(|&top| after.visited.get(top))
                            == Some(&false)
                })
            },
        }),
    },
    Mistake {
        name: "only the parent avoided",
        edits: &[("if !visited[next] {", "if stack.len() < 2 || stack[stack.len() - 2] != next {")],
        diagnosis: None,
    },
];
