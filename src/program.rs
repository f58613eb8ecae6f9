//! What the course's programs share: plain errors, and patience with a `todo!()`.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::process::ExitCode;

/// What a program's work comes to.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

thread_local! {
    /// The file and line of the `todo!()` that is now unwinding.
    static UNWRITTEN: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs a program. An error or a `todo!()` becomes one line on standard error.
pub fn run(main: fn() -> Result) -> ExitCode {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match panic.location() {
        Some(at) if is_todo(panic) => UNWRITTEN.set(Some(format!("{}:{}", at.file(), at.line()))),
        _ => report(panic),
    }));
    match attempt(main) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => eprintln!("error: {error}"),
        Err(place) => eprintln!("error: this needs an exercise that is not written yet: {place}"),
    }
    ExitCode::FAILURE
}

/// Inside [`run`], does some work, or gives the place of the `todo!()` that stopped it.
pub fn attempt<T>(work: impl FnOnce() -> T) -> std::result::Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|panic| UNWRITTEN.take().unwrap_or_else(|| panic::resume_unwind(panic)))
}

/// Did this panic come from `todo!()` or `unimplemented!()`?
pub fn is_todo(panic: &PanicHookInfo) -> bool {
    let message = panic.payload_as_str().unwrap_or_default();
    message.starts_with("not yet implemented") || message.starts_with("not implemented")
}
