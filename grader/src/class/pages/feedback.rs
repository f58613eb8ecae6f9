//! The page that a student gets back.

use super::listing::listing;
use super::{Html, all, html, meter, page, prose};
use crate::class::hand_in::HandIn;
use crate::class::mark::{Mark, Status};
use crate::class::number;
use crate::class::rules::Rules;
use crate::course::Exercise;
use crate::report::{Exhibit, Outcome, Verdict};
use crate::terminal::sign;

pub fn feedback(mark: &Mark, hand_in: &HandIn, rules: &Rules) -> String {
    let exercises = rules.exercises();
    let pairs = || exercises.iter().copied().zip(&mark.exercises);
    let mut failures_first: Vec<_> = pairs().collect();
    failures_first.sort_by_key(|(_, verdict)| verdict.passed());
    let score = match mark.score {
        Some(score) => html!("{}<small> of {}</small>", number(score), number(mark.max_score)),
        None => html!("<small>{}</small>", mark.status.word()),
    };
    let waiting = (mark.status == Status::Pending).then(|| {
        let troubles = hand_in.troubles(&exercises).into_iter().map(|flag| html!(" {}", flag.text));
        html!(
            r#"<p class="advice">This grade is waiting for your instructor.{}</p>"#,
            all(troubles)
        )
    });
    let body = html!(
        r#"<header><div><p class="quiet">{}</p><h1>{}</h1></div><p class="grade">{}</p></header>
{}<table class="scores">{}{}</table>
{}{}"#,
        rules.title(),
        mark.name,
        score,
        all(waiting),
        all(pairs().map(|(exercise, verdict)| summary(exercise, verdict))),
        manual(mark),
        adjustments(mark),
        all(failures_first
            .iter()
            .map(|(exercise, verdict)| section(exercise, verdict, hand_in, rules))),
    );
    page(&format!("{}: {}", mark.name, rules.title()), body)
}

fn outcome(verdict: &Verdict) -> Html {
    let (class, sign, words) = match verdict.outcome {
        _ if verdict.score.is_none() => ("quiet", '…', "pending"),
        Outcome::Passed => ("good", '✓', verdict.outcome.words()),
        Outcome::NotWritten => ("quiet", '·', "not written"),
        outcome => ("bad", sign(outcome).0, outcome.words()),
    };
    html!(r#"<span class="{}">{} {}</span>"#, class, sign, words)
}

fn points(score: Option<f64>, most: f64) -> Html {
    html!(
        r#"<td class="wide">{}</td><td class="number">{} <span class="quiet">of {}</span></td>"#,
        meter(score.unwrap_or(0.0), most),
        score.map_or("?".into(), number),
        number(most)
    )
}

fn summary(exercise: &Exercise, verdict: &Verdict) -> Html {
    html!(
        "<tr><td><a href=\"#{}\">{}</a></td><td>{}</td>{}</tr>\n",
        exercise.name(),
        exercise.title,
        outcome(verdict),
        points(verdict.score, verdict.max_score)
    )
}

fn manual(mark: &Mark) -> Html {
    all(mark.manual.iter().map(|item| {
        let comment = if item.score.is_some() { &item.reason } else { "not yet marked" };
        let points = points(item.score, item.max_score);
        html!(r#"<tr><td>{}</td><td class="quiet">{}</td>{}</tr>"#, item.name, comment, points)
    }))
}

fn adjustments(mark: &Mark) -> Html {
    let late = (mark.late_penalty > 0.0)
        .then(|| html!("<li><b>Late:</b> {}% was taken off.</li>", number(mark.late_penalty)));
    let changes = mark.adjustments.iter().map(|change| {
        let value = (!change.value.is_empty()).then(|| html!(" ({})", change.value));
        html!("<li><b>{}{}:</b> {}</li>", change.item, all(value), change.reason)
    });
    let items = all(late.into_iter().chain(changes));
    if items.0.is_empty() { items } else { html!(r#"<ul class="advice">{}</ul>"#, items) }
}

fn section(exercise: &Exercise, verdict: &Verdict, hand_in: &HandIn, rules: &Rules) -> Html {
    let groups = verdict.groups.iter().filter(|_| verdict.score.is_some()).map(|group| {
        let (class, sign) = if group.passed { ("good", '✓') } else { ("bad", '✗') };
        html!(r#"<li><span class="{}">{}</span> {}</li>"#, class, sign, prose(&group.name))
    });
    let blamed = verdict.place.as_ref().and_then(|place| {
        place.strip_prefix(exercise.path())?.strip_prefix(':')?.parse::<usize>().ok()
    });
    let source = hand_in.files.get(exercise.id).map(|source| {
        let is_open = blamed.is_some() && verdict.outcome != Outcome::NotWritten;
        html!(
            "<details{}><summary>Your <code>{}</code></summary>{}</details>",
            if is_open { " open" } else { "" },
            source.path,
            listing(&source.text, exercise.comment(), blamed)
        )
    });
    html!(
        "<section id=\"{}\"><h2>{} <small>{}</small></h2>\n<ul class=\"groups\">{}</ul>{}{}</section>\n",
        exercise.name(),
        exercise.title,
        outcome(verdict),
        all(groups),
        all((!verdict.passed()).then(|| explanation(exercise, verdict, rules))),
        all(source)
    )
}

fn explanation(exercise: &Exercise, verdict: &Verdict, rules: &Rules) -> Html {
    let link = rules.book_link(&exercise.page(Some(verdict)));
    let read = html!(r#"<a href="{}">Read about it in the book.</a>"#, link);
    let (advice, read) = match &verdict.mistake {
        Some(mistake) => {
            (html!(r#"<p class="advice">{} {}</p>"#, prose(&mistake.says), read), None)
        }
        None => (html!(""), Some(html!("<p>{}</p>", read))),
    };
    let message = match verdict.outcome {
        outcome if verdict.message == outcome.words() => html!(""),
        Outcome::CompileError => html!("<pre>{}</pre>", verdict.message),
        _ => html!("<p>{}</p>", prose(&verdict.message)),
    };
    let evidence = verdict.evidence();
    let (pictures, texts): (Vec<_>, Vec<_>) = evidence.iter().partition(|e| e.svg.is_some());
    let assumed = verdict.assumption().map(|note| html!(r#"<p class="quiet">{}</p>"#, note));
    html!(
        r#"{}{}<div class="exhibits">{}</div><div class="exhibits pictures">{}</div>{}{}"#,
        advice,
        message,
        all(texts.into_iter().map(figure)),
        all(pictures.into_iter().map(figure)),
        all(assumed),
        all(read)
    )
}

fn figure(exhibit: &Exhibit) -> Html {
    let picture = Html(exhibit.svg.clone().unwrap_or_default());
    let text = (!exhibit.text.is_empty()).then(|| html!("<pre>\n{}</pre>", exhibit.text));
    html!("<figure><figcaption>{}</figcaption>{}{}</figure>", exhibit.label, picture, all(text))
}
