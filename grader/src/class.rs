//! Grading a class: from the download of an LMS to its gradebook.
//!
//! The `roster` says who is in a download, and a `hand_in` is what one of them sent. The engine
//! judges that, a `mark` adds the course's `rules` and a person's `adjustments`, and the `results`
//! folder keeps it all. [`Grade::run`] goes through these in order.

mod adjustments;
mod archive;
mod copying;
mod flag;
mod grade;
mod gradebook;
mod gradescope;
mod hand_in;
mod late;
mod mark;
mod marking;
mod pages;
mod results;
mod roster;
mod rules;
pub mod sample;
mod summary;
mod table;

pub use grade::Grade;
pub use gradescope::Gradescope;
pub use hand_in::read_back;
pub use sample::SampleClass;

use crate::engine::digest;

/// A number as a person would write it, to two decimal places at most.
fn number(value: f64) -> String {
    (round(value) + 0.0).to_string() // Adding zero turns -0 into 0.
}

fn round(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

/// `1 student`, `2 students`.
fn count(how_many: usize, noun: &str) -> String {
    format!("{how_many} {noun}{}", if how_many == 1 { "" } else { "s" })
}

fn join(parts: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(between)
}

/// Prints a line, which may hold a student's words, with its terminal codes disarmed.
fn say(line: impl AsRef<str>) -> std::io::Result<()> {
    let line = line.as_ref().replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}");
    mazewright::files::print(&(line + "\n"))
}
