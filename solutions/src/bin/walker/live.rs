//! The demo in a window, driven by the plain walker's loop.

use std::path::{Path, PathBuf};

use macroquad::prelude::*;
use mazewright::{files, program};
use mazewright_solutions::play::window::{self, FPS, each_frame, screen};

use crate::controls;
use crate::demo::Demo;
use crate::extras::Fresh;
use crate::overlay::FIREWORKS;
use crate::paint;
use crate::sheet::Mark;
use crate::solid::Solid;

/// Shows the demo until the user closes it.
pub fn show(mut demo: Demo) -> program::Result {
    let settings = settings(&demo)?;
    let (mut painter, mut frames, mut began) = (Painter::default(), 0, 0.0);
    let frame = move |elapsed| {
        demo.walk.camera.screen = screen();
        controls::obey(&mut demo, elapsed);
        demo.advance(controls::movement(), elapsed);
        move_on(&mut demo);
        painter.draw(&demo);

        // The first frames compile the shaders, so the clock starts after them.
        frames += 1;
        if frames == 3 {
            began = get_time();
        } else if let Some(count) = demo.extras.frames.filter(|count| frames == count + 3) {
            let rate = f64::from(count) / (get_time() - began);
            finish(files::print(&format!("{rate:.1} frames a second\n")).map_err(Into::into));
        }
        demo.extras.fps
    };
    macroquad::Window::from_config(settings, each_frame(frame));
    Ok(())
}

/// Opens a window for just long enough to draw one frame in it, and saves that.
pub fn photograph(mut demo: Demo, path: PathBuf) -> program::Result {
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png")) {
        return Err(format!("{}: a solid screenshot ends in .png", path.display()).into());
    }
    let settings = settings(&demo).map_err(|_| "a solid screenshot needs a display")?;
    macroquad::Window::from_config(Conf { high_dpi: false, ..settings }, async move {
        next_frame().await;
        demo.walk.camera.screen = screen();
        let mut painter = Painter::default();
        painter.draw(&demo);
        finish(save(&get_screen_data(), &path));
    });
    Ok(())
}

fn settings(demo: &Demo) -> Result<Conf, String> {
    Ok(Conf {
        window_title: "Mazewright: i walks, j and l turn, h shows the other keys".into(),
        fullscreen: demo.extras.fullscreen,
        // Smoothing the edges of polygons halves the rate that software rendering can reach.
        sample_count: if demo.extras.endless || demo.extras.fps <= FPS { 4 } else { 1 },
        ..window::settings(demo.walk.camera.screen)?
    })
}

/// Ends the program from inside the window, which on some systems never hands control back.
fn finish(outcome: program::Result) -> ! {
    std::process::exit(outcome.inspect_err(|error| eprintln!("error: {error}")).is_err().into())
}

/// When an endless tour has had its fireworks, starts it again on the other kind of map.
fn move_on(demo: &mut Demo) {
    let is_done = demo.tour.is_over && demo.since_orb().is_some_and(|age| age > FIREWORKS);
    if demo.extras.endless && is_done {
        demo.refresh(if demo.extras.fresh == Some(Fresh::Maze) {
            Fresh::Dungeon
        } else {
            Fresh::Maze
        });
    }
}

/// What drawing keeps on the graphics card. Each part is made when it is first needed.
#[derive(Default)]
struct Painter {
    nib: Option<Texture2D>,
    solid: Option<Solid>,
}

impl Painter {
    fn draw(&mut self, demo: &Demo) {
        let nib = self.nib.get_or_insert_with(paint::nib);
        if demo.extras.solid {
            self.solid.get_or_insert_with(|| Solid::new(&demo.walk.shapes)).draw(demo);
        } else {
            let width = demo.extras.line_width * (screen_height() / 800.0).max(1.0);
            let strokes = demo.picture().strokes.into_iter();
            paint::marks(strokes.map(|stroke| Mark::Line(stroke, width)), nib);
        }
        paint::marks(demo.sheet().marks, nib);
    }
}

/// OpenGL gives the rows from the bottom up, and an opacity that a screen ignores.
fn save(image: &Image, path: &Path) -> program::Result {
    let rows = image.get_image_data().chunks(image.width()).rev();
    let bytes = rows.flatten().flat_map(|&[red, green, blue, _]| [red, green, blue, 255]).collect();
    let size = tiny_skia::IntSize::from_wh(image.width.into(), image.height.into());
    let pixels =
        size.and_then(|size| tiny_skia::Pixmap::from_vec(bytes, size)).ok_or("no pixels")?;
    Ok(files::write(path, pixels.encode_png()?)?)
}
