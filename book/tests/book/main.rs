//! The book, tested as a reader, an instructor and an author meet it.

mod browser;
mod chapters;
mod editions;
mod figures;
mod playground;
mod running;
mod server;
mod weaving;

use std::sync::LazyLock;

use mazewright_book::files::{self, Files};
use mazewright_book::{site, weave::Weaver};

/// The whole book. That it builds at all proves every listing, snippet, figure and formula.
static SITE: LazyLock<Files> = LazyLock::new(|| site::render(Weaver::new(&[]).unwrap()).unwrap());

/// The Markdown of each chapter.
fn chapters() -> Vec<String> {
    let _ = &*SITE; // One thread runs the snippets, and the others find them cached.
    let markdown = files::embedded("src/").into_iter().filter(|(name, _)| name.ends_with(".md"));
    markdown.map(|(_, bytes)| String::from_utf8(bytes).unwrap()).collect()
}

/// Each piece of `text` that stands between `open` and the next `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap()).collect()
}

fn unescaped(html: &str) -> String {
    let entities =
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#10;", "\n"), ("&amp;", "&")];
    entities.iter().fold(html.into(), |text, (entity, mark)| text.replace(entity, mark))
}
