//! What every figure is drawn with.

pub mod grids;
mod knobs;
mod panel;
pub mod stage;

pub use knobs::Knobs;
pub use panel::{Panel, Xy};

/// Some panels, side by side or, on a phone, one above another.
pub struct Figure {
    /// The panels, in reading order.
    pub panels: Vec<Panel>,
    /// What they show, in words. A live figure prints this; a still one keeps it for screen readers.
    pub says: String,
}

impl Figure {
    /// A figure of these panels, with its text alternative.
    pub fn new(panels: impl Into<Vec<Panel>>, says: impl Into<String>) -> Self {
        Self { panels: panels.into(), says: says.into() }
    }
}

/// Text as it must be written in HTML, inside an element or an attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A number as a reader would write it: no more than `places` decimals, and a real minus sign.
pub fn tidy(number: f32, places: i32) -> String {
    let scale = 10_f32.powi(places);
    ((number * scale).round() / scale + 0.0).to_string().replace('-', "−")
}
