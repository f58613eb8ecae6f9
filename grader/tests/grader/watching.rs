//! Watch mode, driven through a pseudo-terminal.

use std::fs;
use std::io::{BufRead, BufReader};

use mazewright_grader::course;

use crate::pty::Terminal;
use crate::student::{PROGRAM, Student};
use crate::support::processes_in;

const HEX: &str = "src/maze/hex.rs";

fn hex_with(old: &str, new: &str) -> String {
    course::find("hex").unwrap().solution().replace(old, new)
}

fn has_colour(terminal: &Terminal) -> bool {
    let mut cells = (0..24).filter_map(|row| terminal.screen.screen().cell(row, 0));
    cells.any(|cell| cell.fgcolor() != vt100::Color::Default || cell.bold())
}

fn is_restored(screen: &vt100::Screen) -> bool {
    !screen.alternate_screen() && !screen.hide_cursor()
}

#[test]
fn a_whole_sitting() {
    let student = Student::new();
    let mut terminal = Terminal::start(PROGRAM, &student.path(""), &[("NO_COLOR", "")]);
    terminal.wait_for("maze/hex: not written yet");

    student.save(HEX, hex_with("!= 0", "== 0"));
    terminal.wait_for("a bit that is set means a wall");
    terminal.wait_for("hex-walls.html#bits");
    assert!(has_colour(&terminal));

    terminal.press("h");
    terminal.wait_for("Hint 1 of 3");
    terminal.press("h");
    terminal.wait_for("Hint 2 of 3");
    assert!(!terminal.text().contains("Hint 1"));

    // The old verdict goes at once, and the loop is cut short by its fix.
    student.save(HEX, hex_with("let mut digit = 0;", "let mut digit = 0; loop {}"));
    terminal.wait_until(|screen| !screen.contents().contains("wrong answer"));
    terminal.wait_for("maze/hex: timed out");
    student.save(HEX, hex_with("let mut digit = 0;", "let mut digit = 0; while true {}"));
    terminal.wait_for("maze/hex: checking");
    student.solve("maze/hex");
    terminal.wait_for("maze/hex: passed");
    terminal.wait_for("○ 1/");

    terminal.press("n");
    terminal.wait_for("maze/draw: not written yet");
    terminal.press("l");
    terminal.wait_for("> · maze/draw");
    terminal.press("k\r");
    terminal.wait_for("maze/hex: passed");

    terminal.press("ry");
    terminal.wait_for("maze/hex: not written yet");
    terminal.wait_for("○ 0/");
    assert_eq!(student.read(".mazewright/backups/hex.rs.1.bak"), hex_with("", ""));

    terminal.press("q");
    terminal.wait_until(is_restored);
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it looks for processes in /proc")]
fn a_signal_in_the_middle_of_a_check_leaves_nothing_behind() {
    let (student, scratch) = (Student::new(), tempfile::tempdir().unwrap());
    let variables = [("NO_COLOR", "1"), ("TMPDIR", scratch.path().to_str().unwrap())];
    let mut terminal = Terminal::start(PROGRAM, &student.path(""), &variables);
    terminal.wait_for("maze/hex: not written yet");
    assert!(!has_colour(&terminal));

    student.save(HEX, hex_with("let mut digit = 0;", "let mut digit = 0; loop {}"));
    terminal.wait_for("maze/hex: checking");
    let process = terminal.child.process_id().unwrap().to_string();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", "kill $0", &process])
            .status()
            .unwrap()
            .success()
    );
    terminal.wait_until(is_restored);
    terminal.child.wait().unwrap();
    assert_eq!((processes_in(scratch.path()), fs::read_dir(&scratch).unwrap().count()), (0, 0));
}

#[test]
#[cfg_attr(not(unix), ignore = "it relies on a hang-up signal")]
fn closing_the_terminal_ends_it() {
    let student = Student::new();
    let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(PROGRAM);
    command.cwd(student.path(""));
    let mut child = pty.slave.spawn_command(command).unwrap();
    let words = BufReader::new(pty.master.try_clone_reader().unwrap()).split(b' ');
    assert!(words.map(Result::unwrap).any(|word| word == b"hint"));
    drop(pty);
    let has_ended = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        child.try_wait().unwrap().is_some()
    });
    assert!(has_ended);
}
