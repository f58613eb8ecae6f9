//! The figures. Each is a function from settings to SVG, drawn by the solutions' own code.
//!
//! The same function makes the still picture in the page, answers the server's requests and,
//! compiled to WebAssembly, moves the figure on a static site.

mod camera;
mod carving;
mod clipping;
mod corridors;
mod drawing;
mod finished;
mod hex;
mod intersections;
mod kit;
mod look_at;
mod maps;
mod moving;
mod perspective;
mod placing;
mod search;
mod start;

pub use kit::escape;
use kit::{Figure, Knobs};

/// A chapter's figures, by name.
type Figures = &'static [(&'static str, fn(&mut Knobs) -> Figure)];

const CHAPTERS: [Figures; 15] = [
    start::FIGURES,
    hex::FIGURES,
    drawing::FIGURES,
    search::FIGURES,
    carving::FIGURES,
    intersections::FIGURES,
    placing::FIGURES,
    corridors::FIGURES,
    maps::FIGURES,
    camera::FIGURES,
    look_at::FIGURES,
    perspective::FIGURES,
    clipping::FIGURES,
    moving::FIGURES,
    finished::FIGURES,
];

/// A figure, ready for the page.
pub struct Drawn {
    /// Its panels and controls, on one line.
    pub html: String,
    /// Is there anything for the reader to move?
    pub live: bool,
}

/// The name of every figure.
pub fn names() -> impl Iterator<Item = &'static str> {
    CHAPTERS.into_iter().flatten().map(|&(name, _)| name)
}

/// Draws the figure that a request names, as in `digit walls=11`, or `None` if there is none.
///
/// The setting `still=true` leaves out its controls.
pub fn draw(request: &str) -> Option<Drawn> {
    let (name, settings) = request.split_once(' ').unwrap_or((request, ""));
    let (_, figure) = CHAPTERS.into_iter().flatten().find(|entry| entry.0 == name)?;
    let mut knobs = Knobs::new(settings);
    let Figure { panels, says } = figure(&mut knobs);
    let movable = !knobs.controls.is_empty() || panels.iter().any(|panel| panel.has_grips());
    let live = movable && knobs.get("still") != Some(true);
    let (panels, says) = (String::from_iter(panels.iter().map(|p| p.to_html(live))), escape(&says));
    let html = if live {
        format!(
            "<div class=\"panels\">{panels}</div><p class=\"says\" aria-live=\"polite\">{says}</p>\
             <div class=\"controls\">{}</div>",
            knobs.controls
        )
    } else {
        format!("<div class=\"panels\" role=\"img\" aria-label=\"{says}\">{panels}</div>")
    };
    Some(Drawn { html, live })
}
