//! Verdicts and reports as lines for a terminal.

use std::io::IsTerminal;
use std::{env, io, iter};

use crossterm::style::Stylize;

use crate::course::{self, Assignment, Exercise};
use crate::project::Project;
use crate::report::{Exhibit, Outcome, PRINTED, Report, Verdict};

/// How a line is coloured. Colour only ever repeats what the words say.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Tone {
    Plain,
    Quiet,
    Strong,
    Good,
    Bad,
    Advice,
}

/// One line of text, in one tone.
pub type Line = (Tone, String);

/// An empty line.
pub const GAP: Line = (Tone::Plain, String::new());

/// The line, in colour if the terminal and the user want that.
pub fn paint((tone, text): &Line) -> String {
    let wanted = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    match tone {
        _ if !(wanted && io::stdout().is_terminal() && crate::os::has_colour()) => text.clone(),
        Tone::Plain => text.clone(),
        Tone::Quiet => text.as_str().dim().to_string(),
        Tone::Strong => text.as_str().bold().to_string(),
        Tone::Good => text.as_str().dark_green().bold().to_string(),
        Tone::Bad => text.as_str().dark_red().bold().to_string(),
        Tone::Advice => text.as_str().dark_cyan().bold().to_string(),
    }
}

/// Prose, broken into lines that fit.
pub fn wrap(tone: Tone, text: &str, width: usize) -> Vec<Line> {
    textwrap::wrap(text, width).into_iter().map(|line| (tone, line.into())).collect()
}

/// The sign and the tone for an outcome.
pub fn sign(outcome: Outcome) -> (char, Tone) {
    match outcome {
        Outcome::Passed => ('✓', Tone::Good),
        Outcome::NotWritten => ('·', Tone::Strong),
        _ => ('✗', Tone::Bad),
    }
}

/// What happened, why if we know, and the failing case.
pub fn explanation(verdict: &Verdict, width: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(mistake) = &verdict.mistake {
        lines.extend(wrap(Tone::Advice, &mistake.says, width));
    }
    if verdict.outcome == Outcome::CompileError {
        lines.extend(verdict.message.lines().map(|line| (Tone::Plain, line.into())));
    } else {
        lines.extend(wrap(Tone::Plain, &verdict.message, width));
    }
    let evidence = verdict.evidence();
    let has_words = |exhibit: &&Exhibit| !exhibit.text.is_empty() || exhibit.svg.is_none();
    lines.extend(side_by_side(evidence.iter().filter(has_words).collect(), width));
    if let Some(note) = verdict.assumption() {
        lines.extend(iter::once(GAP).chain(wrap(Tone::Quiet, &note, width)));
    }
    lines
}

/// Sets exhibits in columns, as many abreast as will fit.
fn side_by_side(exhibits: Vec<&Exhibit>, width: usize) -> Vec<Line> {
    const GUTTER: usize = 3;
    let breadth = |exhibit: &Exhibit| {
        let lines = exhibit.text.lines().chain([exhibit.label.as_str()]);
        lines.map(|line| line.chars().count()).max().unwrap_or(0) + GUTTER
    };
    let mut lines = Vec::new();
    let mut rest = &exhibits[..];
    while !rest.is_empty() {
        let fits = |count: &usize| {
            rest[..*count].iter().map(|e| breadth(e)).sum::<usize>() <= width + GUTTER
        };
        // What was expected belongs beside what came back, more than beside what was given.
        let count = (1..=rest.len()).rfind(fits).unwrap_or(1);
        let parts_a_pair =
            count == 2 && rest.len() > 2 && rest[0].label == "given" && rest[2].label != PRINTED;
        let (abreast, later) = rest.split_at(if parts_a_pair { 1 } else { count });
        let row = |cell: &dyn Fn(&Exhibit) -> &str| {
            let cells = abreast.iter().map(|e| format!("{:1$}", cell(e), breadth(e)));
            cells.collect::<String>().trim_end().to_string()
        };
        lines.extend([GAP, (Tone::Quiet, row(&|exhibit| &exhibit.label))]);
        for index in 0..abreast.iter().map(|e| e.text.lines().count()).max().unwrap_or(0) {
            lines
                .push((Tone::Plain, row(&|exhibit| exhibit.text.lines().nth(index).unwrap_or(""))));
        }
        rest = later;
    }
    lines
}

/// The port that `cargo book` tries first.
pub const BOOK_PORT: u16 = 8451;

/// Where a page of the book is: at `MAZEWRIGHT_BOOK`, or where `cargo book` serves it.
pub fn book_link(page: &str) -> String {
    let book = env::var("MAZEWRIGHT_BOOK").unwrap_or(format!("http://127.0.0.1:{BOOK_PORT}"));
    format!("{}/{page}", book.trim_end_matches('/'))
}

/// The file to edit and the page to read, in forms that terminals make into links.
pub fn links(project: &Project, exercise: &Exercise, verdict: Option<&Verdict>) -> [Line; 2] {
    let place = verdict.and_then(|verdict| verdict.place.as_deref()).unwrap_or(exercise.path());
    let page = exercise.page(verdict);
    [format!("Edit  {}", project.path(place).display()), format!("Read  {}", book_link(&page))]
        .map(|text| (Tone::Plain, text))
}

/// A whole report: each failure explained, the scores, and what to do next.
pub fn report(project: &Project, report: &Report, width: usize) -> Vec<Line> {
    let verdicts = || report.exercises.iter().filter_map(|v| Some((course::find(&v.id).ok()?, v)));
    let mut lines = Vec::new();
    for (exercise, verdict) in
        verdicts().filter(|(_, v)| !v.passed() && v.outcome != Outcome::NotWritten)
    {
        lines.push((Tone::Bad, format!("✗ {}: {}", exercise.id, verdict.outcome.words())));
        lines.extend(explanation(verdict, width));
        lines.extend(iter::once(GAP).chain(links(project, exercise, Some(verdict))).chain([GAP]));
    }
    let points = |score: Option<f64>, most| {
        format!("{} of {most}", score.map_or("?".into(), |s| s.to_string()))
    };
    for assignment in Assignment::ALL {
        let part: Vec<_> =
            verdicts().filter(|(e, _)| e.assignment() == assignment).map(|(_, v)| v).collect();
        if part.len() > 1
            && part.iter().all(|v| v.outcome == Outcome::NotWritten && v.score == Some(0.0))
        {
            let most = part.iter().map(|verdict| verdict.max_score).sum();
            lines.push((
                Tone::Plain,
                format!(
                    "· {assignment:20}{:>9}  {} exercises, not written yet",
                    points(Some(0.0), most),
                    part.len()
                ),
            ));
            continue;
        }
        for Verdict { id, outcome, score, max_score, .. } in part {
            let (sign, tone) = sign(*outcome);
            let tone = if tone == Tone::Strong { Tone::Plain } else { tone };
            lines.push((
                tone,
                format!("{sign} {id:20}{:>9}  {}", points(*score, *max_score), outcome.words()),
            ));
        }
    }
    lines.extend([
        GAP,
        (Tone::Strong, format!("Score: {}", points(report.score, report.max_score))),
    ]);
    if let Some((exercise, verdict)) = verdicts().find(|(_, verdict)| !verdict.passed()) {
        lines.extend([GAP, (Tone::Strong, format!("Next  {}: {}", exercise.id, exercise.title))]);
        if verdict.outcome == Outcome::NotWritten {
            lines.extend(links(project, exercise, Some(verdict)));
        }
        lines.push((Tone::Plain, format!("Stuck? {} hint {}", project.command(), exercise.id)));
    }
    lines
}
