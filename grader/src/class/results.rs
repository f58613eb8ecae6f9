//! The folder of results, which also remembers enough for a run to resume or repeat.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::hand_in::HandIn;
use super::mark::Mark;
use super::roster::Student;
use super::rules::{Rules, fresh_seed};
use super::table::{Table, as_text};
use super::{digest, join, number, pages, say};
use crate::course::Assignment;
use crate::project::write;
use crate::report::Report;

const LOCK: &str = ".mazewright/lock";
const MEMORY: &str = ".mazewright/memory.json";

pub struct Results {
    root: PathBuf,
    pub memory: Memory,
    _lock: File,
}

/// What earlier runs did.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    pub assignments: Vec<Assignment>,
    pub course: Option<PathBuf>,
    /// Stands for all that decides a report, besides the student's files.
    pub terms: String,
    /// Each student's grade and folder, when a run last finished.
    pub grades: BTreeMap<String, (String, String)>,
    /// What those grades were out of.
    pub max_score: f64,
    /// All that has been put in a gradebook for each student.
    pub entered: BTreeMap<String, BTreeSet<String>>,
    /// A digest of each spreadsheet as it was written.
    sheets: BTreeMap<String, String>,
}

/// One student's work, judged.
#[derive(Serialize, Deserialize)]
pub struct Judged {
    pub terms: String,
    pub hand_in: HandIn,
    pub report: Report,
}

impl Results {
    pub fn open(root: &Path) -> Result<Self> {
        let mut outputs = ["index.html", "feedback.zip", "students", "similarity"].into_iter();
        if !root.join(LOCK).exists()
            && let Some(theirs) = outputs.find(|name| root.join(name).exists())
        {
            bail!("{} has its own {theirs}. Name another folder with --out", root.display());
        }
        // The seed and the students' work are not for any repository that this may be inside.
        if root.read_dir().map_or(true, |mut entries| entries.next().is_none()) {
            write(&root.join(".gitignore"), "*\n")?;
        }
        let lock = fs::create_dir_all(root.join(".mazewright"))
            .and_then(|()| File::create(root.join(LOCK)))
            .with_context(|| format!("cannot write to {}", root.display()))?;
        lock.try_lock().map_err(|_| anyhow!("another run is writing to {}", root.display()))?;
        let memory = recall(&root.join(MEMORY)).unwrap_or_default();
        Ok(Self { root: root.into(), memory, _lock: lock })
    }

    pub fn path(&self, within: &str) -> PathBuf {
        self.root.join(within)
    }

    pub fn remember(&self) -> Result<()> {
        write(&self.path(MEMORY), &serde_json::to_string(&self.memory)?)
    }

    /// The seed that is kept with these results, made now if need be.
    pub fn seed(&self) -> Result<String> {
        let path = self.path("seed.txt");
        if !path.exists() {
            write(&path, &(fresh_seed() + "\n"))?;
        }
        Ok(mazewright::files::read(&path, 1).map_err(|error| anyhow!(error))?.trim().into())
    }

    fn judged_path(&self, student: &Student) -> PathBuf {
        self.path(&format!(".mazewright/judged/{}.json", digest(&student.id)))
    }

    pub fn judged(&self, student: &Student) -> Option<Judged> {
        recall(&self.judged_path(student))
    }

    pub fn keep(&self, student: &Student, judged: &Judged) -> Result<()> {
        write(&self.judged_path(student), &serde_json::to_string(judged)?)
    }

    /// Writes a student's report and feedback, and their work as similarity tools want it.
    pub fn write_student(
        &self,
        student: &Student,
        mark: &Mark,
        hand_in: &HandIn,
        rules: &Rules,
    ) -> Result<()> {
        let mut theirs = mark.clone();
        theirs.withhold(rules.feedback);
        let folder = self.path("students").join(&student.folder);
        write(&folder.join("report.json"), &(serde_json::to_string_pretty(&theirs)? + "\n"))?;
        write(&folder.join("feedback.html"), &pages::feedback(&theirs, hand_in, rules))?;

        let folder = self.path("similarity/students").join(&student.folder);
        remove(&folder)?;
        for exercise in rules.exercises() {
            if let Some(source) = hand_in.files.get(exercise.id) {
                write(&folder.join(exercise.file_name()), &source.text)?;
            }
        }
        Ok(())
    }

