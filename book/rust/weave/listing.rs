//! Listings, taken by name from the source that is compiled.

use anyhow::{Context, Result, ensure};
use mazewright_grader::course::{EXERCISES, Exercise};
use mazewright_grader::embedded::{LIBRARY, SOLUTIONS};
use mazewright_grader::items::{Item, items};
use pulldown_cmark::{Options, Parser};

use crate::figures::escape;

/// A block of code.
pub fn code(language: &str, text: &str) -> String {
    format!("<pre><code class=\"language-{language}\">{}</code></pre>", on_one_line(text))
}

/// Text for a `<pre>`. A real blank line would end the HTML block that holds it.
pub fn on_one_line(text: &str) -> String {
    escape(text.trim_end_matches('\n')).replace('\n', "&#10;")
}

/// `path Name Type::method …`, or a path alone for the whole file.
///
/// An exercise's file may be listed only inside its own solution, which a class edition leaves out.
pub fn listing(directive: &str, solving: Option<&Exercise>) -> Result<String> {
    let (path, text, names) = open(directive)?;
    let owner = EXERCISES.iter().find(|it| Some(it.path()) == path.strip_prefix("solutions/"));
    if let Some(&owner) = owner {
        ensure!(solving == Some(owner), "{path} belongs inside {{{{#solution {}}}}}", owner.id);
    }
    // The exercise's card has just shown the specification, so its solution does not repeat it.
    let is_specification = |line: &&str| owner.is_some() && line.starts_with('#');
    let shown = if names.is_empty() {
        let lines = text.lines().skip_while(is_specification).skip_while(|line| line.is_empty());
        Vec::from_iter(lines).join("\n")
    } else {
        let find = |name| find(text, name).with_context(|| format!("{path} has no item `{name}`"));
        let excerpt = |(text, item): (&str, Item)| {
            let start = if owner.is_some() && item.public { item.head } else { item.span.start };
            unindented(text, start, item.span.end)
        };
        names
            .into_iter()
            .map(|name| find(name).map(excerpt))
            .collect::<Result<Vec<_>>>()?
            .join("\n\n")
    };
    Ok(titled(path, &shown))
}

/// `path Type …`: the documentation and signature of each public method.
pub fn methods(directive: &str) -> Result<String> {
    let (path, text, names) = open(directive)?;
    let mut blocks = Vec::new();
    for name in names {
        let body = block(text, name).with_context(|| format!("{path} has no `impl {name}`"))?;
        let public = items(body).into_iter().filter(|item| item.public && item.keyword == "fn");
        let lines = public.map(|item| {
            let summary =
                body[item.span.clone()].lines().take_while(|line| line.trim().starts_with("/// "));
            let summary = String::from_iter(summary.map(|line| format!("    {}\n", line.trim())));
            format!("{summary}    {};\n", item.signature(body))
        });
        blocks.push(format!("impl {name} {{\n{}}}", String::from_iter(lines)));
    }
    Ok(titled(path, &blocks.join("\n\n")))
}

/// An exercise's card: its file, what its skeleton asks for, and how to check it.
pub fn exercise(exercise: &Exercise) -> String {
    let (Exercise { id, title, .. }, path, skeleton) =
        (exercise, exercise.path(), exercise.skeleton());
    let asked = if exercise.is_code() {
        let public = items(skeleton).into_iter().filter(|item| item.public);
        let describe = |item: Item| {
            let signature = code("rust", skeleton[item.head..item.body.start - 1].trim_end());
            signature + &comment(&skeleton[item.span], "///")
        };
        public.map(describe).collect()
    } else {
        // Every model's comment begins with the same account of the format. Its own rules follow.
        comment(&skeleton[skeleton.find("\n# - ").map_or(0, |newline| newline + 1)..], "#")
    };
    format!(
        "<section class=\"exercise\" data-exercise=\"{id}\"><p class=\"task\"><b>Exercise</b> {}</p>\
         <p>Edit <code>exercises/{path}</code>.</p>{asked}\
         <p>Check it with <code>cargo learn check --only {id}</code>.</p></section>",
        escape(title)
    )
}

/// The comment at the top of some text, as HTML.
fn comment(text: &str, mark: &str) -> String {
    let lines = text.lines().map_while(|line| line.strip_prefix(mark));
    let lines = lines.map(|line| line.strip_prefix(' ').unwrap_or(line));
    format!("<div class=\"asked\">{}</div>", html_of(&Vec::from_iter(lines).join("\n")))
}

/// Markdown as HTML.
pub fn html_of(markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(
        &mut html,
        Parser::new_ext(markdown, Options::ENABLE_SMART_PUNCTUATION),
    );
    html.trim_end().replace('\n', "&#10;")
}

fn open(directive: &str) -> Result<(&str, &'static str, Vec<&str>)> {
    let mut words = directive.split(' ');
    let path = words.next().unwrap_or_default();
    let (files, within) =
        path.strip_prefix("solutions/").map_or((LIBRARY, path), |it| (SOLUTIONS, it));
    let file = files.iter().find(|file| file.0 == within);
    Ok((path, file.with_context(|| format!("there is no file {path}"))?.1, words.collect()))
}

/// An item or a `Type::method`, with the text that its places refer to.
fn find<'a>(text: &'a str, name: &str) -> Option<(&'a str, Item)> {
    if let Some((owner, method)) = name.split_once("::") {
        return find(block(text, owner)?, method);
    }
    let defines = |item: &Item| item.name == name && !["impl", "use"].contains(&&*item.keyword);
    Some((text, items(text).into_iter().find(defines)?))
}

/// The inside of a type's own `impl`.
fn block<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let is_it = |item: &Item| {
        item.keyword == "impl"
            && item.signature(text).split([' ', '<']).any(|word| word == name)
            && !item.signature(text).contains(" for ")
    };
    items(text).into_iter().find(is_it).map(|item| &text[item.body])
}

fn unindented(text: &str, start: usize, end: usize) -> String {
    let indent = &text[text[..start].rfind('\n').map_or(0, |newline| newline + 1)..start];
    text[start..end].replace(&format!("\n{indent}"), "\n")
}

fn titled(path: &str, text: &str) -> String {
    let code = code(if path.ends_with(".rs") { "rust" } else { "text" }, text);
    // A student's own project has a `src` too.
    let whose = if path.starts_with("src/") { "mazewright: " } else { "" };
    format!("<div class=\"listing\"><div class=\"path\">{whose}{path}</div>{code}</div>")
}
