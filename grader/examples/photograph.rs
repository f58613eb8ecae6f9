//! Makes a known mistake, runs watch mode on it in a terminal, and prints the screen as SVG.
//!
//! `cargo run --example photograph -- target/debug/mazewright "dead ends left in the path"`

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/grader/pty.rs"]
mod pty;

use std::fs;

use anyhow::{Context, Result};
use mazewright_grader::course::{Assignment, EXERCISES};
use mazewright_grader::project;

fn main() -> Result<()> {
    let usage = "give the path of `mazewright`, and the name of a mistake";
    let mut arguments = std::env::args().skip(1);
    let (program, name) = arguments.next().zip(arguments.next()).context(usage)?;
    let folder = tempfile::tempdir()?;
    project::init(folder.path(), &Assignment::ALL)?;
    for exercise in EXERCISES.iter() {
        let mistake = exercise.mistakes.iter().find(|mistake| mistake.name == name);
        let text = mistake.and_then(|mistake| mistake.made_in(exercise.solution()));
        fs::write(
            folder.path().join(exercise.path()),
            text.as_deref().unwrap_or(exercise.solution()),
        )?;
        if text.is_some() {
            break;
        }
    }
    let program = std::path::absolute(program)?.display().to_string();
    let mut terminal = pty::Terminal::start(&program, folder.path(), &[]);
    terminal.wait_for("r reset   q quit");
    print!("{}", svg(terminal.screen.screen()));
    Ok(())
}

/// Each line has one style, so its first cell speaks for it.
fn svg(screen: &vt100::Screen) -> String {
    let line = |(row, text): (u16, String)| {
        let cell = screen.cell(row, 0).expect("the row is on the screen");
        let colour = match cell.fgcolor() {
            vt100::Color::Idx(1) => "#ff7b72",
            vt100::Color::Idx(2) => "#7ee787",
            vt100::Color::Idx(6) => "#79d8ff",
            _ if cell.dim() => "#8b949e",
            _ => "#e6edf3",
        };
        let (y, width) = (30 + 19 * row, 9 * text.chars().count());
        let weight = if cell.bold() { "bold" } else { "normal" };
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace(' ', "\u{A0}");
        format!(
            "<text x='16' y='{y}' textLength='{width}' fill='{colour}' font-weight='{weight}'>{text}</text>\n"
        )
    };
    let lines: String = (0..).zip(screen.rows(0, 80)).map(line).collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='752' height='484' font-family='monospace' font-size='15'>\n\
         <rect width='752' height='484' rx='8' fill='#0d1117'/>\n{lines}</svg>\n"
    )
}