    /// Removes what was written for a student who is no longer in the download.
    pub fn forget(&self, folder: &str) -> Result<()> {
        remove(&self.path("students").join(folder))?;
        Ok(remove(&self.path("similarity/students").join(folder))?)
    }

    pub fn write_class(&mut self, class: &[(&Student, Mark)], rules: &Rules) -> Result<()> {
        for exercise in rules.exercises() {
            write(&self.path("similarity/base").join(exercise.file_name()), exercise.skeleton())?;
        }
        self.write_sheet("grades.csv", &grades(class, rules))?;

        let draft = self.path(".mazewright/feedback.zip");
        let mut zip = ZipWriter::new(BufWriter::new(File::create(&draft)?));
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (student, _) in class.iter().filter(|(student, _)| !student.uploads.is_empty()) {
            let name = student.feedback_name.clone();
            zip.start_file(name.unwrap_or_else(|| format!("{}.html", student.folder)), stored)?;
            let page = self.path("students").join(&student.folder).join("feedback.html");
            io::copy(&mut File::open(page)?, &mut zip)?;
        }
        zip.finish()?.into_inner()?;
        Ok(fs::rename(draft, self.path("feedback.zip"))?)
    }

    /// Writes a spreadsheet. If a person has changed the last one, theirs is kept beside it.
    pub fn write_sheet(&mut self, name: &str, table: &Table) -> Result<()> {
        let (path, text) = (self.path(name), String::from_utf8(table.to_bytes()?)?);
        if let Ok(old) = fs::read(&path)
            && old != text.as_bytes()
            && self.memory.sheets.get(name) != Some(&digest(&String::from_utf8_lossy(&old)))
        {
            let kept = self.set_aside(name, "edited")?;
            say(format!(
                "{name} had been edited, and is kept as {kept}. Only marks in adjustments.csv count."
            ))?;
        }
        self.memory.sheets.insert(name.into(), digest(&text));
        write(&path, &text)
    }

    /// Gives a spreadsheet a name that is not yet taken, and returns that.
    pub fn set_aside(&self, name: &str, why: &str) -> Result<String> {
        let mut names = (1..).map(|n| name.replace(".csv", &format!(".{why}-{n}.csv")));
        let free = names.find(|name| !self.path(name).exists()).unwrap_or_default();
        fs::rename(self.path(name), self.path(&free)).context(format!("cannot rename {name}"))?;
        Ok(free)
    }
}

/// What was saved here, unless it is missing or from another version.
fn recall<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn remove(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder)
        .or_else(|e| if e.kind() == ErrorKind::NotFound { Ok(()) } else { Err(e) })
}

fn grades(class: &[(&Student, Mark)], rules: &Rules) -> Table {
    let ids = rules.exercises().into_iter().map(|exercise| exercise.id);
    let headings = (["student", "score", "max_score", "name", "status"].into_iter())
        .chain(ids.chain(rules.manual.keys().map(String::as_str)))
        .chain(["late_penalty", "adjustments", "flags"]);
    let mut rows = vec![headings.map(as_text).collect()];
    for (_, mark) in class {
        let cell = |score: Option<f64>| score.map(number).unwrap_or_default();
        let mut row = vec![as_text(&mark.student), cell(mark.score), number(mark.max_score)];
        row.extend([as_text(&mark.name), mark.status.word().into()]);
        row.extend(mark.exercises.iter().map(|verdict| cell(verdict.score)));
        row.extend(mark.manual.iter().map(|item| cell(item.score)));
        let changes =
            mark.adjustments.iter().map(|c| format!("{} {} ({})", c.item, c.value, c.reason));
        let flags = mark.flags.iter().map(|f| format!("{}: {}", f.kind.words().0, f.text));
        row.push(number(mark.late_penalty));
        row.extend([join(changes, " | "), join(flags, " | ")].map(|text| as_text(&text)));
        rows.push(row);
    }
    Table::new(rows)
}
