//! The one-page handout for an assignment.

use crate::course::{Assignment, Exercise};

/// The handout, for a student who runs the grader by typing `command`.
pub fn of(assignment: Assignment, command: &str) -> String {
    let (aim, program) = match assignment {
        Assignment::Maze => (
            "Decode a maze from hex digits, draw it, find a way through it with a stack, and carve new ones.",
            "cargo run --bin maze -- assets/mazes/example.txt",
        ),
        Assignment::Dungeon => (
            "Scatter rooms over a map so that none overlap, and join them with corridors.",
            "cargo run --bin dungeon",
        ),
        Assignment::Walker => (
            "Walk through a map in first person, with a camera and collisions of your own.\n\
             The window opens as soon as the tasks down to `scene.rs` work.",
            "cargo walk",
        ),
    };
    let exercises = assignment.exercises();
    let row = |e: &&Exercise| {
        format!("| `{}` | {} | {} | {} |\n", e.path(), e.title, e.chapter, e.points())
    };
    let rows: String = exercises.iter().map(row).collect();
    let total: u32 = exercises.iter().map(|exercise| exercise.points()).sum();
    let install = if command == "mazewright" {
        "\nIf your instructor has not given you `mazewright`, install it from a clone of the course:\n\
         `cargo install --locked --path grader`.\n"
    } else {
        ""
    };
    format!(
        "# The {assignment} assignment

{aim}

| File | Task | Chapter | Points |
|---|---|---|--:|
{rows}| | **In all** | | **{total}** |

## How to work

Take the files in order. The comments in each say all that it is checked for.

| Command | What it does |
|---|---|
| `{command}` | Checks your work each time that you save. Press `h` for a hint. |
| `cargo test {assignment}::` | Runs the examples at the foot of each file. |
| `{program}` | Runs the program, on your code. |
{install}
## Rules

- Only the files above are graded. Keep the signatures as they are, and add any helpers that you
  like to those files. They may use `std`, `mazewright` and one another.
- No `unsafe`, threads, files or network. Printing costs you nothing.
- Each group of checks earns all of its points or none. A bug in one file does not cost you
  the points of the later ones that call it.

## What to hand in

Run `{command} pack --assignment {assignment}`, and hand in the `hand-in.zip` that it writes.
"
    )
}
