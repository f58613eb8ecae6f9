//! Notices work that is the published solution, word for word.

use super::flag::{Flag, Kind};
use super::hand_in::{HandIn, essence};
use super::join;
use crate::course::Exercise;

/// Shorter lines, and solutions with less than this in all, come out alike by honest means.
const TELLING_LINE: usize = 12;
const TELLING_FILE: usize = 200;

/// The share of a solution that must be there, and how much must be copied in all.
const SHARE: f64 = 0.9;
const SUBSTANTIAL: usize = 350;

pub fn flag(hand_in: &HandIn, exercises: &[&Exercise]) -> Option<Flag> {
    let copies: Vec<_> = (exercises.iter().filter(|exercise| exercise.is_code()))
        .filter_map(|e| Some((e.file_name(), copied(e, &hand_in.files.get(e.id)?.text)?)))
        .collect();
    let is_substantial = copies.iter().map(|copy| copy.1).sum::<usize>() >= SUBSTANTIAL;
    is_substantial.then(|| Kind::Copied.flag(join(copies.iter().map(|copy| copy.0), ", ")))
}

/// How many characters of the solution are in the text, if that is nearly all of them.
fn copied(exercise: &Exercise, text: &str) -> Option<usize> {
    let (given, theirs) = (essence(exercise, exercise.skeleton()), essence(exercise, text));
    let (mut all, mut found) = (0, 0);
    for line in exercise.solution().lines().map(|line| essence(exercise, line)) {
        if line.len() >= TELLING_LINE && !given.contains(&line) {
            all += line.len();
            found += if theirs.contains(&line) { line.len() } else { 0 };
        }
    }
    (all >= TELLING_FILE && found as f64 >= SHARE * all as f64).then_some(found)
}
