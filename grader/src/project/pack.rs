//! The zip to hand in.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazewright::files;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Project, init};
use crate::course::{Assignment, EXERCISES, exercises_of};

impl Project {
    /// Writes the files of these assignments to a zip, and returns its path.
    pub fn pack(&self, assignments: &[Assignment]) -> Result<PathBuf> {
        for assignment in assignments {
            ensure!(
                self.assignments.contains(assignment),
                "this project has no {assignment} assignment"
            );
        }
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for exercise in exercises_of(assignments) {
            if let Some(text) = self.read(exercise)? {
                zip.start_file(exercise.path(), SimpleFileOptions::default())?;
                zip.write_all(text.as_bytes())?;
            }
        }
        let path = self.path("hand-in.zip");
        files::write(&path, zip.finish()?.into_inner())?;
        Ok(path)
    }

    /// The student's work that a zip of these assignments does not hold, each with the reason.
    pub fn left_out(&self, assignments: &[Assignment]) -> Result<Vec<(String, &'static str)>> {
        let given = init::files(&Assignment::ALL, false);
        let mut left_out = Vec::new();
        let mut waiting = ["src", "objects", "tests", "library/src"].map(String::from).to_vec();
        while let Some(within) = waiting.pop() {
            let path = self.path(&within);
            if path.is_dir() && !path.is_symlink() {
                for entry in fs::read_dir(path)? {
                    waiting.push(format!("{within}/{}", entry?.file_name().display()));
                }
            } else if path.is_file() && within != "src/lib.rs" && !within.contains("/.") {
                let text = files::decode(&fs::read(path)?);
                let original = given.iter().find(|file| file.0 == within);
                let reason = match (EXERCISES.iter().find(|e| e.path() == within), original) {
                    (Some(exercise), _) if assignments.contains(&exercise.assignment()) => continue,
                    (_, Some((_, original))) if original.lines().eq(text.lines()) => continue,
                    (Some(_), _) => "it belongs to another assignment",
                    (None, Some(_)) => "it is given code, and the grader uses its own copy",
                    (None, None) => {
                        "it is not one of the course's files, and the grader builds only those"
                    }
                };
                left_out.push((within, reason));
            }
        }
        left_out.sort();
        Ok(left_out)
    }
}
