//! Cuts a chapter into prose, snippets and directives.

use mazewright_grader::embedded::SOLUTIONS;

/// What a snippet is for, from the word after `rust,`.
#[derive(Clone, Copy)]
pub enum Kind {
    /// Its output is shown.
    Run,
    /// Its output is folded, for the reader to guess.
    Predict,
    /// It shows an error.
    Fails,
}

pub enum Piece {
    Prose(String),
    Snippet(Kind, String),
    /// `{{#name rest}}`, which starts a line and ends one.
    Directive(String, String),
    Broken(&'static str),
}

/// The pieces of a chapter, each after the line where it starts.
pub fn of(markdown: &str) -> Vec<(usize, Piece)> {
    let mut pieces = Vec::new();
    let mut lines = (1..).zip(markdown.lines());
    while let Some((number, line)) = lines.next() {
        let mut until = |mut text: String, is_last: fn(&str) -> bool| loop {
            if is_last(&text) {
                return Some(text);
            }
            text = text + "\n" + lines.next()?.1;
        };
        let piece = if line.starts_with("{{#") {
            let text = until(line.into(), |text| text.trim_end().ends_with("}}"));
            text.map_or(Piece::Broken("this directive has no `}}`"), |text| directive(&text))
        } else if let Some(language) = line.strip_prefix("```") {
            let text = until(line.into(), |text| text.ends_with("\n```"));
            text.map_or(Piece::Broken("this code has no closing fence"), |text| {
                fenced(language, text)
            })
        } else {
            Piece::Prose(format!("{line}\n"))
        };
        match (pieces.last_mut(), piece) {
            (Some((_, Piece::Prose(before))), Piece::Prose(more)) if !before.ends_with("\n\n") => {
                *before += &more;
            }
            (_, piece) => pieces.push((number, piece)),
        }
    }
    pieces
}

fn directive(text: &str) -> Piece {
    let text = text.trim_end();
    let mut words = text[3..text.len() - 2].split_whitespace();
    match (words.next().unwrap_or_default(), Vec::from_iter(words).join(" ")) {
        ("refused", case) => refused(&case),
        (name, rest) => Piece::Directive(name.into(), rest),
    }
}

/// One of the programs that the solutions' tests prove the compiler to refuse.
fn refused(case: &str) -> Piece {
    let path = format!("tests/compile_errors/{case}.rs");
    match SOLUTIONS.iter().find(|file| file.0 == path) {
        Some((_, source)) => Piece::Snippet(Kind::Fails, source.trim_end().into()),
        None => Piece::Broken("there is no such case in solutions/tests/compile_errors"),
    }
}

fn fenced(language: &str, block: String) -> Piece {
    let kind = match language.trim() {
        "rust,run" => Kind::Run,
        "rust,predict" => Kind::Predict,
        "rust,fails" => Kind::Fails,
        other if other.starts_with("rust") => {
            return Piece::Broken(
                "all Rust is compiled: use rust,run or rust,predict or rust,fails",
            );
        }
        _ => return Piece::Prose(block + "\n"),
    };
    Piece::Snippet(kind, block[3 + language.len()..block.len() - 3].trim_matches('\n').into())
}
