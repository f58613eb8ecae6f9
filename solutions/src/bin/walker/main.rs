//! The full walker: the assignment's, with a demo's extras that each wait for a key or a flag.

mod controls;
mod demo;
mod extras;
mod faces;
mod font;
mod lab;
mod live;
mod minimap;
mod overlay;
mod paint;
mod route;
mod sheet;
mod solid;
mod tour;

use std::process::ExitCode;

use mazewright::program;
use mazewright_solutions::play::{screenshot, script};

use demo::Demo;

fn main() -> ExitCode {
    program::run(|| {
        let Some((options, extras)) = extras::read()? else { return Ok(()) };
        let mut demo = Demo::new(&options, extras)?;
        if options.wants_window() {
            return live::show(demo);
        }
        if let Some(keys) = &options.keys {
            keys.play(|keys, elapsed| demo.advance(keys, elapsed));
            script::report(&demo.walk.game)?;
        }
        match options.screenshot {
            Some(path) if demo.extras.solid => live::photograph(demo, path),
            Some(path) => {
                let mut picture = demo.picture();
                picture.strokes.extend(demo.sheet().strokes());
                screenshot::save(&picture, &path)
            }
            None => Ok(()),
        }
    })
}
