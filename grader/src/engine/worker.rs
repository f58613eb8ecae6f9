//! The grader's end of a worker: makes calls, and says how the worker ended when it does.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::build::Build;
use super::process::{Limits, Process, Stop};
use super::{Confinement, Engine};
use crate::harness::wire::{self, MESSAGE_BYTES, Panic, Put, Take};
use crate::harness::{self, STACK_BYTES, memory::MEMORY_BYTES};
use crate::os;
use crate::report::Outcome::{self, *};
use crate::trial::{Check, Failure};

/// The most that one group of checks may print.
const OUTPUT_BYTES: u64 = 1 << 20;

/// A virus scanner may take its time over a new program.
const STARTING: Limits =
    Limits { cpu: Duration::from_secs(10), idle: Duration::from_secs(60), output: OUTPUT_BYTES };

/// Runs a build. The process starts at the first call, and again after any that goes wrong.
pub struct Worker {
    // Fields are dropped in order, and the process must go before its folder.
    running: Option<(Process, NamedTempFile)>,
    pub(super) build: Rc<Build>,
    engine: Engine,
    limits: Limits,
    /// Where in the log the last call's printing begins.
    mark: u64,
}

impl Worker {
    pub(super) fn new(engine: &Engine, build: Rc<Build>, seconds: f64) -> Self {
        let time = Duration::from_secs_f64(seconds);
        let limits =
            Limits { cpu: time, idle: time.max(Duration::from_secs(1)), output: OUTPUT_BYTES };
        Self { running: None, build, engine: engine.clone(), limits, mark: 0 }
    }

    /// Starts the limits afresh, for a new group of checks.
    pub(super) fn renew(&self) {
        self.running.iter().for_each(|(process, _)| process.renew(self.limits));
    }

    /// Ends the process, so that nothing that it did can affect the next call.
    pub(super) fn dismiss(&mut self) {
        self.running = None;
    }

    /// Calls a function, and `read`s its reply.
    pub fn call<T>(
        &mut self,
        name: &'static str,
        arguments: &[u8],
        read: impl FnOnce(&mut &[u8]) -> Option<T>,
    ) -> Check<T> {
        let result = self.exchange(name, arguments).and_then(|reply| {
            let reply = &mut &reply[..];
            match bool::take(reply) {
                Some(true) => read(reply).filter(|_| reply.is_empty()).ok_or_else(|| rubbish(name)),
                _ => Err(Panic::take(reply)
                    .map_or_else(|| rubbish(name), |panic| self.panicked(name, panic))),
            }
        });
        result.map_err(|failure| {
            let is_elsewhere = failure.outcome == NotWritten;
            let place =
                failure.place.clone().or_else(|| self.place_of(name).filter(|_| !is_elsewhere));
            let failure = Failure { place, printed: self.printed(), ..failure };
            self.dismiss();
            failure
        })
    }

    /// The start of what the last call printed, without the last words of Rust's runtime.
    pub(super) fn printed(&self) -> String {
        let printed = self.read_log(SeekFrom::Start(self.mark));
        let mut own = printed
            .split("\nthread 'your code'")
            .flat_map(|text| text.split("memory allocation of"));
        own.next().unwrap_or_default().into()
    }

    fn read_log(&self, from: SeekFrom) -> String {
        let mut bytes = Vec::new();
        if let Some((_, log)) = &self.running {
            let mut log = log.as_file();
            // Seeking back from the end fails on a short log, which is then read from its start.
            let _ = log.seek(from).or_else(|_| log.seek(SeekFrom::Start(0)));
            let _ = log.take(16 << 10).read_to_end(&mut bytes);
        }
        String::from_utf8_lossy(&bytes).into()
    }

    fn start(&self) -> io::Result<(Process, NamedTempFile)> {
        let (program, engine) = (&self.build.program, &self.engine);
        let (log, cage) =
            (NamedTempFile::new_in(&program.folder)?, engine.cage(program.folder.path(), &[]));
        let mut command = Command::new(program.path());
        command.args((!cage.confine).then_some(harness::UNSEALED));
        let mut process =
            Process::spawn(command, &cage, STARTING, log.reopen()?, engine.cancel.clone())?;
        let sealed = process.awaiting(|process| wire::receive(&mut process.output))? == [1];
        if !sealed && engine.confinement == Confinement::Required {
            return Err(io::Error::other("it could not be confined"));
        }
        process.renew(self.limits);
        Ok((process, log))
    }

