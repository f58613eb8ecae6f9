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
    // Given code goes by its path in the student's project.
    let given = path.strip_prefix("solutions/").filter(|_| owner.is_none());
    Ok(titled(&given.map_or_else(|| label(path), Into::into), &shown))
}

/// `path Name …`: each item in brief, and after a type, its public constants and methods.
pub fn outline(directive: &str) -> Result<String> {
    let (path, text, names) = open(directive)?;
    ensure!(path.starts_with("src/"), "only the library can be outlined");
    let mut parts = Vec::new();
    for name in names {
        let (_, item) = find(text, name).with_context(|| format!("{path} has no item `{name}`"))?;
        parts.push(in_brief(text, &item));
        if let Some(block) = block(text, name) {
            let body = &text[block.body.clone()];
            let public = items(body).into_iter().filter(|it| body[it.head..].starts_with("pub "));
            let members = Vec::from_iter(public.map(|member| in_brief(body, &member)));
            let members = members.join("\n").replace('\n', "\n    ");
            parts.push(format!("{} {{\n    {members}\n}}", block.signature(text)));
        }
    }
    let noise = [" where T: Clone,", " + use<T>", "<'a>", "<'_>", "'a ", "(crate::Mat4)"];
    let plain = noise.iter().fold(parts.join("\n\n"), |text, noise| text.replace(noise, ""));
    let plain = plain.replace("const fn", "fn").replace("(mut self", "(self");
    Ok(titled(&label(path), &plain.replace("[`", "`").replace("`]", "`")))
}

/// The first paragraph of an item's documentation, and as much of its code as a user needs.
fn in_brief(text: &str, item: &Item) -> String {
    let lines = text[item.span.clone()].lines().map(str::trim);
    let summary = lines.take_while(|line| line.starts_with("/// ")).flat_map(|line| [line, "\n"]);
    let whole = &text[item.head..item.span.end];
    let code = match (&*item.keyword, whole.split_once(" =")) {
        ("fn", _) => item.signature(text) + ";",
        ("const", Some((declared, _))) if whole.contains('\n') => format!("{declared};"),
        ("struct", _) if whole.matches("pub ").count() == 1 => {
            item.signature(text) + " { /* private */ }"
        }
        _ => whole.into(),
    };
    String::from_iter(summary) + &code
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
        return find(&text[block(text, owner)?.body], method);
    }
    let defines = |item: &Item| item.name == name && !["impl", "use"].contains(&&*item.keyword);
    Some((text, items(text).into_iter().find(defines)?))
}

/// A type's own `impl`.
fn block(text: &str, name: &str) -> Option<Item> {
    let is_it = |item: &Item| {
        item.keyword == "impl"
            && item.signature(text).split([' ', '<']).any(|word| word == name)
            && !item.signature(text).contains(" for ")
    };
    items(text).into_iter().find(is_it)
}

fn unindented(text: &str, start: usize, end: usize) -> String {
    let indent = &text[text[..start].rfind('\n').map_or(0, |newline| newline + 1)..start];
    text[start..end].replace(&format!("\n{indent}"), "\n")
}

/// A student's own project has a `src` too, so the library's files say whose they are.
fn label(path: &str) -> String {
    if path.starts_with("src/") { format!("mazewright: {path}") } else { path.into() }
}

fn titled(label: &str, text: &str) -> String {
    let code = code(if label.ends_with(".rs") { "rust" } else { "text" }, text);
    format!("<div class=\"listing\"><div class=\"path\">{label}</div>{code}</div>")
}
