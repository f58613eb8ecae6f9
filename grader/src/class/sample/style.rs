//! Rewrites a solution as another person might have written it, without changing what it does.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use mazewright::Dice;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::course::Exercise;
use crate::items::items;

const NAMINGS: [&str; 8] = ["my_#", "the_#", "cur_#", "#_now", "#1", "this_#", "#_val", "a_#"];

/// One person's habits.
pub struct Style {
    indent: &'static str,
    line_end: &'static str,
    keeps_comments: bool,
    keeps_examples: bool,
    /// What goes around the body of a function.
    wrapping: (&'static str, &'static str),
}

impl Style {
    /// Someone's, at random.
    pub fn new(dice: &mut Dice) -> Self {
        let wrappings = [
            ("", ""),
            ("", ""),
            ("\n    let answer = {", "    };\n    answer\n"),
            ("\n    return {", "    };\n"),
        ];
        Self {
            indent: dice.pick(&["    ", "    ", "  ", "\t"]).unwrap_or_default(),
            line_end: dice.pick(&["\n", "\r\n"]).unwrap_or_default(),
            keeps_comments: dice.roll(0..=3) > 0,
            keeps_examples: dice.roll(0..=3) > 0,
            wrapping: dice.pick(&wrappings).unwrap_or_default(),
        }
    }

    /// The text of an exercise's file, in this style.
    pub fn rewrite(&self, exercise: &Exercise, text: &str, dice: &mut Dice) -> String {
        let mut text = text.to_string();
        for item in items(&text).iter().rev().filter(|_| exercise.is_code()) {
            if item.keyword == "fn" {
                let (open, close) = if item.public { self.wrapping } else { ("", "") };
                let head = &text[item.head..item.body.start];
                let mut body = rename(head, &text[item.body.clone()], dice);
                if !open.is_empty() {
                    body = body.trim_end().replace("\n ", "\n     ") + "\n";
                }
                text.replace_range(item.body.clone(), &format!("{open}{body}{close}"));
            } else if item.keyword == "mod" && !self.keeps_examples {
                text.replace_range(item.span.clone(), "");
            }
        }
        let lines =
            text.lines().filter(|line| self.keeps_comments || !line.trim().starts_with("//"));
        let restyle = |line: &str| {
            let depth = (line.len() - line.trim_start_matches(' ').len()) / 4;
            [&self.indent.repeat(depth), &line[depth * 4..], self.line_end].concat()
        };
        lines.map(restyle).collect()
    }
}

/// The body of a function, with other names for its variables.
fn rename(head: &str, body: &str, dice: &mut Dice) -> String {
    let mut names = Names::default();
    names.note(body.parse().unwrap_or_default(), Delimiter::None);
    let mut edits = Vec::new();
    for name in names.bound.difference(&names.fixed) {
        let is_in_head =
            head.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
        let new = dice.pick(&NAMINGS).unwrap_or_default().replace('#', name);
        if !is_in_head && !body.contains(&new) {
            edits.extend(names.places[name].iter().map(|place| (place.clone(), new.clone())));
        }
    }
    edits.sort_by_key(|(place, _)| place.start);
    let mut body = body.to_string();
    edits.into_iter().rev().for_each(|(place, new)| body.replace_range(place, &new));
    body
}

#[derive(Default)]
struct Names {
    places: BTreeMap<String, Vec<Range<usize>>>,
    /// Those that follow `let`, `mut` or `for`.
    bound: BTreeSet<String>,
    /// Those that may also name a function or a field, or be in a format string.
    fixed: BTreeSet<String>,
}

impl Names {
    fn note(&mut self, tokens: TokenStream, within: Delimiter) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let word = |index: usize| match tokens.get(index) {
            Some(TokenTree::Group(group)) => format!("{:?}", group.delimiter()),
            other => other.map(ToString::to_string).unwrap_or_default(),
        };
        for (index, token) in tokens.iter().enumerate() {
            let [earlier, before, name, after] =
                [index.wrapping_sub(2), index.wrapping_sub(1), index, index + 1].map(word);
            match token {
                TokenTree::Group(group) => self.note(group.stream(), group.delimiter()),
                TokenTree::Literal(_) => {
                    self.fixed.extend(name.split(['{', ':', '}']).map(String::from))
                }
                TokenTree::Ident(_) if before != "." || earlier == "." => {
                    let is_field = within == Delimiter::Brace
                        && ["", ",", "mut"].contains(&&*before)
                        && ["", ",", ":"].contains(&&*after)
                        && earlier != "let";
                    let is_called =
                        ["Parenthesis", "!"].contains(&&*after) || earlier == ":" && before == ":";
                    if is_field
                        || is_called
                        || name == "mut"
                        || !name.starts_with(char::is_lowercase)
                    {
                        self.fixed.insert(name.clone());
                    } else if ["let", "for"].contains(&&*before)
                        || before == "mut" && earlier == "let"
                    {
                        self.bound.insert(name.clone());
                    }
                    self.places.entry(name).or_default().push(token.span().byte_range());
                }
                _ => {}
            }
        }
    }
}
