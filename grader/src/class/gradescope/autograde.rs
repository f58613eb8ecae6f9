//! What runs on Gradescope: one submission in, `results.json` out.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::RULES;
use crate::class::adjustments::Adjustments;
use crate::class::archive::Entry;
use crate::class::hand_in::{Choices, HandIn};
use crate::class::late::{Lateness, instant};
use crate::class::mark::Mark;
use crate::class::marking::unchecked;
use crate::class::roster::Student;
use crate::class::rules::Rules;
use crate::class::{join, number, round};
use crate::course::Exercise;
use crate::engine::{Confinement, Engine};
use crate::project::write;
use crate::report::Verdict;
use crate::terminal::explanation;

/// Student code runs as this user, who needs no account and owns nothing.
const NOBODY: u32 = 61_234;

/// Gradescope allows ten minutes, and shows nothing at all of a run that takes longer.
const BUDGET: Duration = Duration::from_secs(9 * 60);

pub fn run(root: &Path, rehearse: bool) -> Result<()> {
    let began = Instant::now();
    let read =
        |path: &str| fs::read(root.join(path)).with_context(|| format!("cannot read {path}"));
    let rules: Rules = serde_json::from_slice(&read(&format!("source/{RULES}"))?)?;
    let engine = Engine::new(Confinement::AsUser(NOBODY))?;
    if rehearse {
        return rules.try_on_solutions(&engine);
    }
    let cancel = engine.cancel.clone();
    thread::spawn(move || {
        thread::sleep(BUDGET);
        cancel.store(true, Relaxed);
    });

    let uploads = [(Entry::open(&root.join("submission"))?.0, None)];
    let hand_in = HandIn::read(&uploads, None, &Choices::new());
    let metadata = read("submission_metadata.json").ok();
    let metadata = metadata.and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let student =
        Student { lateness: lateness(&metadata.unwrap_or_default()), ..Student::default() };

    let (mut report, mut done) =
        (unchecked(&rules.exercises(), "The autograder ran out of time."), 0);
    for assignment in &rules.assignments {
        let exercises = assignment.exercises();
        let verdicts = match engine.check(&hand_in.texts(), &exercises, &rules.settings()?) {
            Ok(checked) => checked.exercises,
            Err(_) if engine.cancel.load(Relaxed) => {
                report.exercises[done..][..exercises.len()].into()
            }
            Err(error) => unchecked(&exercises, &format!("{error:#}")).exercises,
        };
        report.exercises.splice(done..done + exercises.len(), verdicts);
        done += exercises.len();

        let mut mark = Mark::new(&student, &hand_in, &report, &rules, &Adjustments::new());
        mark.withhold(rules.feedback);
        let mut results = results(&mark, &hand_in, &rules);
        results["execution_time"] = began.elapsed().as_secs().into();
        write(&root.join("results/results.json"), &serde_json::to_string_pretty(&results)?)?;
    }
    Ok(())
}

/// Gradescope's due date decides. A student who has an extension has one of their own.
fn lateness(metadata: &Value) -> Lateness {
    let time = |value: &Value| instant(value.as_str()?);
    let users = metadata["users"].as_array().into_iter().flatten();
    let due = users.filter_map(|user| time(&user["assignment"]["due_date"])).reduce(f64::max);
    match (due.or(time(&metadata["assignment"]["due_date"])), time(&metadata["created_at"])) {
        (Some(due), Some(handed_in)) => Lateness::Days(Lateness::days_between(due, handed_in)),
        _ => Lateness::Unknown,
    }
}

/// What is wrong with a hand-in, the student can mend by submitting again, so it has a score.
/// A failure of the grader has none, which Gradescope shows as an error and not as a zero.
fn results(mark: &Mark, hand_in: &HandIn, rules: &Rules) -> Value {
    let exercises = rules.exercises();
    let score =
        |verdict: &Verdict| verdict.score.or(hand_in.undecided.get(&verdict.id).map(|_| 0.0));
    let test = |(index, (exercise, verdict)): (usize, (&&Exercise, &Verdict))| {
        let mut test = json!({
            "name": format!("{}: {}", exercise.id, exercise.title),
            "number": (index + 1).to_string(),
            "max_score": verdict.max_score,
            "status": if verdict.passed() { "passed" } else { "failed" },
            "output": output(exercise, verdict, rules),
            "output_format": "text",
        });
        score(verdict).into_iter().for_each(|score| test["score"] = score.into());
        test
    };

    let mut notes: Vec<_> =
        hand_in.troubles(&exercises).into_iter().map(|flag| flag.text).collect();
    notes.extend(
        exercises.iter().filter_map(|exercise| hand_in.undecided.get(exercise.id)).cloned(),
    );
    if !notes.is_empty() {
        notes.push("Submit the zip that `pack` writes, and this will be put right.".into());
    }
    if mark.late_penalty > 0.0 {
        notes.push(format!("Late: {}% was taken off.", number(mark.late_penalty)));
    }
    let total: Option<f64> = mark.exercises.iter().map(score).sum();
    if total.is_none() {
        notes.push("Some of this could not be checked. Please tell your instructor.".into());
    }
    let mut results = json!({
        "output": notes.join("\n"),
        "output_format": "text",
        "test_output_format": "text",
        "stdout_visibility": "hidden",
        "tests": exercises.iter().zip(&mark.exercises).enumerate().map(test).collect::<Vec<_>>(),
    });
    if let Some(total) = total {
        results["score"] = round(total * (1.0 - mark.late_penalty / 100.0)).into();
    }
    results
}

fn output(exercise: &Exercise, verdict: &Verdict, rules: &Rules) -> String {
    let groups =
        verdict.groups.iter().map(|g| format!("{} {}\n", if g.passed { '✓' } else { '✗' }, g.name));
    let mut output = join(groups, "");
    if !verdict.passed() {
        let link = rules.book_link(&exercise.page(Some(verdict)));
        let lines = join(explanation(verdict, 90).into_iter().map(|line| line.1), "\n");
        let place = verdict.place.as_deref().unwrap_or(exercise.path());
        output += &format!("\n{lines}\n\nEdit  {place}\nRead  {link}");
    }
    output.trim().into()
}
