//! The HTML pages. Each stands alone, runs no script and fetches nothing.

mod feedback;
mod listing;
mod overview;

use std::fmt::{self, Display};

pub use feedback::feedback;
pub use overview::overview;

/// A list that the instructor is shown, both on the terminal and in the overview.
pub struct Notice {
    pub title: &'static str,
    pub lines: Vec<String>,
}

impl Notice {
    pub fn new(title: &'static str, lines: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { title, lines: lines.into_iter().map(|line| line.to_string()).collect() }
    }
}

/// Markup. Text becomes markup only by being escaped, so none can be mistaken for it.
#[derive(Default)]
struct Html(String);

/// Like `format!`, for markup. Its values are escaped, unless they are [`Html`] already.
/// They must be passed as arguments: `concat!` stops the template from naming a variable.
macro_rules! html {
    ($template:literal $(, $value:expr)* $(,)?) => {
        $crate::class::pages::Html(format!(
            concat!($template) $(, $crate::class::pages::Markup::markup(&$value))*
        ))
    };
}
use html;

trait Markup {
    fn markup(&self) -> impl Display;
}

impl Markup for Html {
    fn markup(&self) -> impl Display {
        &self.0
    }
}

impl<T: Display> Markup for T {
    fn markup(&self) -> impl Display {
        fmt::from_fn(move |f| {
            let text = self.to_string().replace('&', "&amp;").replace('"', "&quot;");
            f.write_str(&text.replace('<', "&lt;").replace('>', "&gt;"))
        })
    }
}

impl FromIterator<Html> for Html {
    fn from_iter<I: IntoIterator<Item = Html>>(parts: I) -> Self {
        Self(parts.into_iter().map(|part| part.0).collect())
    }
}

fn all(parts: impl IntoIterator<Item = Html>) -> Html {
    parts.into_iter().collect()
}

/// A sentence, with whatever is between backticks set as code.
fn prose(text: &str) -> Html {
    let set = |(index, part)| {
        if index % 2 == 1 { html!("<code>{}</code>", part) } else { html!("{}", part) }
    };
    text.split('`').enumerate().map(set).collect()
}

/// A bar that is `part` of `whole` full.
fn meter(part: f64, whole: f64) -> Html {
    let percent = if whole > 0.0 { (100.0 * part / whole).round() } else { 0.0 };
    html!(r#"<span class="meter"><span style="width:{}%"></span></span>"#, percent)
}

fn page(title: &str, body: Html) -> String {
    let page = html!(
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>
{}</style>
<main>
{}
</main>
</html>
"#,
        title,
        Html(include_str!("pages/style.css").into()),
        body
    );
    page.0
}
