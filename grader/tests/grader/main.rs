//! The grader, tested from outside: a module for each promise that it makes.

mod class;
mod commands;
mod confinement;
mod fairness;
mod marks;
mod misbehaviour;
mod mistakes;
mod mutants;
mod pty;
mod student;
mod support;
mod variety;
mod watching;
mod wildness;
