//! Runs an exercise's hidden tests, and gives it a second hearing if the fault may lie elsewhere.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use anyhow::Result;
use mazewright::Dice;
use sha2::{Digest, Sha256};

use super::build::{Build, Builds};
use super::draft::{Draft, Module, with_all_they_use};
use super::worker::Worker;
use super::{Engine, FILE_BYTES, Files, Settings};
use crate::course::Exercise;
use crate::report::{Named, Outcome, Verdict};
use crate::trial::{Check, Failure, Trial};

pub struct Judge<'a> {
    engine: &'a Engine,
    files: &'a Files,
    settings: &'a Settings,
    builds: Builds,
    /// The worker last used. It serves the next exercise too, if that has the same build.
    worker: Option<Worker>,
    verdicts: BTreeMap<&'static str, Verdict>,
}

/// One run of an exercise's groups.
struct Hearing {
    verdict: Verdict,
    failures: Vec<Failure>,
}

impl Hearing {
    /// Is there nothing that another build could change?
    fn is_settled(&self, exercise: &Exercise) -> bool {
        let is_own_todo = |failure: &Failure| {
            let place = failure.place.as_deref().unwrap_or_default();
            failure.outcome == Outcome::NotWritten && place.starts_with(exercise.path())
        };
        self.verdict.score.is_none() || self.failures.iter().all(is_own_todo)
    }
}

impl<'a> Judge<'a> {
    pub fn new(
        engine: &'a Engine,
        files: &'a Files,
        exercises: &[&'static Exercise],
        settings: &'a Settings,
    ) -> Result<Self> {
        let module = |exercise| match text_of(exercise, files) {
            Ok(text) => Module::theirs(exercise, text),
            Err(_) => Module::bare(exercise),
        };
        let draft = Draft {
            modules: with_all_they_use(exercises, files).into_iter().map(module).collect(),
            hushed: false,
        };
        let has_code = exercises.iter().any(|e| e.is_code() && text_of(e, files).is_ok());
        let builds = if has_code { engine.build_each(&draft)? } else { Builds::new() };
        Ok(Self { engine, files, settings, builds, worker: None, verdicts: BTreeMap::new() })
    }

    pub fn verdict(&mut self, exercise: &'static Exercise) -> Result<Verdict> {
        if !self.verdicts.contains_key(exercise.id) {
            let build = text_of(exercise, self.files)
                .and_then(|_| self.builds.get(exercise.id).cloned().transpose());
            let verdict = match build {
                Err(failure) => Verdict::new(exercise, &[], Some(failure)),
                Ok(None) => self.hear(exercise, None).verdict,
                Ok(Some(build)) => self.hear_fairly(exercise, build)?,
            };
            self.engine.stop_if_cancelled()?;
            self.verdicts.insert(exercise.id, verdict);
        }
        Ok(self.verdicts[exercise.id].clone())
    }

    /// Neither a bug in an earlier exercise nor printing for debugging may cost any points.
    fn hear_fairly(&mut self, exercise: &'static Exercise, build: Rc<Build>) -> Result<Verdict> {
        let first = (!self.leans_on_a_failure(exercise)).then(|| self.hear(exercise, Some(&build)));
        if let Some(first) = first.as_ref().filter(|first| first.is_settled(exercise)) {
            return Ok(first.verdict.clone());
        }
        let (draft, assumed) = self.on_sound_footing(exercise, &build.draft)?;
        let second =
            if assumed.is_empty() { None } else { self.rehear(exercise, draft.clone(), &assumed)? };
        let as_it_is = || first.unwrap_or_else(|| self.hear(exercise, Some(&build)));
        let mut best = match second {
            Some(second) if second.verdict.passed() => second,
            Some(second) => better(second, as_it_is()),
            None => as_it_is(),
        };
        if best.failures.iter().any(|failure| failure.outcome == Outcome::TooMuchOutput)
            && let Some(hushed) =
                self.rehear(exercise, Draft { hushed: true, ..draft }, &assumed)?
        {
            // An endless loop that prints is better told by what it printed.
            let says_more = hushed.verdict.outcome == Outcome::WrongAnswer;
            best = if says_more { better(hushed, best) } else { better(best, hushed) };
        }
        Ok(best.verdict)
    }

    /// If so, it is heard beside sound versions first: as it is, it might only run out of time.
    fn leans_on_a_failure(&self, exercise: &'static Exercise) -> bool {
        let has_failed = |used: &Exercise| {
            let outcome = self.verdicts.get(used.id).map(|verdict| verdict.outcome);
            matches!(outcome, Some(Outcome::WrongAnswer | Outcome::TimedOut))
        };
        !self.files[exercise.id].contains("todo!()")
            && with_all_they_use(&[exercise], self.files).into_iter().any(has_failed)
    }

    /// Hears an exercise in a draft of its own, if that compiles.
    fn rehear(
        &mut self,
        exercise: &Exercise,
        draft: Draft,
        assumed: &[String],
    ) -> Result<Option<Hearing>> {
        Ok(self.engine.build(draft)?.ok().map(|build| {
            let mut hearing = self.hear(exercise, Some(&build));
            hearing.verdict.assumed = assumed.into();
            hearing
        }))
    }

    /// The part of a draft that an exercise uses, with solutions standing in for the earlier
    /// exercises that failed; and the ids of those.
    fn on_sound_footing(
        &mut self,
        exercise: &'static Exercise,
        draft: &Draft,
    ) -> Result<(Draft, Vec<String>)> {
        let (mut modules, mut assumed) = (Vec::new(), Vec::new());
        for used in with_all_they_use(&[exercise], self.files) {
            let Some(mut module) = draft.module(used).cloned() else { continue };
            if used.precedes(exercise)
                && (module.stand_in.is_some() || !self.verdict(used)?.passed())
            {
                module.replace(used.solution(), &[]);
                assumed.push(used.id.into());
            }
            modules.push(module);
        }
        Ok((Draft { modules, hushed: false }, assumed))
    }

    fn hear(&mut self, exercise: &Exercise, build: Option<&Rc<Build>>) -> Hearing {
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
            if self.settings.hurry && !failures.is_empty() {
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

/// The hearing with the higher score, or the first if they tie. A grader's error outweighs both.
fn better(first: Hearing, second: Hearing) -> Hearing {
    match (first.verdict.score, second.verdict.score) {
        (Some(a), Some(b)) if b > a => second,
        (Some(_), None) => second,
        _ => first,
    }
}

fn text_of<'a>(exercise: &Exercise, files: &'a Files) -> Check<&'a str> {
    let path = exercise.path();
    match files.get(exercise.id) {
        None => Err(Failure::new(Outcome::MissingFile, format!("{path} is missing."))),
        Some(text) if text.len() > FILE_BYTES => Err(Failure::new(
            Outcome::CompileError,
            format!("{path} is larger than {} KB.", FILE_BYTES >> 10),
        )),
        Some(text) => Ok(text),
    }
}
