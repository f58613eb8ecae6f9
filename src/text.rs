//! Splitting text into lines and words that remember where they came from.

use crate::{Cause, ReadError};

/// One line of a file, with no line ending and no trailing spaces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line<'a> {
    /// Its place in the file, counting from 1 as an editor does.
    pub number: usize,
    /// What it says.
    pub text: &'a str,
}

/// The lines of a file, without the blank ones at its start and end.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    numbered(text.trim_end()).skip_while(|line| line.text.is_empty()).collect()
}

pub(crate) fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines).map(|(number, text)| Line { number, text: text.trim_end() })
}

/// Enough of a word to recognise it in a message.
pub(crate) fn excerpt(word: &str) -> String {
    word.chars().take(24).collect()
}

impl<'a> Line<'a> {
    /// An error on this line. Columns count characters from 1, as an editor does.
    pub fn error(self, column: usize, cause: Cause) -> ReadError {
        ReadError::new(self.number, column, cause)
    }

    /// The column just after the last character.
    pub(crate) fn end(self) -> usize {
        self.text.chars().count() + 1
    }

    /// Each character, after its column.
    pub(crate) fn columns(self) -> impl Iterator<Item = (usize, char)> {
        (1..).zip(self.text.chars())
    }

    /// Each word, after the column where it starts.
    pub(crate) fn words(self, is_gap: fn(char) -> bool) -> impl Iterator<Item = (usize, &'a str)> {
        let placed = self.text.split(is_gap).scan(1, |column, word| {
            let start = *column;
            *column += word.chars().count() + 1;
            Some((start, word))
        });
        placed.filter(|(_, word)| !word.is_empty())
    }
}
