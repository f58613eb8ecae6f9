//! The lines of numbers in an object file.

use crate::text::{self, Line};
use crate::{Cause, Colour, ReadError, Vec3};

/// Hands out the lines of an object file one at a time, as counts, colours and vertices.
///
/// It skips blank lines, lines that start with `#`, and words after a line's numbers.
pub struct Numbers<'a> {
    rest: Box<dyn Iterator<Item = Line<'a>> + 'a>,
    line: Line<'a>,
}

impl<'a> Numbers<'a> {
    /// Starts at the top of a file.
    pub fn new(text: &'a str) -> Self {
        let matters =
            |line: &Line| line.words(is_gap).next().is_some_and(|(_, w)| !w.starts_with('#'));
        let rest = Box::new(text::numbered(text).filter(matters));
        Self { rest, line: Line { number: 1, text: "" } }
    }

    /// Reads a line that holds one whole number.
    pub fn count(&mut self) -> Result<usize, ReadError> {
        let [(column, number)] = self.read("a count")?;
        if number < 0.0 || number.fract() != 0.0 {
            return Err(self.line.error(column, Cause::BadCount));
        }
        Ok(number as usize)
    }

    /// Reads a line that holds red, green and blue, each from 0 to 1.
    pub fn colour(&mut self) -> Result<Colour, ReadError> {
        let parts = self.read("a colour (red, green and blue)")?;
        if let Some(&(column, _)) = parts.iter().find(|(_, part)| !(0.0..=1.0).contains(part)) {
            return Err(self.line.error(column, Cause::BadColour));
        }
        let [red, green, blue] = parts.map(|(_, part)| part);
        Ok(Colour { red, green, blue })
    }

    /// Reads a line that holds x, y and z.
    pub fn vertex(&mut self) -> Result<Vec3, ReadError> {
        let [x, y, z] = self.read("a vertex (x, y and z)")?.map(|(_, part)| part);
        Ok(Vec3 { x, y, z })
    }

    /// Checks that nothing is left to read.
    pub fn finish(mut self) -> Result<(), ReadError> {
        self.rest.next().map_or(Ok(()), |line| Err(line.error(1, Cause::LeftOver)))
    }

    /// The numbers on the next line, each after its column.
    fn read<const N: usize>(&mut self, wanted: &str) -> Result<[(usize, f32); N], ReadError> {
        let ended = || self.line.error(self.line.end(), Cause::EndsEarly(wanted.into()));
        self.line = self.rest.next().ok_or_else(ended)?;
        let mut numbers = Vec::new();
        for (column, word) in self.line.words(is_gap) {
            match word.parse::<f32>() {
                Ok(number) if number.is_finite() => numbers.push((column, number)),
                _ if !numbers.is_empty() && is_remark(word, numbers.len() >= N) => break,
                _ => return Err(self.line.error(column, Cause::BadNumber(text::excerpt(word)))),
            }
        }
        let cause = Cause::WrongLine { wanted: wanted.into(), found: numbers.len() };
        numbers.try_into().map_err(|_| self.line.error(1, cause))
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '|'
}

/// Tells a remark from a mistyped number, such as `2.5-` or `inf`, on a line that may be full.
fn is_remark(word: &str, full: bool) -> bool {
    full || word.parse::<f32>().is_err() && !word.contains(|c: char| c.is_ascii_digit())
}
