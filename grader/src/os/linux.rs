//! Linux, where Landlock, seccomp and resource limits confine a process with no need of root.

use std::ffi::OsString;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, io};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction};

use super::{Cage, Usage, inside};

/// Limits that the kernel keeps even if the watchdog dies. The watchdog's own are far tighter.
const BACKSTOPS: [(i32, u64); 4] = [
    (libc::RLIMIT_CPU as i32, 300),
    (libc::RLIMIT_DATA as i32, 4 << 30),
    (libc::RLIMIT_FSIZE as i32, 256 << 20),
    (libc::RLIMIT_CORE as i32, 0),
];

/// No network, no reaching other processes, and no leaving the process group.
/// The worker narrows this much further once it has started: see [`inside::seal`].
static FILTER: LazyLock<Option<BpfProgram>> = LazyLock::new(|| {
    use libc::*;
    let denied = [
        SYS_socket,
        SYS_connect,
        SYS_io_uring_setup,
        SYS_kill,
        SYS_tkill,
        SYS_tgkill,
        SYS_rt_sigqueueinfo,
        SYS_rt_tgsigqueueinfo,
        SYS_pidfd_send_signal,
        SYS_ptrace,
        SYS_process_vm_readv,
        SYS_process_vm_writev,
        SYS_setsid,
        SYS_setpgid,
        SYS_truncate,
    ];
    // SAFETY: this only asks a question, which fails on a kernel without seccomp.
    let available = unsafe { prctl(PR_GET_SECCOMP) } >= 0;
    inside::filter(&denied, inside::REFUSE, SeccompAction::Allow).filter(|_| available)
});

/// The folder of the `cc` that rustc links with, and the folder that it was installed under.
static LINKER: LazyLock<Option<(PathBuf, PathBuf)>> = LazyLock::new(|| {
    let folder = env::split_paths(&env::var_os("PATH")?).find(|dir| dir.join("cc").is_file())?;
    let prefix = folder.join("cc").canonicalize().ok()?.parent()?.parent()?.into();
    Some((folder, prefix))
});

/// Can this machine confine a process?
pub fn can_confine() -> bool {
    FILTER.is_some() && landlock(&[], Path::new("/")).is_ok_and(|rules| rules.is_some())
}

/// Makes compiling cheaper. Much of its time goes on page faults, so it is given large pages.
/// It gets the toolchain's own linker, if there is one, with no threads.
pub fn hasten(rustc: &mut Command, sysroot: &Path) {
    rustc.env("MALLOC_CONF", "thp:always,metadata_thp:always,narenas:1");
    rustc.env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8000000");
    rustc.args(["-Cstrip=symbols", "-Crelocation-model=static"]);
    // To search the path for it, rustc would have to fork.
    rustc.args(LINKER.iter().map(|linker| format!("-Clinker={}/cc", linker.0.display())));
    let lld = sysroot.join("lib/rustlib/x86_64-unknown-linux-gnu/bin/gcc-ld");
    if lld.exists() {
        let arguments = [&format!("-B{}", lld.display()), "-fuse-ld=lld", "-Wl,--threads=1"];
        rustc.args(arguments.map(|argument| format!("-Clink-arg={argument}")));
    }
}

/// Arranges for the command to start in its cage, with none of our environment, and to die with us.
pub fn prepare(command: &mut Command, cage: &Cage) -> io::Result<()> {
    let search =
        LINKER.iter().map(|linker| linker.0.as_path()).chain(["/usr/bin", "/bin"].map(Path::new));
    let given = command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
    let given: Vec<(OsString, OsString)> = given.collect();
    command.env_clear().envs(given).env("PATH", env::join_paths(search).map_err(io::Error::other)?);
    command.env("TMPDIR", &cage.home).current_dir(&cage.home).process_group(0);
    if let Some(user) = cage.user {
        std::os::unix::fs::chown(&cage.home, Some(user), Some(user))?;
        command.uid(user).gid(user);
    }
    let rules = if cage.confine { landlock(&readable(cage), &cage.home)? } else { None };
    let filter = FILTER.as_ref().filter(|_| cage.confine);
    let enter = move || {
        let done =
            |code: libc::c_long| if code == 0 { Ok(()) } else { Err(io::Error::last_os_error()) };
        // SAFETY: these are plain system calls on values that outlive them.
        unsafe {
            for (resource, most) in BACKSTOPS {
                // This fails only if the limit is lower already.
                libc::setrlimit(resource as _, &libc::rlimit { rlim_cur: most, rlim_max: most });
            }
            done(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL).into())?;
            if let Some(rules) = &rules {
                done(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0).into())?;
                done(libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0))?;
            }
        }
        filter.map_or(Ok(()), |f| {
            seccompiler::apply_filter(f).map_err(|_| io::Error::last_os_error())
        })
    };
    // SAFETY: `enter` neither allocates nor takes a lock, so it is safe between fork and exec.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

/// Programs and libraries, but not all of `/usr`: people keep their own work in `/usr/src`.
fn readable(cage: &Cage) -> Vec<PathBuf> {
    let prefixes =
        ["/", "/usr"].map(Path::new).into_iter().chain(LINKER.iter().map(|l| l.1.as_path()));
    let system =
        prefixes.flat_map(|prefix| ["bin", "lib", "lib64", "libexec"].map(|dir| prefix.join(dir)));
    system
        .chain(["/etc/ld.so.cache", "/nix/store"].map(PathBuf::from))
        .chain(cage.reads.clone())
        .collect()
}

/// The rules for a process's files, or `None` on a kernel without Landlock.
fn landlock(reads: &[PathBuf], home: &Path) -> io::Result<Option<OwnedFd>> {
    let (read, all) = (AccessFs::from_read(ABI::V3), AccessFs::from_all(ABI::V3));
    let rules = Ruleset::default().handle_access(all).and_then(|rules| {
        let rules = rules.create()?.add_rules(path_beneath_rules(reads, read))?;
        rules.add_rules(path_beneath_rules([home, Path::new("/dev/null")], all))
    });
    rules.map(Into::into).map_err(io::Error::other)
}

/// What a process is doing, unless it has gone.
pub fn usage(process: u32) -> Option<Usage> {
    // The fields of `stat` that follow the name, as proc_pid_stat(5) lists them from the third.
    let stat = |folder: &Path| {
        let text = fs::read_to_string(folder.join("stat")).ok()?;
        Some(text.rsplit_once(')')?.1.split_whitespace().map(String::from).collect::<Vec<_>>())
    };
    let folder = Path::new("/proc").join(process.to_string());
    let fields = stat(&folder)?;
    let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
    let mut threads =
        fs::read_dir(folder.join("task")).ok()?.filter_map(|task| stat(&task.ok()?.path()));
    // SAFETY: `sysconf` only looks a number up.
    let [ticks, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    Some(Usage {
        cpu: Duration::from_millis((number(14)? + number(15)?) * 1000 / ticks),
        memory: number(24)? * page,
        busy: threads.any(|fields| fields.first().is_some_and(|state| state != "S")),
    })
}

/// Ends a process that has not yet been waited for, and all that it started.
pub fn kill(child: &mut Child) {
    // SAFETY: the child leads its own group, and its number is ours until we wait for it.
    unsafe { libc::kill(-(child.id() as i32), libc::SIGKILL) };
}

/// Did something other than its own doing end it, such as a machine short of memory?
pub fn was_killed(status: ExitStatus) -> bool {
    matches!(status.signal(), Some(libc::SIGKILL | libc::SIGTERM | libc::SIGINT | libc::SIGHUP))
}
