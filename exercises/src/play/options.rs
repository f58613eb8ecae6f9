//! The walker's command line.

use std::path::PathBuf;

use lexopt::Parser;
use lexopt::prelude::*;
use mazewright::{Degrees, Dice, files, program};

use super::camera::Camera;
use super::script::Script;

const HELP: &str = "\
Walks through a map in first person. Hold i to go forward, j and l to turn; Esc quits.

Usage: walker [MAP] [OPTIONS]

MAP is a map or a hex maze, and `-` is standard input. Without it, the walker reads
maze.txt if there is one, and otherwise a built-in map.

  --seed S           the same seed gives the same teleports
  --fov DEGREES      the field of view, from 1 to 179 (default 60)
  --keys SCRIPT      with no window, hold keys for some seconds and print where the walk ends:
                     'l=1.5 i=2 ij=0.5'
  --screenshot FILE  with no window, save the view as a .png or .svg file
";

/// What the command line asks for.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The file to walk through.
    pub map: Option<PathBuf>,
    /// The seed for the dice.
    pub seed: u64,
    /// The camera to start with.
    pub camera: Camera,
    /// Keys to hold, in place of a person at the window.
    pub keys: Option<Script>,
    /// Where to save the last view, in place of a window.
    pub screenshot: Option<PathBuf>,
}

impl Options {
    /// Reads the command line. `None` means that it asked for help, and has had it.
    pub fn read() -> program::Result<Option<Self>> {
        Self::read_with("", |_, _| Ok(false))
    }

    /// The same, for a program with more flags. `more` says whether it knew the flag.
    pub fn read_with(
        more_help: &str,
        mut more: impl FnMut(&str, &mut Parser) -> program::Result<bool>,
    ) -> program::Result<Option<Self>> {
        let mut options = Self { seed: Dice::fresh_seed(), ..Self::default() };
        let mut arguments = Parser::from_env();
        while let Some(argument) = arguments.next()? {
            match argument {
                Value(path) if options.map.is_none() => options.map = Some(path.into()),
                Short('h') | Long("help") => {
                    files::print(&format!("{HELP}{more_help}"))?;
                    return Ok(None);
                }
                Long(flag) => {
                    let flag = flag.to_owned();
                    let known = match options.set(&flag, &mut arguments) {
                        Ok(false) => more(&flag, &mut arguments),
                        outcome => outcome,
                    };
                    if !known.map_err(|error| format!("--{flag}: {error}"))? {
                        return Err(format!("invalid option '--{flag}': see --help").into());
                    }
                }
                _ => return Err(format!("{}: see --help", argument.unexpected()).into()),
            }
        }
        Ok(Some(options))
    }

    /// Is there a person to open a window for?
    pub fn wants_window(&self) -> bool {
        self.keys.is_none() && self.screenshot.is_none()
    }

    fn set(&mut self, flag: &str, arguments: &mut Parser) -> program::Result<bool> {
        match flag {
            "seed" => self.seed = arguments.value()?.parse()?,
            "fov" => self.camera.fov = Degrees(number(arguments, 1.0, 179.0)?),
            "keys" => self.keys = Some(arguments.value()?.string()?.parse()?),
            "screenshot" => self.screenshot = Some(arguments.value()?.into()),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// Reads a flag's value, which must be a number from `least` to `most`.
pub fn number(arguments: &mut Parser, least: f32, most: f32) -> program::Result<f32> {
    let text = arguments.value()?.string()?;
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    Ok(number.ok_or(format!("{text:?} is not a number from {least} to {most}"))?)
}
