//! What watch mode knows, and how saves and keys change it.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use crossterm::event::KeyCode;

use crate::course::Exercise;
use crate::engine::{Engine, Files, Needs, Settings};
use crate::project::Project;
use crate::report::{Report, Verdict};

/// The current file is read at every beat, and the others at one beat in this many. Reading, unlike
/// asking the system for events, works for any editor and on any drive.
const BEATS_PER_SWEEP: usize = 25;

pub struct Session {
    pub project: Project,
    pub exercises: Vec<&'static Exercise>,
    /// Only verdicts on the files as they are now.
    pub verdicts: BTreeMap<String, Verdict>,
    /// The index of the exercise on show. There is none until the first check is done.
    pub current: Option<usize>,
    pub view: View,
    /// A hint, or the answer to a key, shown above the verdict.
    pub notice: Option<String>,
    pub scroll: usize,
    engine: Engine,
    files: Files,
    run: Option<Run>,
    beats: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Exercise,
    List { chosen: usize },
    ConfirmReset,
}

impl Session {
    pub fn new(project: Project, engine: &Engine) -> Result<Self> {
        let mut session = Self {
            exercises: project.exercises(),
            files: project.files()?,
            project,
            verdicts: BTreeMap::new(),
            current: None,
            view: View::Exercise,
            notice: None,
            scroll: 0,
            engine: engine.clone(),
            run: None,
            beats: 0,
        };
        session.check_the_rest();
        Ok(session)
    }

    pub fn exercise(&self) -> Option<&'static Exercise> {
        self.current.map(|index| self.exercises[index])
    }

    pub fn has_passed(&self, exercise: &Exercise) -> bool {
        self.verdicts.get(exercise.id).is_some_and(Verdict::passed)
    }

    /// Takes in new saves, and then new verdicts.
    pub fn catch_up(&mut self) -> Result<()> {
        let report = self.run.as_ref().and_then(|run| run.reports.try_recv().ok());
        self.beats += 1;
        let is_edited = |e: &Exercise| {
            self.project.read(e).is_ok_and(|text| text.as_ref() != self.files.get(e.id))
        };
        let looks = report.is_some()
            || self.beats.is_multiple_of(BEATS_PER_SWEEP)
            || self.exercise().is_some_and(is_edited);
        // An editor may hold a file shut for a moment. It will be read at a later beat.
        if let Some(files) =
            looks.then(|| self.project.files().ok()).flatten().filter(|files| *files != self.files)
        {
            self.saved(files);
        } else if let Some(report) = report {
            self.verdicts.extend(report?.exercises.into_iter().map(|v| (v.id.clone(), v)));
            self.current =
                self.current.or_else(|| self.next_to_do()).or(Some(self.exercises.len() - 1));
        }
        Ok(())
    }

    fn saved(&mut self, files: Files) {
        let is_changed =
            |exercise: &Exercise| files.get(exercise.id) != self.files.get(exercise.id);
        let changed: Vec<_> =
            (0..self.exercises.len()).filter(|&i| is_changed(self.exercises[i])).collect();
        let needs = Needs::new(&self.files);
        for &exercise in &self.exercises {
            if is_changed(exercise) || needs.of(&[exercise]).into_iter().any(is_changed) {
                self.verdicts.remove(exercise.id);
            }
        }
        self.files = files;
        match changed[..] {
            [edited] if self.current != Some(edited) => self.go_to(edited),
            _ => self.check_the_rest(),
        }
        self.scroll = 0;
        // A hint has had its use by the next save. Word of a reset must outlast the change that it makes.
        self.notice.take_if(|notice| notice.starts_with("Hint"));
    }

    /// Starts to check whatever has no verdict: the current exercise first, for a quick answer.
    fn check_the_rest(&mut self) {
        let unknown =
            self.exercises.iter().filter(|exercise| !self.verdicts.contains_key(exercise.id));
        let (first, rest) = unknown.partition(|&&exercise| Some(exercise) == self.exercise());
        self.run = Some(Run::start(
            self.engine.clone(),
            self.files.clone(),
            [first, rest],
            self.run.take(),
        ));
    }

    /// The first exercise after the current one that has not passed, going round at the end.
    fn next_to_do(&self) -> Option<usize> {
        let (count, after) = (self.exercises.len(), self.current.map_or(0, |index| index + 1));
        (after..after + count)
            .map(|index| index % count)
            .find(|&index| !self.has_passed(self.exercises[index]))
    }

    fn go_to(&mut self, index: usize) {
        (self.current, self.view, self.notice, self.scroll) =
            (Some(index), View::Exercise, None, 0);
        self.check_the_rest();
    }

    pub fn press(&mut self, key: KeyCode) {
        use KeyCode::{Char, Down, Enter, Esc, Up};
        let (Some(current), last) = (self.current, self.exercises.len() - 1) else { return };
        let exercise = self.exercises[current];
        match (self.view, key) {
            (View::ConfirmReset, Char('y')) => {
                self.notice =
                    Some(self.project.reset(exercise).unwrap_or_else(|error| format!("{error:#}")));
                self.view = View::Exercise;
            }
            (View::ConfirmReset, _) | (View::List { .. }, Esc | Char('l')) => {
                self.view = View::Exercise
            }
            (View::List { chosen }, Up | Char('k')) => {
                self.view = View::List { chosen: chosen.saturating_sub(1) }
            }
            (View::List { chosen }, Down | Char('j')) => {
                self.view = View::List { chosen: last.min(chosen + 1) }
            }
            (View::List { chosen }, Enter) => self.go_to(chosen),
            (View::Exercise, Up | Char('k')) => self.scroll = self.scroll.saturating_sub(1),
            (View::Exercise, Down | Char('j')) => self.scroll += 1,
            (View::Exercise, Esc) => self.notice = None,
            (View::Exercise, Char('h')) => {
                (self.notice, self.scroll) = (Some(self.project.next_hint(exercise)), 0)
            }
            (View::Exercise, Char('n')) => self.go_to(self.next_to_do().unwrap_or(current)),
            (View::Exercise, Char('r')) => self.view = View::ConfirmReset,
            (View::Exercise, Char('l')) => self.view = View::List { chosen: current },
            (_, Char('c')) => {
                self.verdicts.clear();
                self.check_the_rest();
                self.view = View::List { chosen: current };
            }
            _ => {}
        }
    }
}

/// Checks in progress on another thread. Dropping this stops them, and waits while they tidy up.
struct Run {
    reports: mpsc::Receiver<Result<Report>>,
    cancel: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Run {
    /// Checks each batch in turn. The run that it `replaces` is stopped, but not waited for.
    fn start(
        mut engine: Engine,
        files: Files,
        batches: [Vec<&'static Exercise>; 2],
        replaces: Option<Run>,
    ) -> Self {
        replaces.iter().for_each(|run| run.cancel.store(true, Relaxed));
        engine.cancel = Arc::default();
        let (cancel, (sender, reports)) = (Arc::clone(&engine.cancel), mpsc::channel());
        let thread = thread::spawn(move || {
            let settings = Settings { hurry: true, ..Settings::default() };
            for batch in batches.iter().filter(|batch| !batch.is_empty()) {
                let _ = sender.send(engine.check(&files, batch, &settings));
            }
            drop(replaces);
        });
        Self { reports, cancel, thread: Some(thread) }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