    fn exchange(&mut self, name: &str, arguments: &[u8]) -> Check<Vec<u8>> {
        let cannot_start =
            |error| Failure::new(GraderError, format!("The worker did not start: {error}."));
        let running = self.running.take().map_or_else(|| self.start(), Ok).map_err(cannot_start)?;
        let (process, _) = self.running.insert(running);
        self.mark = process.logged().0;
        let reply = process.awaiting(|process| {
            wire::send(process.input.as_ref().ok_or(ErrorKind::BrokenPipe)?, |request| {
                name.put(request);
                request.extend_from_slice(arguments);
            })?;
            wire::receive(&mut process.output)
        });
        let (outcome, what) = match (reply.map_err(|error| error.kind()), process.logged().1) {
            (_, printed) if printed > OUTPUT_BYTES => flooded(),
            (Ok(reply), _) => return Ok(reply),
            (Err(ErrorKind::InvalidData), _) => return Err(rubbish(name)),
            (Err(ErrorKind::FileTooLarge), _) => (
                TooMuchOutput,
                format!("returned a value of more than {} MB.", MESSAGE_BYTES >> 20),
            ),
            (Err(_), printed) => match process.finish() {
                Ok((_, Some(Stop::Cpu))) if printed > OUTPUT_BYTES / 16 => flooded(),
                Ok((status, stop)) => self.ending(status, stop),
                Err(error) => (GraderError, format!("was lost track of: {error}.")),
            },
        };
        Err(Failure::new(outcome, format!("`{name}` {what}")))
    }

    /// Why the worker ended in the middle of a call.
    fn ending(&self, status: std::process::ExitStatus, stop: Option<Stop>) -> (Outcome, String) {
        let last_words = self.read_log(SeekFrom::End(-300));
        let seconds = self.limits.cpu.as_secs_f64();
        let out_of_memory = (
            OutOfMemory,
            format!(
                "asked for more than {} MB of memory, at once or bit by bit.",
                MEMORY_BYTES >> 20
            ),
        );
        match stop {
            Some(Stop::Cpu) => (
                TimedOut,
                format!(
                    "was still running after {seconds} s: it is too slow, or a loop never ends."
                ),
            ),
            Some(Stop::Idle) => {
                (TimedOut, "stopped to sleep or to wait, and did not return.".into())
            }
            Some(Stop::Output) => flooded(),
            Some(Stop::Memory) => out_of_memory,
            Some(Stop::Cancelled) => (GraderError, "was interrupted.".into()),
            None if os::was_killed(status) => (GraderError, "was killed from outside.".into()),
            None if last_words.contains("has overflowed its stack") => (
                StackOverflow,
                format!(
                    "used up its {} MB of stack. Does a function call itself?",
                    STACK_BYTES >> 20
                ),
            ),
            None if last_words.contains("memory allocation of") => out_of_memory,
            None => {
                (ExitedEarly, format!("ended the whole program ({status}) instead of returning."))
            }
        }
    }

    fn panicked(&self, name: &str, Panic { file, line, message, todo }: Panic) -> Failure {
        let file = file.replace('\\', "/");
        let is_theirs =
            self.build.draft.modules.iter().any(|module| module.exercise.path() == file);
        let place = (is_theirs || name == "main" && file == super::snippet::FILE)
            .then(|| format!("{file}:{line}"));
        let failure = match (todo, is_theirs) {
            (true, true) => Failure::new(
                NotWritten,
                format!("`{name}` reached a `todo!()`: replace that with your code."),
            ),
            (true, false) if name != "main" => Failure::new(
                NotWritten,
                format!("`{name}` calls into a file that is missing or does not compile."),
            ),
            _ => Failure::new(Panicked, format!("`{name}` panicked: {message}")),
        };
        Failure { place, ..failure }
    }

    /// Where the student defines a function.
    fn place_of(&self, name: &str) -> Option<String> {
        let mut modules = self.build.draft.modules.iter();
        let module = modules.find(|module| module.exercise.functions().any(|f| f.name == name))?;
        Some(format!("{}:{}", module.exercise.path(), module.definition(name)?.0))
    }
}

fn flooded() -> (Outcome, String) {
    (TooMuchOutput, "printed far too much. Is there printing in a loop that never ends?".into())
}

fn rubbish(name: &str) -> Failure {
    Failure::new(WrongAnswer, format!("`{name}` sent the grader something that is not an answer."))
}
