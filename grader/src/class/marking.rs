//! Takes each student from hand-in to feedback, several at once, saving each as it is done.

use std::collections::BTreeMap;
use std::io::{IsTerminal, stderr};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::adjustments::{Adjustments, choices};
use super::archive::Zip;
use super::hand_in::HandIn;
use super::mark::Mark;
use super::results::{Judged, Results};
use super::roster::Student;
use super::rules::Rules;
use crate::course::Exercise;
use crate::engine::{Engine, Settings};
use crate::report::{Outcome, Report, Verdict};
use crate::trial::Failure;

pub struct Marking<'a> {
    pub engine: &'a Engine,
    pub rules: &'a Rules,
    pub settings: Settings,
    pub results: &'a Results,
    pub adjustments: &'a BTreeMap<String, Adjustments>,
    /// The download. One hand-in is read at a time, which also bounds the memory that takes.
    pub zip: Mutex<Option<Zip>>,
    /// The one student to check afresh, while the rest keep their reports.
    pub only: Option<&'a str>,
    /// How many students the engine has checked.
    pub checked: AtomicUsize,
}

impl Marking<'_> {
    /// Every student's mark, in the same order.
    pub fn all(&self, students: &[Student], jobs: usize) -> Result<Vec<Mark>> {
        let (next, marks, began) =
            (AtomicUsize::new(0), Mutex::new(BTreeMap::new()), Instant::now());
        let work = || loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(student) = students.get(index) else { return Ok(()) };
            let mark = self.one(student).inspect_err(|_| next.store(students.len(), Relaxed))?;
            let mut marks = marks.lock().expect("no thread panics with the lock");
            marks.insert(index, mark);
            show_progress(marks.len(), students.len(), began);
        };
        let finished: Result<()> = thread::scope(|scope| {
            let threads: Vec<_> =
                (0..jobs.min(students.len())).map(|_| scope.spawn(work)).collect();
            threads
                .into_iter()
                .try_for_each(|thread| thread.join().expect("marking does not panic"))
        });
        if stderr().is_terminal() {
            eprint!("\r{:70}\r", "");
        }
        finished?;
        Ok(marks.into_inner()?.into_values().collect())
    }

    fn one(&self, student: &Student) -> Result<Mark> {
        let nothing = Adjustments::new();
        let said = self.adjustments.get(&student.id).unwrap_or(&nothing);
        let Judged { hand_in, report, .. } = self.judge(student, said)?;
        let mut mark = Mark::new(student, &hand_in, &report, self.rules, said);
        self.results.write_student(student, &mark, &hand_in, self.rules)?;
        mark.abridge();
        Ok(mark)
    }

    fn judge(&self, student: &Student, said: &Adjustments) -> Result<Judged> {
        self.stop_if_interrupted()?;
        let (terms, exercises) = (self.results.memory.terms.clone(), self.rules.exercises());
        let saved = self.results.judged(student).filter(|saved| saved.terms == terms);
        if self.only.is_some_and(|only| only != student.id) {
            let report = unchecked(&exercises, "This student has not been graded yet.");
            let hand_in = || self.read(student, said);
            return Ok(saved.unwrap_or_else(|| Judged { terms, hand_in: hand_in(), report }));
        }

        let hand_in = self.read(student, said);
        let saved = saved.filter(|saved| {
            self.only.is_none()
                && saved.report.score.is_some()
                && saved.hand_in.texts() == hand_in.texts()
        });
        let report = saved.map(|saved| saved.report).unwrap_or_else(|| {
            self.checked.fetch_add(1, Relaxed);
            let report = self.engine.check(&hand_in.texts(), &exercises, &self.settings);
            report.unwrap_or_else(|error| unchecked(&exercises, &format!("{error:#}")))
        });
        self.stop_if_interrupted()?;
        let judged = Judged { terms, hand_in, report };
        self.results.keep(student, &judged)?;
        Ok(judged)
    }

    fn read(&self, student: &Student, said: &Adjustments) -> HandIn {
        let mut zip = self.zip.lock().expect("no thread panics with the lock");
        HandIn::read(&student.uploads, zip.as_mut(), &choices(said))
    }

    fn stop_if_interrupted(&self) -> Result<()> {
        let is_interrupted = self.engine.cancel.load(Relaxed);
        ensure!(!is_interrupted, "interrupted. Run the same command to go on from here");
        Ok(())
    }
}

/// A report with no scores in it.
pub fn unchecked(exercises: &[&Exercise], why: &str) -> Report {
    let failure = || Some(Failure::new(Outcome::GraderError, why));
    Report::new(exercises.iter().map(|exercise| Verdict::new(exercise, &[], failure())).collect())
}

fn show_progress(done: usize, all: usize, began: Instant) {
    const WIDTH: usize = 30;
    if stderr().is_terminal() {
        let bar = "━".repeat(done * WIDTH / all);
        let left = began.elapsed().as_secs() as usize * (all - done) / done;
        eprint!("\r{bar:·<WIDTH$} {done} of {all}, {}:{:02} to go  ", left / 60, left % 60);
    } else if done * 10 / all > (done - 1) * 10 / all && began.elapsed().as_secs() >= 10 {
        eprintln!("{done} of {all}");
    }
}
