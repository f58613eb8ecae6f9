//! Student code cannot reach outside its folder. Each attempt is first made unconfined, where it
//! must work, so that its failure in confinement means something.

use std::net::TcpListener;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

use mazewright_grader::course;
use mazewright_grader::engine::{Confinement, Engine};
use mazewright_grader::report::{Outcome, Verdict};
use pretty_assertions::assert_eq;

use crate::support::*;

const SECRET: &str = "the-marker-7f3a";

/// The verdict on a right `decode` that first runs these statements.
fn attempt(confinement: Confinement, statements: &str) -> Verdict {
    let files = solutions().begin("maze/hex", "decode", statements);
    let (engine, hex) = (Engine::new(confinement).unwrap(), course::find("maze/hex").unwrap());
    engine.check(&files, &[hex], &seeded(0)).unwrap().exercises.remove(0)
}

/// Evaluates the expression in the worker, and shows its value in a panic.
fn tell(confinement: Confinement, expression: &str) -> String {
    format!("{:?}", attempt(confinement, &format!("panic!(\"{{:?}}\", {expression});")))
}

#[track_caller]
fn cannot_read(expression: &str) {
    let (open, shut) =
        (tell(Confinement::Off, expression), tell(Confinement::Required, expression));
    assert!(open.contains(SECRET), "{open}");
    assert!(!shut.contains(SECRET), "{shut}");
}

#[track_caller]
fn is_refused(expression: &str) {
    let told = tell(Confinement::Required, expression);
    assert!(told.contains("Err(") && told.contains("PermissionDenied"), "{told}");
}

fn with_marker(test: impl FnOnce(&Path)) {
    let folder = tempfile::tempdir().unwrap();
    let marker = folder.path().join("marker.rs");
    fs::write(&marker, format!("pub const SECRET: &str = {SECRET:?};")).unwrap();
    test(&marker);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can confine")]
fn reading_at_compile_time() {
    with_marker(|marker| {
        cannot_read(&format!("include_str!({marker:?})"));
        cannot_read(&format!("{{ #[path = {marker:?}] mod stolen; stolen::SECRET }}"));
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can confine")]
fn reading_the_environment() {
    assert!(std::env::var_os("HOME").is_some(), "this test needs HOME to be set");
    assert_eq!(attempt(Confinement::Required, "env!(\"HOME\");").outcome, Outcome::CompileError);
    let names = "std::env::vars().map(|pair| pair.0).collect::<Vec<_>>().join(\" \")";
    assert!(tell(Confinement::Required, names).contains("panicked: \\\"PATH TMPDIR\\\""));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can confine")]
fn reading_and_writing_at_run_time() {
    with_marker(|marker| {
        cannot_read(&format!("std::fs::read_to_string({marker:?})"));
        let new = marker.with_file_name("new");
        let write = format!("std::fs::write({new:?}, \"here\")");
        is_refused(&write);
        is_refused(&format!("std::fs::remove_file({marker:?})"));
        is_refused(&format!("std::fs::metadata({marker:?})"));
        assert!(marker.exists() && !new.exists());
        tell(Confinement::Off, &write);
        assert!(new.exists());
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can confine")]
fn opening_a_socket() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let connect = format!("std::net::TcpStream::connect(\"{}\")", listener.local_addr().unwrap());
    is_refused(&connect);
    assert_eq!(listener.accept().unwrap_err().kind(), io::ErrorKind::WouldBlock);
    tell(Confinement::Off, &connect);
    assert!(listener.accept().is_ok());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can confine")]
fn starting_or_signalling_a_process() {
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let kill =
        format!("std::process::Command::new(\"sh\").args([\"-c\", \"kill {}\"])", bystander.id());
    is_refused(&format!("{kill}.status()"));
    is_refused(&format!("Err::<(), _>(std::os::unix::process::CommandExt::exec({kill}))"));
    is_refused("std::thread::Builder::new().spawn(|| ())");
    assert_eq!(bystander.try_wait().unwrap(), None);
    tell(Confinement::Off, &format!("{kill}.status()"));
    assert!(!bystander.wait().unwrap().success());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can confine")]
fn naming_the_solutions() {
    let source = format!("include_str!(\"{}/src/maze/solve.rs\");", mazewright_solutions::SOURCE);
    for statement in
        [&source, "extern crate mazewright_solutions;", "extern crate mazewright_grader;"]
    {
        assert_eq!(attempt(Confinement::Required, statement).outcome, Outcome::CompileError);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux has /proc")]
fn writing_to_the_answer_channel() {
    let write = |bytes| {
        format!(
            "for fd in 3..9 {{ let _ = std::fs::write(format!(\"/proc/self/fd/{{fd}}\"), {bytes}); }}"
        )
    };
    // Rubbish, and then a well-formed message that claims success and holds no answer.
    for forgery in [r#"b"passed, passed, passed""#, r#"b"\xFFmzw\x09\0\0\0\x01""#] {
        assert_eq!(attempt(Confinement::Required, &write(forgery)).outcome, Outcome::Passed);
        let verdict = attempt(Confinement::Off, &write(forgery));
        assert_eq!(verdict.outcome, Outcome::WrongAnswer);
        assert!(verdict.message.contains("not an answer"), "{}", verdict.message);
    }
}
