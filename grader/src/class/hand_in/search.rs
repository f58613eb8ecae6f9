//! Looks through a hand-in, within limits, for files that might be exercises.

use std::io::{self, Read};

use anyhow::{Result, bail, ensure};
use mazewright::files::decode;

use super::{Choices, Source};
use crate::class::archive::{self, Entry, FOLDER_DEPTH, Node, Zip};
use crate::course::{EXERCISES, Exercise};
use crate::embedded::{LIBRARY, SOLUTIONS};
use crate::engine::FILE_BYTES;

/// The limits on one student's hand-in. What is in `target` or a hidden folder is not counted.
const ENTRIES: usize = 20_000;
const ZIP_DEPTH: usize = 3;
const ZIP_BYTES: u64 = 1 << 30;
const TEXT_BYTES: usize = 8 << 20;

/// How many refusals, and how many unknown files, are worth naming.
const NAMED: usize = 6;

pub struct Candidate {
    pub exercise: &'static Exercise,
    pub source: Source,
    pub upload: Option<u64>,
    /// Is it in the `solutions` of a whole checkout, where the student's work is in `exercises`?
    pub is_answer: bool,
    /// Is it more likely a test or a note that shares the exercise's name?
    pub is_unlikely: bool,
}

#[derive(Default)]
pub struct Found {
    pub candidates: Vec<Candidate>,
    pub refused: Vec<String>,
    pub others: Vec<String>,
    entries: usize,
    zip_bytes: u64,
    text_bytes: usize,
}

/// Where the search has got to.
#[derive(Clone)]
struct Place<'a> {
    path: String,
    upload: Option<u64>,
    zips: usize,
    in_answers: bool,
    choices: &'a Choices,
}

pub fn search(
    uploads: &[(Entry, Option<u64>)],
    mut zip: Option<&mut Zip>,
    choices: &Choices,
) -> Found {
    let mut found = Found::default();
    for (entry, upload) in uploads {
        // Paths start inside the student's folder or only zip.
        let is_whole = entry.is_folder() || entry.is_zip() && uploads.len() == 1;
        let mut path = if is_whole { String::new() } else { entry.name.clone() };
        if uploads.iter().filter(|(other, _)| other.name == entry.name).count() > 1 {
            path = upload.map_or(path.clone(), |number| format!("{number}_{path}"));
        }
        let place = Place { path, upload: *upload, zips: 0, in_answers: false, choices };
        found.visit(entry, &place, zip.as_deref_mut());
    }
    found
}

impl Found {
    fn visit(&mut self, entry: &Entry, place: &Place, zip: Option<&mut Zip>) {
        self.entries += 1;
        if self.entries <= ENTRIES + 1
            && let Err(why) = self.read(entry, place, zip)
            && self.refused.len() < NAMED
        {
            let path = if place.path.is_empty() { &entry.name } else { &place.path };
            self.refused.push(format!("{path} was not read: {why}."));
        }
    }

    fn read(&mut self, entry: &Entry, place: &Place, zip: Option<&mut Zip>) -> Result<()> {
        ensure!(self.entries <= ENTRIES, "the hand-in has more than {ENTRIES} files");
        ensure!(place.path.matches('/').count() <= FOLDER_DEPTH, "it is too many folders deep");
        ensure!(!entry.is_other_archive(), "only zip archives are opened");
        if let Node::Refused(why) = entry.node {
            bail!(why);
        } else if entry.is_folder() {
            self.visit_all(&entry.children()?, place, zip);
        } else if entry.is_zip() {
            ensure!(place.zips < ZIP_DEPTH, "zips are nested more than {ZIP_DEPTH} deep");
            let (mut inner, entries) = archive::open_untrusted(self.as_file(entry, zip)?)?;
            self.visit_all(
                &entries,
                &Place { zips: place.zips + 1, ..place.clone() },
                Some(&mut inner),
            );
        } else {
            self.consider(entry, place, zip)?;
        }
        Ok(())
    }

