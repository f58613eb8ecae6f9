//! An instructor's folder, and the `mazewright` program run in it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Cursor, Read, Write};
use std::path::PathBuf;
use std::process::Command;

use mazewright_grader::course::{self, Assignment};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::student::{PROGRAM, outcome};

pub struct Instructor(tempfile::TempDir);

impl Instructor {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.0.path().join(within)
    }

    pub fn write(&self, within: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(within).parent().unwrap()).unwrap();
        fs::write(self.path(within), contents).unwrap();
        self
    }

    pub fn read(&self, within: &str) -> String {
        fs::read_to_string(self.path(within)).unwrap()
    }

    pub fn adjust(&self, rows: &str) -> &Self {
        self.write("out/adjustments.csv", format!("student,item,value,reason\n{rows}"))
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command.args((!cfg!(target_os = "linux")).then_some("--unconfined"));
        command
    }

    /// What it printed. It must succeed.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        let (code, said) = outcome(&mut self.command(arguments));
        assert_eq!(code, 0, "{said}");
        said
    }

    /// Grades `in` to `out`.
    #[track_caller]
    pub fn grade(&self, options: &str) -> String {
        self.run(&format!("grade in --out out {options}"))
    }

    #[track_caller]
    pub fn is_refused(&self, options: &str, words: &str) {
        let (code, said) = outcome(&mut self.command(&format!("grade in --out out {options}")));
        assert!(code == 2 && said.contains(words), "exit code {code}: {said}");
    }

    /// A column of `grades.csv`, by student.
    pub fn column(&self, heading: &str) -> BTreeMap<String, String> {
        let rows = csv::Reader::from_path(self.path("out/grades.csv")).unwrap().into_deserialize();
        let cells = |row: BTreeMap<String, String>| (row["student"].clone(), row[heading].clone());
        rows.map(|row| cells(row.unwrap())).collect()
    }

    /// Everyone's score, as `ann=4 bob=`.
    pub fn scores(&self) -> String {
        let scores = self.column("score").into_iter().map(|(who, score)| format!("{who}={score}"));
        scores.collect::<Vec<_>>().join(" ")
    }

    /// The files of a zip, as text.
    pub fn unzip(&self, within: &str) -> BTreeMap<String, String> {
        let mut zip = ZipArchive::new(File::open(self.path(within)).unwrap()).unwrap();
        let indices = 0..zip.len();
        let read = |index| {
            let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
            file.read_to_string(&mut text).unwrap();
            (file.name().unwrap().into(), text)
        };
        indices.map(read).collect()
    }
}

#[track_caller]
pub fn says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

pub fn zip<B: AsRef<[u8]>>(files: &[(&str, B)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A `hex.rs` that earns all its points. One file is quick to grade.
pub fn right() -> &'static str {
    course::find("hex").unwrap().solution()
}

/// One that earns none.
pub fn wrong() -> String {
    course::find("hex").unwrap().skeleton().replace("todo!()", "panic!(\"<script>oops\")")
}

/// A course in which `hex.rs` is worth 10, and nothing else counts. Tables may follow it.
pub fn hex_only(keys: &str) -> String {
    let points = Assignment::Maze.exercises().into_iter().map(|exercise| {
        format!("{} = {}\n", exercise.name(), if exercise.name() == "hex" { 10 } else { 0 })
    });
    format!("assignments = ['maze']\n{keys}\n[points]\n{}", points.collect::<String>())
}
