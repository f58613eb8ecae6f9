//! Gives each exercise a verdict, after a second hearing if the fault may lie in another.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::Result;

use super::build::{Build, Builds};
use super::draft::{Draft, Module};
use super::examiner::{Examiner, Hearing};
use super::{Engine, FILE_BYTES, Files, Needs, Settings};
use crate::course::Exercise;
use crate::report::{Outcome, Verdict};
use crate::trial::{Check, Failure};

pub struct Judge<'a> {
    engine: &'a Engine,
    files: &'a Files,
    needs: Needs<'a>,
    examiner: Examiner<'a>,
    builds: Builds,
    /// Builds with stand-ins. Exercises that need the same ones share a build.
    rebuilds: Vec<Rc<Build>>,
    verdicts: BTreeMap<&'static str, Verdict>,
}

/// What is changed for another hearing.
struct Allowance {
    /// The earlier exercises whose solutions stand in for the student's.
    assumed: Vec<&'static Exercise>,
    /// Is printing switched off?
    hushed: bool,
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
        let needs = Needs::new(files);
        let draft =
            Draft { modules: needs.of(exercises).into_iter().map(module).collect(), hushed: false };
        let has_code = exercises.iter().any(|e| e.is_code() && text_of(e, files).is_ok());
        let builds = if has_code { engine.build_each(&draft)? } else { Builds::new() };
        let examiner = Examiner::new(engine, files, settings);
        Ok(Self {
            engine,
            files,
            needs,
            examiner,
            builds,
            rebuilds: Vec::new(),
            verdicts: BTreeMap::new(),
        })
    }

    pub fn verdict(&mut self, exercise: &'static Exercise) -> Result<Verdict> {
        if !self.verdicts.contains_key(exercise.id) {
            let build = text_of(exercise, self.files)
                .and_then(|_| self.builds.get(exercise.id).cloned().transpose());
            let verdict = match build {
                Err(failure) => Verdict::new(exercise, &[], Some(failure)),
                Ok(None) => self.examiner.hear(exercise, None).verdict,
                Ok(Some(build)) => self.hear_fairly(exercise, build)?.verdict,
            };
            self.engine.stop_if_cancelled()?;
            self.verdicts.insert(exercise.id, verdict);
        }
        Ok(self.verdicts[exercise.id].clone())
    }

    /// No points are lost to an earlier exercise that is wrong or slow, nor to printing for debugging.
    fn hear_fairly(&mut self, exercise: &'static Exercise, build: Rc<Build>) -> Result<Hearing> {
        let (draft, earlier) = (&build.draft, self.earlier(exercise));
        let is_doomed = self.leans_on_a_failure(exercise, &earlier);
        let mut first = (!is_doomed).then(|| self.examiner.hear(exercise, Some(&build)));
        if let Some(settled) = first.take_if(|first| is_settled(first, exercise)) {
            return Ok(settled);
        }

        let mut allowance = Allowance { assumed: self.unsound(&earlier, draft)?, hushed: false };
        let second = self.rehear(exercise, draft, &allowance, None)?;
        let as_it_is = || first.unwrap_or_else(|| self.examiner.hear(exercise, Some(&build)));
        let mut best = match second {
            Some(second) if second.verdict.passed() => second,
            Some(second) => better(second, as_it_is()),
            None => as_it_is(),
        };

        let ran_into = |best: &Hearing, outcome| best.failures.iter().any(|f| f.outcome == outcome);
        if ran_into(&best, Outcome::TimedOut) && allowance.assumed != earlier {
            allowance.assumed = earlier;
            // If it runs out of time even so, the fault is its own, and one wait is enough.
            best = appeal(best, self.rehear(exercise, draft, &allowance, Some(Outcome::TimedOut))?);
        }
        if ran_into(&best, Outcome::TooMuchOutput) {
            allowance.hushed = true;
            best = appeal(best, self.rehear(exercise, draft, &allowance, None)?);
        }
        Ok(best)
    }

    /// If so, it is heard beside sound versions first: as it is, it might only run out of time.
    fn leans_on_a_failure(&self, exercise: &Exercise, earlier: &[&Exercise]) -> bool {
        let has_failed =
            |verdict: &Verdict| matches!(verdict.outcome, Outcome::WrongAnswer | Outcome::TimedOut);
        !self.files[exercise.id].contains("todo!()")
            && earlier.iter().filter_map(|e| self.verdicts.get(e.id)).any(has_failed)
    }

    /// The earlier exercises that this one uses.
    fn earlier(&self, exercise: &'static Exercise) -> Vec<&'static Exercise> {
        let mut used = self.needs.of(&[exercise]);
        used.retain(|used| used.precedes(exercise));
        used
    }

    /// Those of the exercises that failed, or had to be left out of the draft.
    fn unsound(
        &mut self,
        exercises: &[&'static Exercise],
        draft: &Draft,
    ) -> Result<Vec<&'static Exercise>> {
        let mut unsound = Vec::new();
        for &exercise in exercises {
            if !draft.has_their(exercise) || !self.verdict(exercise)?.passed() {
                unsound.push(exercise);
            }
        }
        Ok(unsound)
    }

    /// Hears an exercise again, if the allowance changes anything and the result compiles.
    fn rehear(
        &mut self,
        exercise: &'static Exercise,
        draft: &Draft,
        allowance: &Allowance,
        last: Option<Outcome>,
    ) -> Result<Option<Hearing>> {
        let Allowance { assumed, hushed } = allowance;
        if assumed.is_empty() && !hushed {
            return Ok(None);
        }
        // One build can serve all that need these stand-ins, unless one of the others spoils it.
        let mut sharers: Vec<_> = draft.modules.iter().map(|module| module.exercise).collect();
        sharers.retain(|&other| {
            let uses = self.earlier(other);
            assumed.iter().all(|assumed| uses.contains(assumed))
        });
        for exercises in [sharers, vec![exercise]] {
            let part = draft.part(&self.needs.of(&exercises), assumed);
            if let Some(build) = self.rebuild(Draft { hushed: *hushed, ..part })? {
                let mut hearing = self.examiner.hear_until(last, exercise, Some(&build));
                hearing.verdict.assumed = assumed.iter().map(|e| e.id.into()).collect();
                return Ok(Some(hearing));
            }
        }
        Ok(None)
    }

    fn rebuild(&mut self, draft: Draft) -> Result<Option<Rc<Build>>> {
        if let Some(build) = self.rebuilds.iter().find(|build| build.draft == draft) {
            return Ok(Some(Rc::clone(build)));
        }
        let build = self.engine.build(draft)?.ok();
        self.rebuilds.extend(build.clone());
        Ok(build)
    }
}

/// Is there nothing that another build could change?
fn is_settled(hearing: &Hearing, exercise: &Exercise) -> bool {
    let is_own_todo = |failure: &Failure| {
        let place = failure.place.as_deref().unwrap_or_default();
        failure.outcome == Outcome::NotWritten && place.starts_with(exercise.path())
    };
    hearing.verdict.score.is_none() || hearing.failures.iter().all(is_own_todo)
}

/// The hearing with the higher score, or the first if they tie. A grader's error outweighs both.
fn better(first: Hearing, second: Hearing) -> Hearing {
    match (first.verdict.score, second.verdict.score) {
        (Some(a), Some(b)) if b > a => second,
        (Some(_), None) => second,
        _ => first,
    }
}

/// The better hearing. In a tie a wrong answer tells the student more than a limit does.
fn appeal(old: Hearing, new: Option<Hearing>) -> Hearing {
    match new {
        Some(new) if new.verdict.outcome == Outcome::WrongAnswer => better(new, old),
        Some(new) => better(old, new),
        None => old,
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
