//! A walk with nobody at the keys: `--keys 'l=1.5 i=2 ij=0.5'`.

use std::io;
use std::str::FromStr;
use std::time::Duration;

use mazewright::{CELL, Keys, files};

use super::game::Game;

/// The longest that a script may last.
const LONGEST: Duration = Duration::from_secs(24 * 60 * 60);

/// A script passes time in frames of this length, as the window does.
const FRAME: Duration = Duration::from_millis(50);

/// Which keys to hold, and for how long.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script(pub Vec<(Keys, Duration)>);

impl Script {
    /// Calls `advance` for each frame, with the keys held and the time that the frame takes.
    pub fn play(&self, mut advance: impl FnMut(Keys, Duration)) {
        for &(keys, mut left) in &self.0 {
            while !left.is_zero() {
                advance(keys, left.min(FRAME));
                left = left.saturating_sub(FRAME);
            }
        }
    }
}

impl FromStr for Script {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |word| {
            hold(word).ok_or(format!("{word:?} is not keys (i, j, l) and seconds, as in ij=0.5"))
        };
        let holds: Vec<_> = text.split_whitespace().map(read).collect::<Result<_, _>>()?;
        if holds.iter().fold(Duration::ZERO, |sum, hold| sum.saturating_add(hold.1)) > LONGEST {
            return Err(format!("a script may last at most {} seconds", LONGEST.as_secs()));
        }
        Ok(Script(holds))
    }
}

fn hold(word: &str) -> Option<(Keys, Duration)> {
    let (letters, seconds) = word.split_once('=')?;
    let mut keys = Keys::default();
    for letter in letters.chars() {
        match letter.to_ascii_lowercase() {
            'i' => keys.forward = true,
            'j' => keys.left = true,
            'l' => keys.right = true,
            _ => return None,
        }
    }
    Some((keys, Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?))
}

/// Prints where the walker is, as JSON: in cells from the map's top left corner, and in degrees.
pub fn report(game: &Game) -> io::Result<()> {
    let round = |number: f32, parts: f32| (number * parts).round() / parts + 0.0;
    let (at, orbs) = (game.pose.position / CELL.0, game.orbs);
    let (row, col) = (round(-at.y, 1000.0), round(at.x, 1000.0));
    let heading = round(game.pose.heading.0, 100.0) % 360.0;
    files::print(&format!(
        "{{\"row\": {row:?}, \"col\": {col:?}, \"heading\": {heading:?}, \"orbs\": {orbs}}}\n"
    ))
}
