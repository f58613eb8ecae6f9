//! A student's project on disk.

mod handout;
mod init;
mod pack;

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use mazewright::files;

use crate::course::{Assignment, Exercise, exercises_of};
use crate::engine::{FILE_BYTES, Files};
pub use init::init;

/// A folder with at least one assignment in it.
#[derive(Clone)]
pub struct Project {
    root: PathBuf,
    /// The assignments that it holds.
    pub assignments: Vec<Assignment>,
}

impl Project {
    /// The project in this folder, or in its `exercises`. With no folder, the nearest one
    /// at or above the current folder.
    pub fn find(folder: Option<&Path>) -> Result<Self> {
        let near = |folder: &Path| Self::at(folder).or_else(|| Self::at(&folder.join("exercises")));
        let Some(folder) = folder else {
            let upwards = (0..env::current_dir()?.ancestors().count()).map(|up| "../".repeat(up));
            return upwards.into_iter().find_map(|up| near(up.as_ref())).context(
                "there are no exercises here. Go to your project, or make one: mazewright init FOLDER",
            );
        };
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        near(folder).with_context(|| {
            format!("{} has no src/maze, src/dungeon or src/walker", folder.display())
        })
    }

    fn at(root: &Path) -> Option<Self> {
        let holds = |assignment: &Assignment| {
            let folder = root.join("src").join(assignment.name());
            folder.is_dir() || root.join(format!("handouts/{assignment}.md")).is_file()
        };
        let assignments: Vec<_> = Assignment::ALL.into_iter().filter(holds).collect();
        (!assignments.is_empty()).then(|| Self { root: root.into(), assignments })
    }

    /// Its exercises, in order.
    pub fn exercises(&self) -> Vec<&'static Exercise> {
        exercises_of(&self.assignments)
    }

    /// A path within the project, as seen from the current folder.
    pub fn path(&self, within: &str) -> PathBuf {
        self.root.join(within)
    }

    /// The text of every exercise's file that is there.
    pub fn files(&self) -> Result<Files> {
        let read = |exercise: &Exercise| {
            self.read(exercise).map(|text| Some((exercise.id, text?))).transpose()
        };
        self.exercises().into_iter().filter_map(read).collect()
    }

    /// The text of one exercise's file, if it is there. Of a huge file, only enough to refuse it.
    pub fn read(&self, exercise: &Exercise) -> Result<Option<String>> {
        let (path, mut bytes) = (self.path(exercise.path()), Vec::new());
        match fs::File::open(&path)
            .and_then(|file| file.take(4 * FILE_BYTES as u64).read_to_end(&mut bytes))
        {
            Ok(_) => Ok(Some(files::decode(&bytes))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
        }
    }

    /// Puts an exercise's skeleton back, and says where the old file went.
    pub fn reset(&self, exercise: &Exercise) -> Result<String> {
        let assignment = exercise.assignment();
        ensure!(
            self.assignments.contains(&assignment),
            "this project has no {assignment} assignment"
        );
        let path = self.path(exercise.path());
        let mut said = format!("{} is a skeleton again.", path.display());
        if self.read(exercise)?.is_some_and(|text| text != exercise.skeleton()) {
            let backup = self.backup_name(exercise)?;
            fs::copy(&path, &backup)
                .with_context(|| format!("cannot back up {}", path.display()))?;
            said += &format!(" Your version is kept in {}", backup.display());
        }
        write(&path, exercise.skeleton())?;
        Ok(said)
    }

    /// The exercise's next hint. After the last, the first comes again.
    pub fn next_hint(&self, exercise: &Exercise) -> String {
        let note = self.path(&format!(".mazewright/hints/{}", exercise.name()));
        let seen = fs::read_to_string(&note).ok().and_then(|text| text.parse::<usize>().ok());
        let next = seen.unwrap_or(0) % exercise.hints.len();
        // If this cannot be saved the same hint comes next time, which is no reason to withhold it.
        let _ = write(&note, &(next + 1).to_string());
        format!("Hint {} of {}: {}", next + 1, exercise.hints.len(), exercise.hints[next])
    }

    /// A name for a backup that is not yet taken.
    fn backup_name(&self, exercise: &Exercise) -> Result<PathBuf> {
        let folder = self.path(".mazewright/backups");
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let mut names =
            (1..).map(|number| folder.join(format!("{}.{number}.bak", exercise.file_name())));
        names.find(|name| !name.exists()).context("there are too many backups")
    }
}

/// Writes a file whole, and the folders that lead to it.
pub(crate) fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(files::write(path, text)?)
}
