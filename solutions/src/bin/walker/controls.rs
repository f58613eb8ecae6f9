//! The demo's keys.

use std::time::Duration;

use macroquad::prelude::{KeyCode, is_key_pressed, set_fullscreen};
use mazewright::{DARK, Keys};
use mazewright_solutions::play::camera::Camera;
use mazewright_solutions::play::window::{FPS, LINE_WIDTH, held_keys, is_held};

use crate::demo::Demo;
use crate::extras::{Fresh, SMOOTH, SPEEDS};

/// The keys that move the walker, with the arrows beside the assignment's own.
pub fn movement() -> Keys {
    let Keys { forward, left, right } = held_keys();
    Keys {
        forward: forward || is_held(KeyCode::Up),
        left: left || is_held(KeyCode::Left),
        right: right || is_held(KeyCode::Right),
    }
}

/// Acts on all the other keys.
pub fn obey(demo: &mut Demo, elapsed: Duration) {
    let extras = &mut demo.extras;
    extras.overlay ^= is_key_pressed(KeyCode::H);
    extras.minimap ^= is_key_pressed(KeyCode::M);
    extras.tour ^= is_key_pressed(KeyCode::T);
    extras.solid ^= is_key_pressed(KeyCode::S);
    extras.lab ^= is_key_pressed(KeyCode::C);
    if is_key_pressed(KeyCode::P) {
        extras.fps = if extras.fps > FPS { FPS } else { SMOOTH };
    }
    if is_key_pressed(KeyCode::W) {
        extras.line_width =
            if extras.line_width < 4.0 { extras.line_width + 1.5 } else { LINE_WIDTH };
    }
    if is_key_pressed(KeyCode::F) {
        extras.fullscreen ^= true;
        set_fullscreen(extras.fullscreen);
    }
    let faster =
        f32::from(is_key_pressed(KeyCode::Equal)) - f32::from(is_key_pressed(KeyCode::Minus));
    extras.speed.0 = (extras.speed.0 + faster).clamp(SPEEDS.0, SPEEDS.1);

    let before = demo.walk.camera;
    adjust(&mut demo.walk.camera, elapsed.as_secs_f32());
    extras.lab |= demo.walk.camera != before;

    for (key, kind) in [(KeyCode::D, Fresh::Dungeon), (KeyCode::N, Fresh::Maze)] {
        if is_key_pressed(key) {
            demo.refresh(kind);
        }
    }
}

/// Changes the camera while its keys are held, but never so far that it is degenerate.
fn adjust(camera: &mut Camera, seconds: f32) {
    let push = |less, more| (f32::from(is_held(more)) - f32::from(is_held(less))) * seconds;
    let mut wish = *camera;
    wish.fov.0 = (wish.fov.0 + 30.0 * push(KeyCode::Key1, KeyCode::Key2)).clamp(1.0, 179.0);
    wish.near.0 = (wish.near.0 * 5_f32.powf(push(KeyCode::Key3, KeyCode::Key4))).max(0.01);
    wish.far.0 = (wish.far.0 * 2_f32.powf(push(KeyCode::Key5, KeyCode::Key6))).min(DARK.0);
    if is_key_pressed(KeyCode::Key0) {
        *camera = Camera { screen: camera.screen, ..Camera::default() };
    } else if wish.near < wish.far {
        *camera = wish;
    }
}
