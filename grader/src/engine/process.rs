//! A child process with a watchdog, which ends it when it passes a limit.

use std::fs::File;
use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use crate::os::{self, Cage};

/// How often the watchdog looks.
const GLANCE: Duration = Duration::from_millis(20);

/// The most memory that a compiler or a worker may hold.
const MEMORY_BYTES: u64 = 512 << 20;

/// What a process may use, between one [`Process::renew`] and the next.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// How long it may keep us waiting at a stretch while it uses no CPU.
    /// In all, it may do so for ten times as long.
    pub idle: Duration,
    /// How many bytes it may write to standard error.
    pub output: u64,
}

/// Why the watchdog ended a process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Cpu,
    Idle,
    Memory,
    Output,
    Cancelled,
}

pub struct Process {
    pub input: Option<ChildStdin>,
    pub output: io::BufReader<ChildStdout>,
    watched: Arc<Mutex<Watched>>,
    /// Dropping this sends the watchdog home.
    _leash: mpsc::Sender<()>,
}

struct Watched {
    child: Child,
    log: File,
    limits: Limits,
    spent: Spent,
    stop: Option<Stop>,
}

#[derive(Default)]
struct Spent {
    /// The CPU time at the watchdog's first look, from which the limit counts.
    cpu_before: Option<Duration>,
    output_before: u64,
    /// Are we waiting for the process? If it is waiting for us, it is not idle.
    awaited: bool,
    idle_now: Duration,
    idle_in_all: Duration,
}

impl Process {
    /// Starts the command, with its standard error going to `log`.
    pub fn spawn(
        mut command: Command,
        cage: &Cage,
        limits: Limits,
        log: File,
        cancel: Arc<AtomicBool>,
    ) -> io::Result<Self> {
        os::prepare(&mut command, cage)?;
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(log.try_clone()?)
            .spawn()?;
        let (input, output) = (child.stdin.take(), child.stdout.take().expect("it is piped"));
        let watched = Arc::new(Mutex::new(Watched {
            child,
            log,
            limits,
            spent: Spent::default(),
            stop: None,
        }));
        let (leash, slack) = mpsc::channel();
        let process = Self { input, output: io::BufReader::new(output), watched, _leash: leash };

        let watched = Arc::clone(&process.watched);
        thread::Builder::new().spawn(move || {
            while slack.recv_timeout(GLANCE) == Err(Timeout) {
                lock(&watched).glance(cancel.load(Relaxed));
            }
        })?;
        Ok(process)
    }

    /// Starts the limits afresh.
    pub fn renew(&self, limits: Limits) {
        let mut watched = lock(&self.watched);
        watched.limits = limits;
        watched.spent = Spent { output_before: watched.logged(), ..Spent::default() };
    }

    /// Does something that blocks until the process acts, or is ended.
    pub fn awaiting<T>(&mut self, block: impl FnOnce(&mut Self) -> T) -> T {
        lock(&self.watched).spent.awaited = true;
        let result = block(self);
        let spent = &mut lock(&self.watched).spent;
        (spent.awaited, spent.idle_now) = (false, Duration::ZERO);
        result
    }

    /// The length of the log, and how much of that is since the limits were renewed.
    pub fn logged(&self) -> (u64, u64) {
        let watched = lock(&self.watched);
        let length = watched.logged();
        (length, length.saturating_sub(watched.spent.output_before))
    }

    /// Waits for a process that has closed its output to end.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Option<Stop>)> {
        self.awaiting(|process| {
            loop {
                let mut watched = lock(&process.watched);
                if let Some(status) = watched.child.try_wait()? {
                    return Ok((status, watched.stop));
                }
                drop(watched);
                thread::sleep(Duration::from_micros(200));
            }
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut watched = lock(&self.watched);
        if watched.is_running() {
            os::kill(&mut watched.child);
            let _ = watched.child.wait();
        }
    }
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

impl Watched {
    fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    fn logged(&self) -> u64 {
        self.log.metadata().map_or(0, |file| file.len())
    }

    fn glance(&mut self, cancelled: bool) {
        if self.stop.is_none() && self.is_running() {
            self.stop = if cancelled { Some(Stop::Cancelled) } else { self.overstep() };
            if self.stop.is_some() {
                os::kill(&mut self.child);
            }
        }
    }

    /// Time is counted in CPU time and in glances, so neither a busy machine nor a suspended
    /// one makes a process look slow.
    fn overstep(&mut self) -> Option<Stop> {
        let (usage, logged) = (os::usage(self.child.id()), self.logged());
        let Self { limits, spent, .. } = self;
        if spent.awaited && !usage.as_ref().is_some_and(|usage| usage.busy) {
            spent.idle_now += GLANCE;
            spent.idle_in_all += GLANCE;
        }
        if logged.saturating_sub(spent.output_before) > limits.output {
            return Some(Stop::Output);
        }
        let Some(usage) = usage else {
            return (spent.idle_in_all > limits.cpu * 2 + limits.idle).then_some(Stop::Cpu);
        };
        if usage.cpu.saturating_sub(*spent.cpu_before.get_or_insert(usage.cpu)) > limits.cpu {
            Some(Stop::Cpu)
        } else if usage.memory > MEMORY_BYTES {
            Some(Stop::Memory)
        } else {
            (spent.idle_now > limits.idle || spent.idle_in_all > limits.idle * 10)
                .then_some(Stop::Idle)
        }
    }
}
