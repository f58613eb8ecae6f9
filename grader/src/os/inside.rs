//! What the worker does to itself before any student code runs. It is compiled into the harness.

use std::fs::File;
use std::io;

/// Takes standard input and output for the grader's calls. From now on, input is empty
/// and printing goes where standard error does.
#[cfg(unix)]
pub fn take_channel() -> io::Result<(File, File)> {
    use std::os::fd::AsFd;
    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    // SAFETY: the standard streams may be closed or replaced; Rust reads a closed one as empty.
    if unsafe { libc::dup2(2, 1) < 0 || libc::close(0) < 0 } {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), replies.into()))
}

/// Takes standard input and output for the grader's calls. From now on, input is empty
/// and printing goes where standard error does.
#[cfg(windows)]
pub fn take_channel() -> io::Result<(File, File)> {
    use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};
    unsafe extern "system" {
        fn SetStdHandle(which: u32, handle: RawHandle) -> i32;
    }
    let (input, output) = (-10_i32 as u32, -11_i32 as u32);
    let requests = io::stdin().as_handle().try_clone_to_owned()?;
    let replies = io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: Rust looks the standard handles up at each use, and reads a null one as empty.
    let replace = |which, handle| unsafe { SetStdHandle(which, handle) != 0 };
    if !(replace(output, io::stderr().as_raw_handle()) && replace(input, std::ptr::null_mut())) {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), replies.into()))
}

/// Gives up every system call that a pure function has no use for, and says whether that worked.
/// After this the worker can open no file, not even its own, and start no thread or process.
#[cfg(target_os = "linux")]
pub fn seal() -> bool {
    use libc::*;
    let allowed = [
        SYS_read,
        SYS_write,
        SYS_writev,
        SYS_close,
        SYS_brk,
        SYS_mmap,
        SYS_mremap,
        SYS_munmap,
        SYS_mprotect,
        SYS_madvise,
        SYS_futex,
        SYS_sched_yield,
        SYS_getrandom,
        SYS_clock_gettime,
        SYS_clock_nanosleep,
        SYS_nanosleep,
        SYS_restart_syscall,
        SYS_rt_sigaction,
        SYS_rt_sigprocmask,
        SYS_rt_sigreturn,
        SYS_sigaltstack,
        SYS_gettid,
        SYS_getpid,
        SYS_exit,
        SYS_exit_group,
    ];
    filter(&allowed, seccompiler::SeccompAction::Allow, REFUSE)
        .is_some_and(|filter| seccompiler::apply_filter_all_threads(&filter).is_ok())
}

/// Here the worker cannot be sealed.
#[cfg(not(target_os = "linux"))]
pub fn seal() -> bool {
    false
}

#[cfg(target_os = "linux")]
pub(crate) use seccomp::{REFUSE, filter};

#[cfg(target_os = "linux")]
mod seccomp {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    pub const REFUSE: SeccompAction = SeccompAction::Errno(libc::EPERM as u32);

    /// A filter that treats the listed system calls in one way, and all others in another.
    pub fn filter(
        calls: &[i64],
        listed: SeccompAction,
        others: SeccompAction,
    ) -> Option<BpfProgram> {
        let rules = calls.iter().map(|&call| (call, Vec::new())).collect();
        let machine = std::env::consts::ARCH.try_into().ok()?;
        SeccompFilter::new(rules, others, listed, machine).ok()?.try_into().ok()
    }
}
