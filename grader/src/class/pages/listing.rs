//! A student's file, with numbered lines and a little colour.

use super::{Html, all, html};

const KEYWORDS: [&str; 28] = [
    "as", "break", "const", "continue", "else", "enum", "false", "fn", "for", "if", "impl", "in",
    "let", "loop", "match", "mod", "mut", "pub", "return", "self", "static", "struct", "super",
    "trait", "true", "type", "use", "while",
];

/// Beyond this a file is not one that anybody reads, and would only swell the page.
const LINES: usize = 2000;

/// The file, with one line marked if it is to blame.
pub fn listing(text: &str, comment: &str, blamed: Option<usize>) -> Html {
    let line = |(number, line): (usize, &str)| {
        let is_in_string = |at: usize| line[..at].matches('"').count() % 2 == 1;
        let comment = line.find(comment).filter(|&at| !is_in_string(at));
        let (code, comment) = line.split_at(comment.unwrap_or(line.len()));
        let comment = (!comment.is_empty()).then(|| html!("<i>{}</i>", comment));
        let class = if Some(number) == blamed { html!(r#" class="blamed""#) } else { html!("") };
        html!("<span{}>{}{}\n</span>", class, colour(code), all(comment))
    };
    let lines = (1..).zip(text.lines().take(LINES)).map(line);
    let rest = text.lines().nth(LINES).map(|_| html!("…"));
    html!(r#"<pre class="listing">{}{}</pre>"#, all(lines), all(rest))
}

fn colour(code: &str) -> Html {
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    let mut in_string = false;
    all(code.split_inclusive(is_gap).map(|piece| {
        let (word, gap) = piece.split_at(piece.trim_end_matches(is_gap).len());
        let is_keyword = !in_string && KEYWORDS.contains(&word);
        in_string ^= gap == "\"";
        if is_keyword { html!("<b>{}</b>{}", word, gap) } else { html!("{}", piece) }
    }))
}
