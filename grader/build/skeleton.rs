//! Takes the answer out of a solution.

use crate::items::{Item, items};

const ALLOWANCE: &str =
    "#![allow(unused_imports, unused_variables)] // Delete this line when you have finished.";

pub fn of(path: &str, solution: &str) -> String {
    if path.ends_with(".rs") { of_code(solution) } else { of_model(solution) }
}

/// Keeps the documentation, imports, public signatures and example tests.
fn of_code(text: &str) -> String {
    let items = items(text);
    let mut skeleton = format!("{}{ALLOWANCE}", &text[..items[0].span.start]);
    let mut previous_end = None;
    for Item { keyword, name, public, span, body, .. } in &items {
        let gap = previous_end.replace(span.end).map_or("\n\n", |end| &text[end..span.start]);
        match (keyword.as_str(), name.as_str()) {
            ("use", _) | ("mod", "examples") => {
                skeleton += &format!("{gap}{}", &text[span.clone()])
            }
            ("fn", _) if *public => {
                skeleton += &format!("{gap}{}\n    todo!()\n}}", &text[span.start..body.start]);
            }
            _ => {}
        }
    }
    skeleton + "\n"
}

/// Keeps the comment at the top, which states the bounds.
fn of_model(text: &str) -> String {
    let comment: String = text.split_inclusive('\n').take_while(|l| l.starts_with('#')).collect();
    format!("{comment}\n0  polygons\n1 1 1  white\n")
}
