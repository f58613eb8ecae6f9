//! The checks of the walker assignment.

mod clock;
mod convert;
mod fade;
mod layout;
mod look_at;
mod maps;
mod models;
mod near;
mod perspective;
mod project;
mod read_map;
mod read_object;
mod scene;
mod slide;
mod steer;
mod touch;
mod views;

use crate::course::Exercise;

pub const EXERCISES: &[Exercise] = &[
    read_map::EXERCISE,
    read_object::EXERCISE,
    layout::EXERCISE,
    look_at::EXERCISE,
    perspective::EXERCISE,
    project::EXERCISE,
    fade::EXERCISE,
    scene::EXERCISE,
    steer::EXERCISE,
    clock::EXERCISE,
    slide::EXERCISE,
    models::PED,
    models::ORB,
    models::START,
    models::TELE,
    touch::EXERCISE,
    convert::EXERCISE,
];
