//! Lays out watch mode's screen.

use super::session::{Session, View};
use crate::course::{Assignment, Exercise};
use crate::report::Outcome;
use crate::terminal::{GAP, Line, Tone, explanation, links, sign, wrap};

/// Exactly `height` lines, none wider than `width`.
pub fn draw(session: &mut Session, width: usize, height: usize) -> Vec<Line> {
    let rule = |words: &str| (Tone::Quiet, format!("{words:─^width$}"));
    let (body, mut foot) = match (session.view, session.exercise()) {
        (_, None) => (vec![(Tone::Plain, "Checking your exercises…".into())], keys("q quit")),
        (View::List { chosen }, _) => {
            (list(session, chosen), keys("↑↓ choose   Enter open   c check all   l back   q quit"))
        }
        (View::ConfirmReset, Some(exercise)) => {
            let question = format!(
                "Put back the skeleton of {}? Your version will be kept as a backup.",
                exercise.id
            );
            (wrap(Tone::Advice, &question, width), keys("y yes   n no"))
        }
        (View::Exercise, Some(exercise)) => {
            let mut foot =
                links(&session.project, exercise, session.verdicts.get(exercise.id)).to_vec();
            foot.extend(keys("h hint   n next   l list   c check all   r reset   q quit"));
            (verdict(session, exercise, width), foot)
        }
    };

    let room = height.saturating_sub(3 + foot.len());
    let most = body.len().saturating_sub(room);
    session.scroll = session.scroll.min(most);
    let scroll = match session.view {
        View::List { chosen } => chosen.saturating_sub(room / 2).min(most),
        _ => session.scroll,
    };
    let mut lines = vec![progress(session), rule(if scroll > 0 { " ↑ more " } else { "" })];
    lines.extend(body.into_iter().skip(scroll).chain(std::iter::repeat(GAP)).take(room));
    lines.push(rule(if scroll < most { " ↓ more " } else { "" }));
    lines.append(&mut foot);
    lines
        .into_iter()
        .take(height)
        .map(|(tone, text)| (tone, text.chars().take(width).collect()))
        .collect()
}

fn keys(keys: &str) -> Vec<Line> {
    vec![(Tone::Quiet, keys.into())]
}

/// A mark for each exercise: full if it has passed, hollow if not, a dot while it is being checked.
fn progress(session: &Session) -> Line {
    let of = |assignment: &Assignment| {
        let exercises = assignment.exercises();
        let mark = |e: &&Exercise| {
            session.verdicts.get(e.id).map_or('·', |v| if v.passed() { '●' } else { '○' })
        };
        let marks: String = exercises.iter().map(mark).collect();
        format!("{assignment} {marks} {}/{}", marks.matches('●').count(), exercises.len())
    };
    (Tone::Plain, session.project.assignments.iter().map(of).collect::<Vec<_>>().join("    "))
}

fn verdict(session: &Session, exercise: &Exercise, width: usize) -> Vec<Line> {
    let verdict = session.verdicts.get(exercise.id);
    let (sign, tone) = verdict.map_or(('…', Tone::Strong), |verdict| sign(verdict.outcome));
    let state = verdict.map_or("checking", |verdict| verdict.outcome.words());
    let mut lines = vec![(tone, format!("{sign} {}: {state}", exercise.id)), GAP];
    if let Some(notice) = &session.notice {
        lines.extend(wrap(Tone::Advice, notice, width).into_iter().chain([GAP]));
    }
    let Some(verdict) = verdict else { return lines };
    if verdict.outcome == Outcome::NotWritten {
        lines.extend([(Tone::Strong, format!("{}.", exercise.title)), GAP]);
    }
    lines.extend(explanation(verdict, width));
    let advice = match verdict.outcome {
        Outcome::Passed if session.exercises.iter().all(|e| session.has_passed(e)) => {
            format!("That is every exercise. To hand them in: {} pack", session.project.command())
        }
        Outcome::Passed => "Press n when you are ready for the next one.".into(),
        Outcome::NotWritten => {
            let book = if session.project.is_in_checkout() {
                "To open the book, run `cargo book` in another terminal."
            } else {
                "`mazewright-book` serves the book. If your class has a copy on the web, set MAZEWRIGHT_BOOK to its address."
            };
            format!(
                "Read the chapter, edit the file, and save: this screen will follow. Both are named below.\n\n{book}"
            )
        }
        _ => return lines,
    };
    lines.extend([GAP].into_iter().chain(wrap(Tone::Plain, &advice, width)));
    lines
}

fn list(session: &Session, chosen: usize) -> Vec<Line> {
    let row = |(index, exercise): (usize, &&Exercise)| {
        let outcome = session.verdicts.get(exercise.id).map(|verdict| verdict.outcome);
        let (sign, tone) = outcome.map_or(('…', Tone::Quiet), sign);
        let state = match outcome {
            Some(Outcome::Passed | Outcome::NotWritten) | None => exercise.title,
            Some(outcome) => outcome.words(),
        };
        let (pointer, plain) =
            if index == chosen { ('>', Tone::Strong) } else { (' ', Tone::Plain) };
        (
            if tone == Tone::Strong { plain } else { tone },
            format!("{pointer} {sign} {:20}{state}", exercise.id),
        )
    };
    session.exercises.iter().enumerate().map(row).collect()
}
