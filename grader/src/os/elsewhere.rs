//! Windows, macOS and the rest, where code is limited but not confined.

use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use super::{Cage, Usage};

/// Can this machine confine a process?
pub fn can_confine() -> bool {
    false
}

/// Makes compiling cheaper. No way is known here.
pub fn hasten(_rustc: &mut Command, _sysroot: &Path) {}

/// Starts the command in its folder. It keeps our environment, by which the linker is found.
pub fn prepare(command: &mut Command, cage: &Cage) -> io::Result<()> {
    command.current_dir(&cage.home).env_remove("RUST_BACKTRACE");
    Ok(())
}

/// What a process is doing. Here we cannot tell, so the clock on the wall decides a time-out.
pub fn usage(_process: u32) -> Option<Usage> {
    None
}

/// Ends a process.
pub fn kill(child: &mut Child) {
    let _ = child.kill();
}

/// Did something other than its own doing end it?
pub fn was_killed(_status: ExitStatus) -> bool {
    false
}
