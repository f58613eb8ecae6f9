//! `index.html`: the class at a glance, for the instructor.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Html, Notice, all, html, meter, page, prose};
use crate::class::flag::Kind;
use crate::class::mark::{Mark, Status};
use crate::class::roster::Student;
use crate::class::rules::Rules;
use crate::class::{count, number};
use crate::report::Verdict;

type Class<'a> = [(&'a Student, Mark)];

pub fn overview(class: &Class, rules: &Rules, notices: &[Notice]) -> String {
    let mut scores: Vec<_> = class.iter().filter_map(|(_, mark)| mark.score).collect();
    scores.sort_by(f64::total_cmp);
    let pending = class.iter().filter(|(_, mark)| mark.status == Status::Pending).count();
    let middle = scores.len() / 2;
    let median = scores.get(middle).map(|upper| (upper + scores[(scores.len() - 1) / 2]) / 2.0);
    let mean = median.map(|_| scores.iter().sum::<f64>() / scores.len() as f64);
    let figures = [
        ("students", class.len().to_string()),
        ("pending", pending.to_string()),
        ("median", median.map_or("–".into(), number)),
        ("mean", mean.map_or("–".into(), |mean| format!("{mean:.1}"))),
    ];
    let figure =
        |(label, value)| html!(r#"<p class="grade">{}<small> {}</small></p>"#, value, label);
    let notice = |notice: &Notice| {
        let lines = all(notice.lines.iter().map(|line| html!("<li>{}</li>", line)));
        folded(notice.title, notice.lines.len(), html!("<ul>{}</ul>", lines))
    };
    let attention = all([attention(class), all(notices.iter().map(notice))]);
    let body = html!(
        r#"<header><div><h1>{}</h1><p class="quiet">{}</p></div></header>
<div class="figures">{}</div>
<div class="pair"><section><h2>Scores</h2>{}</section><section><h2>Pass rates</h2>{}</section></div>
<section><h2>For your attention</h2>{}</section>
<section><h2>Commonest mistakes</h2>{}</section>
<section><h2>Students</h2>{}</section>"#,
        rules.title(),
        rules.summary(),
        all(figures.map(figure)),
        histogram(&scores, rules.max_score()),
        pass_rates(class, rules),
        if attention.0.is_empty() { html!("<p>Nothing.</p>") } else { attention },
        mistakes(class, rules),
        students(class),
    );
    page(&rules.title(), body)
}

fn histogram(scores: &[f64], most: f64) -> Html {
    if scores.is_empty() {
        return html!(r#"<p class="quiet">No grade is final yet.</p>"#);
    }
    let mut tenths = [0; 10];
    scores.iter().for_each(|score| tenths[((score * 10.0 / most) as usize).min(9)] += 1);
    let tallest = tenths.into_iter().max().unwrap_or(1);
    let bars = tenths.into_iter().enumerate().map(|(tenth, students)| {
        html!(
            r#"<div><span>{}</span><span class="bar" style="height:{}px"></span><small>{}%</small></div>"#,
            if students > 0 { students.to_string() } else { String::new() },
            150 * students / tallest,
            tenth * 10
        )
    });
    html!(r#"<div class="histogram">{}</div>"#, all(bars))
}

/// The verdicts on those who handed something in.
fn verdicts<'a>(class: &'a Class, index: usize) -> impl Iterator<Item = &'a Verdict> {
    let present = class.iter().filter(|(student, _)| !student.uploads.is_empty());
    present.map(move |(_, mark)| &mark.exercises[index]).filter(|verdict| verdict.score.is_some())
}

fn pass_rates(class: &Class, rules: &Rules) -> Html {
    let rows = rules.exercises().into_iter().enumerate().map(|(index, exercise)| {
        let passed = verdicts(class, index).filter(|verdict| verdict.passed()).count() as f64;
        let judged = verdicts(class, index).count().max(1) as f64;
        html!(
            r#"<tr><td><code>{}</code></td><td class="wide">{}</td><td class="number">{}%</td></tr>"#,
            exercise.id,
            meter(passed, judged),
            (100.0 * passed / judged).round()
        )
    });
    html!(r#"<table class="rates">{}</table>"#, all(rows))
}

fn mistakes(class: &Class, rules: &Rules) -> Html {
    let mut tally = BTreeMap::new();
    for verdict in class.iter().flat_map(|(_, mark)| &mark.exercises) {
        if let Some(mistake) = &verdict.mistake {
            tally.entry((&verdict.id, &mistake.name)).or_insert((0, mistake)).0 += 1;
        }
    }
    let mut tally: Vec<_> = tally.into_iter().collect();
    tally.sort_by_key(|(_, (students, _))| Reverse(*students));
    let rows = tally.iter().take(10).map(|((id, _), (students, mistake))| {
        html!(
            r#"<tr><td class="number">{}</td><td><code>{}</code></td><td><a href="{}">{}</a><br><span class="quiet">{}</span></td></tr>"#,
            count(*students, "student"),
            id,
            rules.book_link(&mistake.link),
            prose(&mistake.name),
            prose(&mistake.says)
        )
    });
    if tally.is_empty() {
        html!("<p>None was recognised.</p>")
    } else {
        html!("<table>{}</table>", all(rows))
    }
}

fn attention(class: &Class) -> Html {
    let mut by_kind = BTreeMap::<Kind, Vec<Html>>::new();
    for (student, mark) in class {
        for flags in mark.flags.chunk_by(|a, b| a.kind == b.kind) {
            let texts = all(flags.iter().map(|flag| html!("<div>{}</div>", flag.text)));
            let row = html!("<tr><td>{}</td><td>{}</td></tr>\n", link(student), texts);
            by_kind.entry(flags[0].kind).or_default().push(row);
        }
    }
    all(by_kind.into_iter().map(|(kind, rows)| {
        let ((title, remedy), length) = (kind.words(), rows.len());
        let held = if kind.holds_grade() { "These grades are pending. " } else { "" };
        let body = html!(
            r#"<p class="quiet">{}{}</p><table class="flags">{}</table>"#,
            held,
            prose(remedy),
            all(rows)
        );
        folded(title, length, body)
    }))
}

/// A list that starts folded if it is long.
fn folded(title: &str, length: usize, body: Html) -> Html {
    html!(
        r#"<details class="card"{}><summary>{} <span class="count">{}</span></summary>{}</details>"#,
        if length <= 8 { " open" } else { "" },
        title,
        length,
        body
    )
}

fn students(class: &Class) -> Html {
    let rows = class.iter().map(|(student, mark)| {
        let squares = mark.exercises.iter().map(|verdict| {
            let class = match verdict.score {
                None => "",
                Some(score) if score >= verdict.max_score => "full",
                Some(score) if score > 0.0 => "part",
                Some(_) => "none",
            };
            html!(
                r#"<i class="{}" title="{}: {}"></i>"#,
                class,
                verdict.id,
                verdict.outcome.words()
            )
        });
        html!(
            "<tr><td>{}</td><td class=\"squares\">{}</td><td class=\"number\">{}</td></tr>\n",
            link(student),
            all(squares),
            mark.grade()
        )
    });
    html!(
        r#"<p class="quiet squares"><i class="full"></i> full marks <i class="part"></i> some <i class="none"></i> none <i></i> pending</p><table>{}</table>"#,
        all(rows)
    )
}

fn link(student: &Student) -> Html {
    let name = (!student.id.contains(&student.name)).then(|| html!(" {}", student.name));
    html!(r#"<a href="students/{}/feedback.html">{}</a>{}"#, student.folder, student.id, all(name))
}
