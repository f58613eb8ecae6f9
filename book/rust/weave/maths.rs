//! Typesets `$inline$` and `$$displayed$$` LaTeX as MathML.

use anyhow::{Result, anyhow};
use pulldown_cmark::{Event, Options};
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, RenderConfig, Storage, push_mathml};

/// The same Markdown, with its maths typeset.
pub fn typeset(markdown: &str) -> Result<String> {
    let (mut done, mut from) = (String::new(), 0);
    let events = pulldown_cmark::Parser::new_ext(markdown, Options::ENABLE_MATH);
    for (event, mut span) in events.into_offset_iter() {
        let html = match event {
            Event::InlineMath(latex) => {
                // A browser would let the punctuation after a formula begin a new line.
                let rest = &markdown[span.end..];
                let stop = &rest[..rest.find(|c| !".,;:?)".contains(c)).unwrap_or(rest.len())];
                span.end += stop.len();
                format!(
                    "<span class=\"formula\">{}{stop}</span>",
                    mathml(&latex, DisplayMode::Inline)?
                )
            }
            Event::DisplayMath(latex) => displayed(&latex)?,
            _ => continue,
        };
        done = done + &markdown[from..span.start] + &html;
        from = span.end;
    }
    Ok(done + &markdown[from..])
}

/// A `\quad` or a `\qquad` is where a narrow screen may break the line.
fn displayed(latex: &str) -> Result<String> {
    let latex = latex.replace("\\qquad", "\\quad");
    let parts = latex.split("\\quad").filter(|part| !part.trim().is_empty());
    let parts = parts.map(|part| mathml(part, DisplayMode::Block)).collect::<Result<String>>()?;
    Ok(format!("<div class=\"maths\">{parts}</div>"))
}

fn mathml(latex: &str, display_mode: DisplayMode) -> Result<String> {
    let storage = Storage::new();
    if let Some(Err(error)) = Parser::new(latex, &storage).find(Result::is_err) {
        return Err(anyhow!("cannot typeset `{latex}`: {error}"));
    }
    let mut html = String::new();
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    push_mathml(&mut html, Parser::new(latex, &storage), config)?;
    // It goes back into Markdown, where these would mean something.
    let disarm =
        |c: char| if "|*_[]`\\\n".contains(c) { format!("&#{};", c as u32) } else { c.into() };
    Ok(html.replace("><<", ">&lt;<").chars().map(disarm).collect())
}
