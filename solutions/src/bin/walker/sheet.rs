//! A clear sheet over the picture, for words and diagrams.
//!
//! It has units of its own, so that what is drawn on it keeps its proportions in any window.

use mazewright::{Colour, Pixel, Screen, Stroke};

use crate::font;

pub const BRIGHT: Colour = Colour::new(0.93, 0.94, 0.97);
pub const QUIET: Colour = Colour::new(0.58, 0.62, 0.71);
pub const GOLD: Colour = Colour::new(1.0, 0.84, 0.25);

/// The gap between a panel and the edge of the sheet, or the things inside it.
pub const MARGIN: f32 = 14.0;

/// The height of ordinary letters.
pub const SMALL: f32 = 10.0;

/// A point on the sheet: across, then down.
pub type At = (f32, f32);

/// One thing that is drawn, in pixels.
pub enum Mark {
    /// A line, and its width.
    Line(Stroke, f32),
    /// A rectangle between two corners, and its opacity.
    Block([Pixel; 2], Colour, f32),
    /// A triangle of light, which fades from its first corner.
    Beam([Pixel; 3], Colour),
}

pub struct Sheet {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
    /// Pixels to the unit.
    scale: f32,
}

impl Sheet {
    /// An empty sheet, at least 720 units each way.
    pub fn new(screen: Screen) -> Self {
        let scale = screen.width.min(screen.height).max(1.0) / 720.0;
        Self { width: screen.width / scale, height: screen.height / scale, marks: vec![], scale }
    }

    pub fn line(&mut self, ends: [At; 2], colour: Colour, width: f32) {
        let stroke = Stroke { ends: self.pixels(ends), colour };
        self.marks.push(Mark::Line(stroke, (width * self.scale).max(1.0)));
    }

    /// A closed outline.
    pub fn outline(&mut self, corners: &[At], colour: Colour, width: f32) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line([from, to], colour, width);
        }
    }

    pub fn block(&mut self, (x, y): At, (width, height): At, colour: Colour, opacity: f32) {
        let corners = self.pixels([(x, y), (x + width, y + height)]);
        self.marks.push(Mark::Block(corners, colour, opacity));
    }

    /// A dark background, for other things to be read against.
    pub fn panel(&mut self, corner: At, size: At) {
        self.block(corner, size, Colour::new(0.03, 0.04, 0.07), 0.86);
    }

    pub fn beam(&mut self, corners: [At; 3], colour: Colour) {
        self.marks.push(Mark::Beam(self.pixels(corners), colour));
    }

    /// Writes from a top left corner, in letters `size` tall, and returns the x to go on from.
    pub fn text(&mut self, (x, y): At, size: f32, colour: Colour, text: &str) -> f32 {
        let unit = size / font::HEIGHT;
        for (index, character) in text.chars().enumerate() {
            let left = x + index as f32 * font::PITCH * unit;
            for line in font::lines(character) {
                let ends = line.map(|(across, down)| (left + across * unit, y + down * unit));
                self.line(ends, colour, 0.5 + size * 0.075);
            }
        }
        x + text_width(size, text)
    }

    /// The sheet in plain lines, for a screenshot: blocks are hatched, and beams are left out.
    pub fn strokes(&self) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        for mark in &self.marks {
            match *mark {
                Mark::Line(stroke, _) => strokes.push(stroke),
                Mark::Block([from, to], colour, _) => {
                    let rows = (from.y.round() as i32..to.y.round() as i32).map(|y| y as f32 + 0.5);
                    let ends = rows.map(|y| [Pixel { y, ..from }, Pixel { y, ..to }]);
                    strokes.extend(ends.map(|ends| Stroke { ends, colour }));
                }
                Mark::Beam(..) => {}
            }
        }
        strokes
    }

    fn pixels<const N: usize>(&self, points: [At; N]) -> [Pixel; N] {
        points.map(|(x, y)| Pixel::new(x * self.scale, y * self.scale))
    }
}

/// How much room some text takes, in letters `size` tall.
pub fn text_width(size: f32, text: &str) -> f32 {
    text.chars().count() as f32 * font::PITCH * size / font::HEIGHT
}

/// A colour at some fraction of its brightness.
pub fn dim(colour: Colour, light: f32) -> Colour {
    Colour::new(colour.red * light, colour.green * light, colour.blue * light)
}
