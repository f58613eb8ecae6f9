//! Given: the program that writes a random dungeon as a map for the walker.

use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::prelude::*;
use mazewright::{Dice, files, program};

use mazewright_solutions::dungeon::generate::generate;
use mazewright_solutions::furnish::furnish;

const HELP: &str = "\
Makes a random dungeon of 128 by 128 cells, as a map for the walker.

Usage: dungeon [--seed S] [--out FILE]

  --seed S    the same seed gives the same dungeon
  --out FILE  write the map there, and not to standard output
";

fn main() -> ExitCode {
    program::run(|| {
        let (mut seed, mut out) = (Dice::fresh_seed(), None);
        let mut arguments = lexopt::Parser::from_env();
        while let Some(argument) = arguments.next()? {
            match argument {
                Long("seed") => seed = arguments.value()?.parse()?,
                Long("out") => out = Some(PathBuf::from(arguments.value()?)),
                Short('h') | Long("help") => return Ok(files::print(HELP)?),
                _ => return Err(format!("{}\n\n{HELP}", argument.unexpected()).into()),
            }
        }
        eprintln!("seed {seed}");
        let mut dice = Dice::new(seed);
        let map = furnish(&generate(&mut dice), &mut dice)?.to_string();
        match out.filter(|path| path != "-") {
            Some(path) => Ok(files::write(&path, map)?),
            None => Ok(files::print(&map)?),
        }
    })
}
