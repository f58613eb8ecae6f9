//! Given: the program that walks through a map in first person.

use std::process::ExitCode;

use mazewright::program;

use exercises::play::{options::Options, screenshot, script, walk::Walk, window};

fn main() -> ExitCode {
    program::run(|| {
        let Some(options) = Options::read()? else { return Ok(()) };
        let mut walk = Walk::load(&options)?;
        if options.wants_window() {
            return Ok(window::show(walk)?);
        }
        if let Some(keys) = &options.keys {
            keys.play(|keys, elapsed| walk.game.advance(keys, elapsed));
            script::report(&walk.game)?;
        }
        options.screenshot.map_or(Ok(()), |path| screenshot::save(&walk.picture(), &path))
    })
}
