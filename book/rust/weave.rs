//! Fills a chapter's Markdown with what is made from the source: see `docs/book.md`.

mod listing;
mod maths;
mod outputs;
mod pieces;

use anyhow::{Context, Result, bail, ensure};
use mazewright_grader::course::{self, Assignment, Exercise};
use mazewright_grader::snippet::{Run, Runner};
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

use crate::figures::{self, escape};
use listing::code;
use outputs::Outputs;
pub use outputs::problem;
use pieces::{Kind, Piece};

/// The preprocessor.
pub struct Weaver {
    withheld: Vec<Assignment>,
    outputs: Outputs,
}

/// A part of a chapter that is folded shut, until its `{{#end}}`.
enum Fold {
    Answer,
    Solution(&'static Exercise),
}

impl Weaver {
    /// A weaver that leaves out the solutions of these assignments.
    pub fn new(withheld: &[Assignment]) -> Result<Self> {
        Ok(Self { withheld: withheld.into(), outputs: Outputs::new(Runner::new()?)? })
    }

    /// One chapter, woven. Anything that is missing or broken is an error, at its line.
    pub fn weave(&self, name: &str, markdown: &str) -> Result<String> {
        let (mut woven, mut fold) = (String::new(), None);
        let mut opened = 0;
        for (line, piece) in pieces::of(markdown) {
            opened = if fold.is_none() { line } else { opened };
            let was_withheld = self.withholds(&fold);
            let text = self.piece(piece, &mut fold).with_context(|| format!("{name}:{line}"))?;
            if !was_withheld {
                woven += &text;
            }
        }
        ensure!(fold.is_none(), "{name}:{opened}: a fold or a solution has no {{{{#end}}}}");
        Ok(woven)
    }

    fn withholds(&self, fold: &Option<Fold>) -> bool {
        matches!(fold, Some(Fold::Solution(of)) if self.withheld.contains(&of.assignment()))
    }

    fn piece(&self, piece: Piece, fold: &mut Option<Fold>) -> Result<String> {
        let html = match piece {
            Piece::Prose(text) => return maths::typeset(&text),
            Piece::Broken(why) => bail!(why),
            Piece::Snippet(kind, source) => snippet(kind, &source, &self.outputs.of(&source)?)?,
            Piece::Directive(name, rest) => self.directive(&name, &rest, fold)?,
        };
        Ok(format!("\n{html}\n\n"))
    }

    fn directive(&self, name: &str, rest: &str, fold: &mut Option<Fold>) -> Result<String> {
        let solving =
            if let Some(Fold::Solution(exercise)) = fold { Some(*exercise) } else { None };
        Ok(match name {
            "figure" => figure(rest)?,
            "listing" => listing::listing(rest, solving)?,
            "outline" => listing::outline(rest)?,
            "exercise" => listing::exercise(course::find(rest)?),
            "walker" => "<div class=\"walker\"></div>".into(),
            "fold" | "solution" if fold.is_some() => bail!("the fold before this has no end"),
            "fold" => {
                *fold = Some(Fold::Answer);
                format!("<details class=\"answer\"><summary>{}</summary>", escape(rest))
            }
            "solution" => {
                let exercise = course::find(rest)?;
                *fold = Some(Fold::Solution(exercise));
                if self.withholds(fold) {
                    "<p class=\"withheld\">This edition leaves out the worked solution.</p>".into()
                } else {
                    let id = exercise.id;
                    format!("<details class=\"solution\"><summary>Our solution to {id}</summary>")
                }
            }
            "end" => fold.take().map(|_| "</details>".into()).context("nothing is open to end")?,
            _ => bail!("there is no directive `{name}`"),
        })
    }
}

impl Preprocessor for Weaver {
    fn name(&self) -> &str {
        "weave"
    }

    fn run(&self, _: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let sources = book.chapters().flat_map(|chapter| snippets(&chapter.content));
        self.outputs.prepare(&Vec::from_iter(sources));
        let mut outcome = Ok(());
        book.for_each_chapter_mut(|chapter| {
            let name = chapter.source_path.clone().unwrap_or_default();
            match self.weave(&format!("book/src/{}", name.display()), &chapter.content) {
                Ok(woven) => chapter.content = woven,
                Err(error) => outcome = Err(error),
            }
        });
        outcome.map(|()| book)
    }
}

/// The source of each of a chapter's snippets.
pub fn snippets(markdown: &str) -> Vec<String> {
    let source =
        |(_, piece)| if let Piece::Snippet(_, source) = piece { Some(source) } else { None };
    pieces::of(markdown).into_iter().filter_map(source).collect()
}

fn snippet(kind: Kind, source: &str, run: &Run) -> Result<String> {
    let (printed, problem) = (&run.output, &problem(run));
    match kind {
        Kind::Fails => ensure!(!problem.is_empty(), "this snippet is meant to fail, and ran well"),
        Kind::Run | Kind::Predict => ensure!(problem.is_empty(), "this snippet fails.\n{problem}"),
    }
    let [printed, problem] = [printed, problem].map(|text| listing::on_one_line(text));
    let result = format!(
        "<div class=\"result\" aria-live=\"polite\"><pre class=\"printed\">{printed}</pre>\
         <pre class=\"problem\">{problem}</pre></div>"
    );
    let result = match kind {
        Kind::Predict => {
            format!(
                "<details><summary>Make your guess, then see the output</summary>{result}</details>"
            )
        }
        Kind::Run | Kind::Fails => result,
    };
    Ok(format!("<div class=\"snippet\">{}{result}</div>", code("rust", source)))
}

/// `name setting=value | Caption`
fn figure(directive: &str) -> Result<String> {
    let (request, caption) =
        directive.split_once(" | ").context("a figure needs ` | ` and a caption")?;
    let drawn =
        figures::draw(request).with_context(|| format!("there is no figure `{request}`"))?;
    let live =
        if drawn.live { format!(" data-figure=\"{}\"", escape(request)) } else { String::new() };
    let words = listing::html_of(&maths::typeset(caption)?);
    Ok(format!(
        "<figure{live}><div class=\"drawn\">{}</div><figcaption>{words}</figcaption></figure>",
        drawn.html
    ))
}
