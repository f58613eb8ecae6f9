//! What the instructor is told at the end of a run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use super::late::Lateness;
use super::mark::{Mark, Status};
use super::pages::Notice;
use super::results::Results;
use super::roster::{Origin, Roster, Student};
use super::rules::Rules;
use super::{join, number, say};

/// What is worth saying of the download as a whole.
pub fn notices(roster: &Roster, rules: &Rules) -> Vec<Notice> {
    let is_silent =
        |s: &Student| s.lateness == Lateness::Unknown && !matches!(s.origin, Origin::Canvas(_));
    let is_blind = rules.late.is_set() && roster.students.iter().all(is_silent);
    let remedy = is_blind.then_some(
        "Nobody loses points for lateness unless adjustments.csv gives their days late.",
    );
    vec![
        Notice::new("In the download, but nobody's hand-in", &roster.strays),
        Notice::new("This download does not say who was late", remedy),
    ]
}

/// Lists how the grades differ from those of the last run that finished.
pub fn note_changes(
    results: &mut Results,
    class: &[(&Student, Mark)],
    rules: &Rules,
) -> Result<Vec<String>> {
    let now: BTreeMap<_, _> =
        class.iter().map(|(s, mark)| (s.id.clone(), (mark.grade(), s.folder.clone()))).collect();
    let (before, mut changes) = (&results.memory.grades, Vec::new());
    let [old, new] = [results.memory.max_score, rules.max_score()].map(number);
    if old != new && !before.is_empty() {
        changes.push(format!("Everyone: out of {old} → out of {new}"));
    }
    let in_use: BTreeSet<_> = now.values().map(|(_, folder)| folder.to_lowercase()).collect();
    for id in before.keys().chain(now.keys()).collect::<BTreeSet<_>>() {
        let [old, new] =
            [before, &now].map(|all| all.get(id).map_or("not in the download", |g| &g.0));
        if old != new && !before.is_empty() {
            changes.push(format!("{id}: {old} → {new}"));
        }
        if let Some((_, folder)) = before.get(id).filter(|g| !in_use.contains(&g.1.to_lowercase()))
        {
            results.forget(folder)?;
        }
    }
    (results.memory.grades, results.memory.max_score) = (now, rules.max_score());
    Ok(changes)
}

/// Says how the run went, and what needs a person.
pub fn sum_up(
    class: &[(&Student, Mark)],
    checked: usize,
    notices: &[Notice],
    out: &Path,
) -> Result<()> {
    const SHOWN: usize = 20;
    let marks = || class.iter().map(|(_, mark)| mark);
    let statuses = [Status::Graded, Status::Pending, Status::Excused].map(|status| {
        format!("{} {}", marks().filter(|mark| mark.status == status).count(), status.word())
    });
    say(format!(
        "Checked {checked}; {} unchanged. {}.",
        class.len() - checked,
        statuses.join(", ")
    ))?;

    let mut flagged = BTreeMap::<_, BTreeSet<_>>::new();
    for mark in marks() {
        for flag in &mark.flags {
            flagged.entry(flag.kind).or_default().insert(&mark.student);
        }
    }
    let flagged = flagged.iter().map(|(kind, students)| {
        let more = if students.len() > 3 {
            format!(" and {} more", students.len() - 3)
        } else {
            "".into()
        };
        format!("{}: {}{more}", kind.words().0, join(students.iter().take(3), ", "))
    });
    for Notice { title, lines } in
        [&Notice::new("For your attention", flagged)].into_iter().chain(notices)
    {
        if !lines.is_empty() {
            say(format!("\n{title}:\n  {}", join(lines.iter().take(SHOWN), "\n  ")))?;
        }
        if lines.len() > SHOWN {
            say(format!("  and {} more, in index.html", lines.len() - SHOWN))?;
        }
    }
    Ok(say(format!("\nOpen {}", out.join("index.html").display()))?)
}
