//! Given: the program that solves a maze file, or makes one.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lexopt::prelude::*;
use mazewright::{Dice, MAX_MAZE, files, program, read_maze, write_maze};

use exercises::maze::{carve::carve, draw::draw, solve::solve};

const HELP: &str = "\
Draws a maze, with stars along a path from its top left square to its bottom right.

Usage: maze FILE                             solve a maze file; `-` is standard input
       maze --generate ROWSxCOLS [--seed S]  print a new maze file, the same for the same seed
";

/// Enough for the largest maze, with spaces between its digits, in UTF-16.
const MOST_MEGABYTES: u64 = 400;

fn main() -> ExitCode {
    program::run(|| {
        let (mut file, mut size, mut seed) = (None, None, None);
        let mut arguments = lexopt::Parser::from_env();
        while let Some(argument) = arguments.next()? {
            match argument {
                Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
                Long("generate") => size = Some(arguments.value()?.parse_with(read_size)?),
                Long("seed") => seed = Some(arguments.value()?.parse()?),
                Short('h') | Long("help") => return Ok(files::print(HELP)?),
                _ => return Err(format!("{}\n\n{HELP}", argument.unexpected()).into()),
            }
        }
        let text = match (file, size, seed) {
            (Some(file), None, None) => solved(&file)?,
            (None, Some((rows, cols)), seed) => {
                let seed = seed.unwrap_or_else(|| {
                    let fresh = Dice::fresh_seed();
                    eprintln!("seed {fresh}");
                    fresh
                });
                write_maze(&carve(rows, cols, &mut Dice::new(seed)))
            }
            _ => return Err(format!("give either a file or --generate\n\n{HELP}").into()),
        };
        Ok(files::print(&text)?)
    })
}

fn solved(file: &Path) -> Result<String, String> {
    let maze = read_maze(&files::read(file, MOST_MEGABYTES)?);
    let maze = maze.map_err(|error| error.in_file(files::name(file)))?;
    Ok(draw(&maze, &solve(&maze).unwrap_or_default()))
}

fn read_size(text: &str) -> Result<(usize, usize), String> {
    match text.split_once(['x', 'X', '×']).map(|(rows, cols)| (rows.parse(), cols.parse())) {
        Some((Ok(rows @ 1..=MAX_MAZE), Ok(cols @ 1..=MAX_MAZE))) => Ok((rows, cols)),
        _ => Err(format!("a size is rows by columns, such as 10x20, each from 1 to {MAX_MAZE}")),
    }
}