    fn visit_all(&mut self, entries: &[Entry], place: &Place, mut zip: Option<&mut Zip>) {
        let has = |name: &str| entries.iter().any(|entry| entry.name == name);
        let (has_exercises, has_solutions, is_project) =
            (has("exercises"), has("solutions"), has("src"));
        for entry in entries {
            let is_skipped = match entry.name.as_str() {
                "target" => true,
                "grader" | "book" => has_exercises || has_solutions,
                "hand-in.zip" => is_project, // `pack` made it from the files beside it.
                name => entry.is_litter() || name.starts_with('.') && !name.contains('/'),
            };
            if !is_skipped {
                let slash = if place.path.is_empty() { "" } else { "/" };
                let place = Place {
                    path: format!("{}{slash}{}", place.path, entry.name),
                    in_answers: place.in_answers || has_exercises && entry.name == "solutions",
                    ..*place
                };
                self.visit(entry, &place, zip.as_deref_mut());
            }
        }
    }

    /// A zip as a file of its own, which one inside another must be before it can be opened.
    fn as_file(&mut self, entry: &Entry, zip: Option<&mut Zip>) -> Result<std::fs::File> {
        let size = match (&entry.node, &zip) {
            (Node::File(path), _) => path.metadata()?.len(),
            (Node::ZippedFile(index), Some(zip)) => zip.by_index_data(*index)?.size(),
            _ => 0,
        };
        self.zip_bytes = self.zip_bytes.saturating_add(size);
        ensure!(self.zip_bytes <= ZIP_BYTES, "the hand-in's zips exceed {} GB", ZIP_BYTES >> 30);
        if let Node::File(path) = &entry.node {
            return Ok(std::fs::File::open(path)?);
        }
        let mut file = tempfile::tempfile()?;
        let copied = io::copy(&mut entry.reader(zip)?.take(size + 1), &mut file)?;
        ensure!(copied == size, "it is not the size that it claims");
        Ok(file)
    }

    fn consider(&mut self, entry: &Entry, place: &Place, zip: Option<&mut Zip>) -> Result<()> {
        let path = &place.path;
        let (stem, endings) = plain_name(&entry.name);
        let is_meant = |exercise: &&Exercise| {
            place.choices.get(exercise.id) == Some(path)
                || exercise.name() == stem
                    && !endings.is_empty()
                    && endings.iter().all(|end| end == "txt" || end == "rs" && exercise.is_code())
        };
        let exercises: Vec<_> = EXERCISES.iter().copied().filter(is_meant).collect();
        if exercises.is_empty() {
            let is_given = LIBRARY.iter().chain(SOLUTIONS).any(|file| path.ends_with(file.0))
                || entry.has_ending(&[".toml", ".lock", ".md"]);
            if !is_given && self.others.len() < NAMED {
                self.others.push(path.clone());
            }
            return Ok(());
        }

        ensure!(self.text_bytes < TEXT_BYTES, "the exercises exceed {} MB", TEXT_BYTES >> 20);
        let mut bytes = Vec::new();
        // Of a huge file, enough for the engine to refuse it, even in UTF-16.
        entry.reader(zip)?.take(2 * FILE_BYTES as u64 + 4).read_to_end(&mut bytes)?;
        self.text_bytes += bytes.len();
        let is_aside = path.split('/').any(|part| ["tests", "benches", "assets"].contains(&part));
        self.candidates.extend(exercises.into_iter().map(|exercise| Candidate {
            exercise,
            source: Source { path: path.clone(), text: decode(&bytes) },
            upload: place.upload,
            is_answer: place.in_answers,
            is_unlikely: is_aside || exercise.is_code() && !endings.contains(&"rs".into()),
        }));
        Ok(())
    }
}

/// A file's stem and endings, less the marks that copying and uploading leave:
/// `Solve (2).RS-1.txt` is `solve`, with `rs` and `txt`.
fn plain_name(name: &str) -> (String, Vec<String>) {
    let is_mark = |c: char| c.is_ascii_digit() || " -_()".contains(c);
    let unmark = |part: &str| {
        let part =
            part.trim_end_matches(is_mark).trim_end_matches("copy").trim_end_matches(is_mark);
        part.replace(['-', ' '], "_")
    };
    let name = name.to_lowercase();
    let mut parts = name.split('.').map(unmark);
    (parts.next().unwrap_or_default(), parts.filter(|part| !part.is_empty()).collect())
}
