//! The grader, tested from outside: a module for each promise that it makes.

mod fairness;
mod marks;
mod misbehaviour;
mod mistakes;
mod support;
