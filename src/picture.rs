//! A finished frame: coloured lines on a black screen.

use std::fmt::Write;

use crate::Colour;

/// The size of a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// From left to right.
    pub width: f32,
    /// From top to bottom.
    pub height: f32,
}

impl Screen {
    /// A screen of this size.
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    /// Width divided by height.
    pub fn aspect(self) -> f32 {
        self.width / self.height
    }
}

/// A place on the screen, measured from its top left corner. It need not be a whole number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pixel {
    /// How far to the right.
    pub x: f32,
    /// How far down.
    pub y: f32,
}

impl Pixel {
    /// The place `x` to the right and `y` down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

/// One line of a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// Where it starts and ends.
    pub ends: [Pixel; 2],
    /// Its colour.
    pub colour: Colour,
}

/// Lines to be drawn in order, on black.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Its size.
    pub screen: Screen,
    /// Its lines.
    pub strokes: Vec<Stroke>,
}

impl Picture {
    /// The picture as an SVG file, with one `<line>` for each stroke.
    pub fn to_svg(&self) -> String {
        let Screen { width, height } = self.screen;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" stroke-width=\"1.5\" stroke-linecap=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"black\"/>\n"
        );
        for Stroke { ends: [a, b], colour } in &self.strokes {
            let _ = writeln!(
                svg,
                r#"<line x1="{:.1}" y1="{:.1}" x2="{:.1}" y2="{:.1}" stroke="{colour}"/>"#,
                a.x, a.y, b.x, b.y
            );
        }
        svg + "</svg>\n"
    }
}
