//! Grading a class, as an instructor does it.

mod autograder;
mod downloads;
mod gradebooks;
mod hand_ins;
mod instructor;
mod reruns;
mod rules;
mod samples;
mod stress;
