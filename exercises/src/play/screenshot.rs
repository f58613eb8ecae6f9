//! Saving a picture, with no window.

use std::path::Path;

use mazewright::{Picture, files, program};
use tiny_skia::{Color, LineCap, Paint, PathBuilder, Pixmap, Transform};

/// Writes an SVG or a PNG file, as the path's ending asks.
pub fn save(picture: &Picture, path: &Path) -> program::Result {
    let bytes = match path.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" => picture.to_svg().into_bytes(),
        Some(ending) if ending == "png" => paint(picture).ok_or("no pixels")?.encode_png()?,
        _ => return Err(format!("{}: a screenshot ends in .png or .svg", path.display()).into()),
    };
    Ok(files::write(path, bytes)?)
}

fn paint(picture: &Picture) -> Option<Pixmap> {
    let mut pixels = Pixmap::new(picture.screen.width as u32, picture.screen.height as u32)?;
    pixels.fill(Color::BLACK);
    let pen = tiny_skia::Stroke { width: 1.5, line_cap: LineCap::Square, ..Default::default() };
    for stroke in &picture.strokes {
        let ([from, to], [red, green, blue]) = (stroke.ends, stroke.colour.to_bytes());
        let (mut line, mut ink) = (PathBuilder::new(), Paint::default());
        line.move_to(from.x, from.y);
        line.line_to(to.x, to.y);
        ink.set_color_rgba8(red, green, blue, 255);
        if let Some(line) = line.finish() {
            pixels.stroke_path(&line, &ink, &pen, Transform::identity(), None);
        }
    }
    Some(pixels)
}
