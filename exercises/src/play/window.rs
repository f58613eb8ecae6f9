//! The window, and the loop that keeps it moving.

use std::time::Duration;

use macroquad::prelude::*;
use mazewright::{Colour, Keys, Picture, Screen, Stroke};

use super::display;
use super::walk::Walk;

/// The most frames that are drawn in a second.
pub const FPS: f32 = 20.0;

/// How many pixels wide a line is.
pub const LINE_WIDTH: f32 = 1.5;

/// After a longer pause than this, the world carries on from where it was.
const LONGEST_FRAME: f64 = 0.5;

/// Shows a walk in a window until the user closes it.
pub fn show(mut walk: Walk) -> Result<(), String> {
    let settings = settings(walk.camera.screen)?;
    macroquad::Window::from_config(
        settings,
        each_frame(move |elapsed| {
            walk.game.advance(held_keys(), elapsed);
            walk.camera.screen = screen();
            draw(&walk.picture(), LINE_WIDTH);
            name_unwritten(&walk);
            FPS
        }),
    );
    Ok(())
}

/// The loop. It calls `frame` with the time since the last call, and shows what that drew.
/// `frame` answers with the most frames a second that it wants.
pub async fn each_frame(mut frame: impl FnMut(Duration) -> f32) {
    let mut before = get_time();
    while !is_key_pressed(KeyCode::Escape) || IN_BROWSER {
        let now = get_time();
        let fps = frame(Duration::from_secs_f64((now - before).clamp(0.0, LONGEST_FRAME)));
        before = now;
        next_frame().await;
        wait_until(now + 1.0 / f64::from(fps));
    }
}

/// Is this the web, where the browser paces the frames and there is nothing to quit?
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

fn wait_until(time: f64) {
    if !IN_BROWSER {
        std::thread::sleep(Duration::from_secs_f64((time - get_time()).clamp(0.0, 1.0)));
    }
}

/// Which of the walker's keys are down.
pub fn held_keys() -> Keys {
    Keys { forward: is_held(KeyCode::I), left: is_held(KeyCode::J), right: is_held(KeyCode::L) }
}

/// Is this key down? A tap that began and ended since the last frame counts.
pub fn is_held(key: KeyCode) -> bool {
    is_key_down(key) || is_key_pressed(key)
}

/// The size of the window now. The camera takes its shape, so the picture is never stretched.
pub fn screen() -> Screen {
    Screen::new(screen_width(), screen_height())
}

/// Draws a picture's lines, `width` pixels wide. Each frame begins black.
pub fn draw(picture: &Picture, width: f32) {
    for &Stroke { ends: [from, to], colour } in &picture.strokes {
        draw_line(from.x, from.y, to.x, to.y, width, ink(colour, 1.0));
    }
}

/// One of our colours as one of macroquad's.
pub fn ink(colour: Colour, opacity: f32) -> Color {
    Color::new(colour.red, colour.green, colour.blue, opacity)
}

/// Lists the parts that are switched off, in the top left corner.
fn name_unwritten(walk: &Walk) {
    for (line, part) in walk.game.unwritten.0.iter().enumerate() {
        let (note, top) = (format!("not written yet: {part}"), 8.0 + 20.0 * line as f32);
        draw_rectangle(8.0, top, measure_text(&note, None, 16, 1.0).width + 12.0, 20.0, BLACK);
        draw_text(&note, 14.0, top + 14.0, 16.0, WHITE);
    }
}

/// The settings for a window of this size, or of the same shape but smaller on a small display.
pub fn settings(wanted: Screen) -> Result<Conf, String> {
    let room = display::size().ok_or(
        "there is no display to open a window on, but --screenshot view.png saves a picture without one",
    )?;
    // A title bar and a task bar need some of the height.
    let scale = (room.width / wanted.width).min(0.85 * room.height / wanted.height).min(1.0);
    Ok(Conf {
        window_title: "Mazewright: i walks, j and l turn".into(),
        window_width: (wanted.width * scale) as i32,
        window_height: (wanted.height * scale) as i32,
        sample_count: 4,
        high_dpi: cfg!(target_os = "macos"),
        ..Conf::default()
    })
}
