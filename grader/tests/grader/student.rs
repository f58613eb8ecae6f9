//! A student's project in a temporary folder, and the `mazewright` program run in it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use mazewright_grader::course;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewright");

pub struct Student(tempfile::TempDir);

impl Student {
    /// A student who has run `init` for the maze, in a folder with a space and an accent in its name.
    pub fn new() -> Self {
        let student = Self(tempfile::tempdir().unwrap());
        fs::create_dir(student.path("")).unwrap();
        assert_eq!(student.run("init . --assignment maze").0, 0);
        student
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.0.path().join("mon cours d'été").join(within)
    }

    pub fn read(&self, within: &str) -> String {
        fs::read_to_string(self.path(within)).unwrap()
    }

    /// Saves as many editors do: by writing another file, and renaming it.
    pub fn save(&self, within: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path("draft~"), text).unwrap();
        fs::rename(self.path("draft~"), self.path(within)).unwrap();
    }

    pub fn solve(&self, id: &str) {
        let exercise = course::find(id).unwrap();
        self.save(exercise.path(), exercise.solution());
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(self.path(""));
        command
    }

    /// The exit code, and all that was printed.
    pub fn run(&self, arguments: &str) -> (i32, String) {
        outcome(&mut self.command(arguments))
    }
}

pub fn outcome(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}
