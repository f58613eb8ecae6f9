//! Runs an exercise's hidden tests on one build, and names the mistake if it is a known one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use mazewright::Dice;
use sha2::{Digest, Sha256};

use super::build::Build;
use super::worker::Worker;
use super::{Engine, Files, Settings};
use crate::course::Exercise;
use crate::report::{Named, Outcome, Verdict};
use crate::trial::{Check, Failure, Trial};

pub struct Examiner<'a> {
    engine: &'a Engine,
    files: &'a Files,
    settings: &'a Settings,
    /// The worker last used. It serves the next exercise too, if that has the same build.
    worker: Option<Worker>,
}

/// One run of an exercise's groups.
pub struct Hearing {
    pub verdict: Verdict,
    pub failures: Vec<Failure>,
}

impl<'a> Examiner<'a> {
    pub fn new(engine: &'a Engine, files: &'a Files, settings: &'a Settings) -> Self {
        Self { engine, files, settings, worker: None }
    }

    /// Runs every group. A model needs no build.
    pub fn hear(&mut self, exercise: &Exercise, build: Option<&Rc<Build>>) -> Hearing {
        self.hear_until(None, exercise, build)
    }

    /// Runs the groups, but none after the first that has this outcome.
    pub fn hear_until(
        &mut self,
        last: Option<Outcome>,
        exercise: &Exercise,
        build: Option<&Rc<Build>>,
    ) -> Hearing {
        if let Some(build) = build
            && !self.worker.as_ref().is_some_and(|worker| Rc::ptr_eq(&worker.build, build))
        {
            self.worker = Some(Worker::new(self.engine, Rc::clone(build), self.settings.seconds));
        }
        let (mut passes, mut failures) = (Vec::new(), Vec::new());
        for group in exercise.groups {
            let result = self.try_out(exercise, &self.settings.seed, group.name, group.run);
            passes.push(result.is_ok());
            failures.extend(result.err().map(|failure| Failure { group: group.name, ..failure }));
            if failures.iter().any(|f| self.settings.hurry || Some(f.outcome) == last) {
                break;
            }
        }
        let ours = failures.iter().find(|failure| failure.outcome == Outcome::GraderError);
        let first = ours.or(failures.first());
        let mistake = first.and_then(|failure| self.diagnose(exercise, failure));
        if let Some(worker) = self.worker.as_mut().filter(|_| first.is_some()) {
            worker.dismiss();
        }
        Hearing {
            verdict: Verdict { mistake, ..Verdict::new(exercise, &passes, first.cloned()) },
            failures,
        }
    }

    /// The first known mistake that the student's results match.
    fn diagnose(&mut self, exercise: &Exercise, failure: &Failure) -> Option<Named> {
        for mistake in exercise.mistakes {
            let Some(diagnosis) =
                mistake.diagnosis.as_ref().filter(|d| d.outcome == failure.outcome)
            else {
                continue;
            };
            match self.try_out(exercise, "diagnosis", "", |trial| (diagnosis.fits)(trial, failure))
            {
                Ok(true) => {
                    let link = format!("{}.html#{}", exercise.chapter, diagnosis.section);
                    return Some(Named {
                        name: mistake.name.into(),
                        says: diagnosis.says.into(),
                        link,
                    });
                }
                Err(failure) if failure.outcome == Outcome::TimedOut => break,
                _ => {}
            }
        }
        None
    }

    /// Runs some checks with fresh limits, and dice of their own.
    fn try_out<T>(
        &mut self,
        exercise: &Exercise,
        seed: &str,
        name: &str,
        checks: impl FnOnce(&mut Trial) -> Check<T>,
    ) -> Check<T> {
        let hash = Sha256::digest(format!("{}\n{name}\n{seed}", exercise.id));
        let dice =
            Dice::new(hash.iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte)));
        let worker = self.worker.as_mut().filter(|_| exercise.is_code());
        worker.iter().for_each(|worker| worker.renew());
        let mut trial =
            Trial { dice, extras: &self.settings.extras, text: &self.files[exercise.id], worker };
        let result = catch_unwind(AssertUnwindSafe(|| checks(&mut trial)));
        let broken = || {
            Failure::new(Outcome::GraderError, "A hidden test broke. The fault is the grader's.")
        };
        result.unwrap_or_else(|_| Err(broken())).map_err(|mut failure| {
            failure.printed.extend(trial.worker.map(|worker| worker.printed()));
            failure
        })
    }
}
