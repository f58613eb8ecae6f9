//! Watch mode: a verdict on every save.

mod screen;
mod session;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::time::Duration;
use std::{panic, thread};

use anyhow::{Result, ensure};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::engine::Engine;
use crate::project::Project;
use crate::terminal::{Line, paint};
use session::Session;

/// How often to look for keys, saves and verdicts.
const BEAT: Duration = Duration::from_millis(8);

/// Runs until the student quits, or `engine` is cancelled.
pub fn watch(project: Project, engine: &Engine) -> Result<()> {
    ensure!(has_terminal(), "watching needs a terminal. For one report, use `check`");
    let mut session = Session::new(project, engine)?;
    let _screen = WholeScreen::take()?;
    // Reading may never return once the terminal has closed, so it has a thread of its own.
    let (sender, events) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    let mut shown = None;
    while !engine.cancel.load(Relaxed) {
        session.catch_up()?;
        let size = terminal::size().ok().filter(|size| size.0 > 0).unwrap_or((80, 24));
        let lines = screen::draw(&mut session, size.0.into(), size.1.into());
        if shown.as_ref() != Some(&lines) {
            show(&lines)?;
            shown = Some(lines);
        }
        match events.recv_timeout(BEAT).ok().transpose()? {
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => {
                let is_interrupt =
                    key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char('c');
                if is_interrupt || key.code == KeyCode::Char('q') {
                    break;
                }
                session.press(key.code);
            }
            Some(Event::Resize(..)) => shown = None,
            _ => {}
        }
    }
    Ok(())
}

/// Is a person there to press keys and see a screen?
pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn show(lines: &[Line]) -> io::Result<()> {
    let mut frame = Vec::new();
    for (row, line) in (0..).zip(lines) {
        queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        write!(frame, "{}", paint(line))?;
    }
    io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
}

/// The terminal, which is given back when this is dropped, or on a panic.
struct WholeScreen;

impl WholeScreen {
    fn take() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            drop(WholeScreen);
            report(panic);
        }));
        let screen = WholeScreen;
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }
}

impl Drop for WholeScreen {
    fn drop(&mut self) {
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
