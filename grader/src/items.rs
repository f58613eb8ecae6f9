//! Finds the top-level items of a Rust file by name.
//!
//! It goes by tokens, not by grammar, so it copes with a file that does not compile,
//! and no depth of nesting can overflow the grader's stack.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const KEYWORDS: [&str; 11] = [
    "fn",
    "struct",
    "enum",
    "impl",
    "trait",
    "mod",
    "macro_rules",
    "use",
    "const",
    "static",
    "type",
];

/// A function, type, import or the like. Places are byte offsets into the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    /// What it is: `fn`, `struct`, `impl`, `use` and so on.
    pub keyword: String,
    /// The first word after the keyword.
    pub name: String,
    /// Does it begin with `pub`?
    pub public: bool,
    /// All of it, with its documentation and attributes.
    pub span: Range<usize>,
    /// Where it starts after its documentation and attributes.
    pub head: usize,
    /// What is between its braces. Pass that to [`items`] to find the methods of an `impl`.
    pub body: Range<usize>,
}

impl Item {
    /// Its text up to the opening brace, on one line.
    pub fn signature(&self, text: &str) -> String {
        let words: Vec<_> = text[self.head..self.body.start - 1].split_whitespace().collect();
        words.join(" ").replace("( ", "(").replace(", )", ")")
    }
}

/// The line, counting from 1, that holds this byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// The items of a file. If its brackets or quotes do not pair up, those items in which they do.
pub fn items(text: &str) -> Vec<Item> {
    let items = items_in(text, 0..text.len()).unwrap_or_else(|| {
        paragraphs(text).into_iter().filter_map(|part| items_in(text, part)).flatten().collect()
    });
    proc_macro2::extra::invalidate_current_thread_spans(); // Otherwise it keeps a copy of the text.
    items
}

/// Cuts the text wherever an unindented line looks like the start of an item.
fn paragraphs(text: &str) -> Vec<Range<usize>> {
    let (mut cuts, mut offset, mut in_preamble) = (vec![0], 0, false);
    for line in text.split_inclusive('\n') {
        let is_preamble = line.starts_with("///") || line.starts_with("#[");
        let is_head = line.starts_with("pub") || KEYWORDS.iter().any(|word| line.starts_with(word));
        if (is_preamble || is_head) && !in_preamble {
            cuts.push(offset);
        }
        (offset, in_preamble) = (offset + line.len(), is_preamble);
    }
    cuts.push(text.len());
    cuts.windows(2).map(|cut| cut[0]..cut[1]).collect()
}

fn items_in(text: &str, part: Range<usize>) -> Option<Vec<Item>> {
    let tokens: Vec<TokenTree> =
        text[part.clone()].parse::<TokenStream>().ok()?.into_iter().collect();
    let place = |token: &TokenTree| {
        let range = token.span().byte_range();
        part.start + range.start..part.start + range.end
    };
    let mut items = Vec::new();
    let mut rest = &tokens[..];
    loop {
        while matches!(rest, [hash, bang, _, ..] if is(hash, '#') && is(bang, '!')) {
            rest = &rest[3..];
        }
        let Some(first) = rest.first() else { return Some(items) };
        while matches!(rest, [hash, _, _, ..] if is(hash, '#')) {
            rest = &rest[2..];
        }
        let Some((item, last)) = read_item(rest) else { return Some(items) };
        let end = place(&rest[last]);
        let body = end.start + 1..end.end.max(end.start + 2) - 1;
        items.push(Item {
            span: place(first).start..end.end,
            head: place(&rest[0]).start,
            body,
            ..item
        });
        rest = &rest[last + 1..];
    }
}

/// Names the item that these tokens begin, and finds its last token.
fn read_item(tokens: &[TokenTree]) -> Option<(Item, usize)> {
    let mut item = Item::default();
    for (index, token) in tokens.iter().enumerate() {
        let ends_with_brace = !["use", "const", "static", "type"].contains(&item.keyword.as_str());
        match token {
            TokenTree::Ident(word) if item.name.is_empty() => match word.to_string() {
                word if word == "pub" => item.public = true,
                word if KEYWORDS.contains(&word.as_str()) => item.keyword = word,
                word if !item.keyword.is_empty() => item.name = word,
                _ => {}
            },
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace && ends_with_brace => {
                return Some((item, index));
            }
            _ if is(token, ';') => return Some((item, index)),
            _ => {}
        }
    }
    None
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
