//! The plain walker in a student's project, where some exercises are still `todo!()`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{End, Folder, WALKER, refused, succeeded};
use crate::window::drive;
use crate::xvfb::Display;

/// Builds the plain walker from a copy of the solutions in which each exercise's functions are
/// `todo!()` whenever the variable `UNWRITTEN` names their file.
fn build() -> String {
    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student");
    let (solutions, library) = (Path::new(mazewright_solutions::SOURCE), mazewright::SOURCE);
    let _ = fs::remove_dir_all(project.join("src"));
    fs::create_dir_all(&project).unwrap();
    let parts = ["src", "objects", "examples", "../Cargo.lock"].map(|part| solutions.join(part));
    succeeded(Command::new("cp").arg("-R").args(parts).arg(&project).output().unwrap());
    for entry in fs::read_dir(project.join("src/walker")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap();
        let gate = format!(
            "if std::env::var(\"UNWRITTEN\").is_ok_and(|all| all.contains({name:?})) {{ todo!() }}"
        );
        let text = fs::read_to_string(&path).unwrap();
        let gated =
            |line: &str| format!("{line}{}\n", if line.starts_with("pub fn") { &gate } else { "" });
        fs::write(&path, String::from_iter(text.lines().map(gated))).unwrap();
    }
    let manifest = format!(
        "[workspace]\n[package]\nname = 'mazewright-solutions'\nedition = '2024'\n\
         [features]\nwindow = []\n[profile.dev]\ndebug = false\n\
         [dependencies]\nmazewright.path = {library:?}\nlexopt = '*'\ntiny-skia = '*'\n\
         macroquad = {{ version = '*', default-features = false }}"
    );
    fs::write(project.join("Cargo.toml"), manifest).unwrap();
    let arguments = "build --offline --features window --example plain_walker --target-dir target";
    let cargo =
        Command::new(env!("CARGO")).args(arguments.split(' ')).current_dir(&project).output();
    succeeded(cargo.unwrap());
    project.join("target/debug/examples/plain_walker").display().to_string()
}

#[test]
#[ignore = "builds a project, and needs Xvfb and xdotool"]
fn the_plain_walker_works_in_sections() {
    let (plain, folder) = (&build(), Folder::new().with("maze.txt", ".\n#\nO\nX"));
    let run = |program, unwritten: &str| {
        let mut command = folder.command(program, &["--keys", "i=3", "--screenshot", "view.svg"]);
        command.env("UNWRITTEN", unwritten).env("RUST_BACKTRACE", "1").output().unwrap()
    };
    assert_eq!(
        (run(plain, ""), folder.read("view.svg")),
        (run(WALKER, ""), folder.read("view.svg"))
    );

    for file in
        ["read_map", "read_object", "layout", "look_at", "perspective", "project", "fade", "scene"]
    {
        let error = refused(run(plain, &format!("{file}.rs")));
        assert!(
            error.contains(&format!("src/walker/{file}.rs")) && !error.contains('\n'),
            "{error}"
        );
    }
    for (file, parts, row, orbs) in [
        ("steer.rs", "steering", 3.5, 0),
        ("clock.rs", "the fixed time step", 2.2, 1),
        ("slide.rs", "sliding", 0.5, 1),
        ("touch.rs", "orbs, teleporters", 2.2, 0),
    ] {
        let output = run(plain, file);
        assert_eq!(String::from_utf8_lossy(&output.stderr), format!("Not written yet: {parts}\n"));
        assert_eq!(End::of(output).is_at(row, 0.5).orbs, orbs, "{file}");
    }

    drive(&Display::new("1280x1024"), plain, ["i", "j", "l"]);
    let display = Display::new("1280x1024");
    let _walker = display.open(display.command(plain, &[]).env("UNWRITTEN", "steer.rs slide.rs"));
    let words = display.still().find(|colour| colour.iter().all(|&part| part > 200));
    assert!(words.len() > 200 && words.iter().all(|&(_, y)| y < 50), "two lines should name them");
}
