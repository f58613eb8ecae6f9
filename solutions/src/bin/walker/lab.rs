//! The camera laboratory: its three settings, and the matrices that they make.

use mazewright::{Mat4, Pose};
use mazewright_solutions::play::camera::Camera;

use crate::sheet::{At, BRIGHT, GOLD, MARGIN, QUIET, SMALL, Sheet, dim};

const LINE: f32 = 19.0;
const WIDTH: f32 = 352.0;

pub fn draw(sheet: &mut Sheet, camera: &Camera, pose: Pose) {
    let Some((view, lens)) = camera.matrices(pose) else { return };
    let (x, top) = (2.0 * MARGIN, MARGIN + 44.0);
    sheet.panel((MARGIN, top), (WIDTH, 15.0 * LINE + 2.0 * MARGIN));

    let settings = [
        ("1 2", "field of view", format!("{:.0}°", camera.fov.0)),
        ("3 4", "near plane", format!("{:.2} ft", camera.near.0)),
        ("5 6", "far plane", format!("{:.1} ft", camera.far.0)),
        ("0  ", "reset", String::new()),
    ];
    let mut y = top + MARGIN;
    for (keys, name, value) in settings {
        let after = sheet.text((x, y), SMALL, BRIGHT, keys);
        let after = sheet.text((after, y), SMALL, QUIET, &format!("  {name:<24}"));
        sheet.text((after, y), SMALL, GOLD, &format!("{value:>9}"));
        y += LINE;
    }
    matrix(sheet, (x, y + 0.5 * LINE), "perspective", lens);
    matrix(sheet, (x, y + 6.1 * LINE), "look at", view);
}

/// Writes a matrix as on paper, between brackets, with its zeros dim.
fn matrix(sheet: &mut Sheet, (left, top): At, name: &str, matrix: Mat4) {
    sheet.text((left, top), SMALL, QUIET, name);
    for (row, entries) in matrix.to_string().lines().enumerate() {
        let (mut x, y) = (left, top + (row + 1) as f32 * LINE + 4.0);
        for (entry, width) in entries.split_whitespace().zip([9, 9, 9, 12]) {
            let colour = if entry == "0.000" { dim(QUIET, 0.7) } else { BRIGHT };
            x = sheet.text((x, y), SMALL, colour, &format!("{entry:>width$}"));
        }
    }
    let (top, bottom) = (top + LINE - 1.0, top + 5.0 * LINE);
    for (x, inwards) in [(left, 5.0), (left + WIDTH - 2.0 * MARGIN, -5.0)] {
        for ends in [(x + inwards, top), (x, top), (x, bottom), (x + inwards, bottom)].windows(2) {
            sheet.line([ends[0], ends[1]], QUIET, 1.2);
        }
    }
}
