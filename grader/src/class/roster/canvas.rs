//! Canvas's download, whose files are named `<name>_[LATE_]<user>_<attachment>_<file>`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Origin, Student, is_number};
use crate::class::archive::Entry;
use crate::class::late::Lateness;

/// One way to read a file's name.
#[derive(Clone, Debug)]
struct Reading {
    name: String,
    late: bool,
    user: String,
    /// Empty for a text entry or a link.
    attachment: String,
    file: String,
    /// All that comes before the file's own name.
    prefix: String,
}

pub fn fits(entry: &Entry) -> bool {
    !readings(entry).is_empty()
}

/// `Doe, Jo` or `Jo Doe` as Canvas writes it in a file's name: `doejo`.
pub fn name(typed: &str) -> String {
    let (given, family) =
        typed.rsplit_once(' ').filter(|_| !typed.contains(',')).unwrap_or((typed, ""));
    [family, given].concat().to_lowercase().replace(|c: char| !c.is_alphanumeric() && c != '_', "")
}

/// Both a student's name and a file's may have numbers in them, so there can be several.
fn readings(entry: &Entry) -> Vec<Reading> {
    let parts: Vec<_> = entry.name.split('_').collect();
    let read = |at: usize| {
        let (user, next) = (parts[at], *parts.get(at + 1)?);
        let name: Vec<_> = parts[..at].iter().copied().filter(|&part| part != "LATE").collect();
        let is_typed = at + 2 == parts.len() && ["text.html", "link.html"].contains(&next);
        let is_attached = at + 2 < parts.len() && is_number(next);
        let file_at = if is_typed { at + 1 } else { at + 2 };
        ((is_number(user) || name == ["anon"]) && user != "LATE" && (is_typed || is_attached)).then(
            || Reading {
                late: name.len() < at,
                name: name.join("_"),
                user: user.into(),
                attachment: if is_typed { "" } else { next }.into(),
                file: parts[file_at..].join("_"),
                prefix: parts[..file_at].join("_"),
            },
        )
    };
    let mut readings: Vec<_> = (1..parts.len()).filter_map(read).collect();
    if readings.iter().any(|reading| reading.late) {
        readings.retain(|reading| reading.late);
    }
    readings.retain(|_| !entry.is_folder() && !entry.name.contains('/'));
    readings
}

/// Takes the entries that Canvas named, and says whose they are.
pub fn take(entries: &mut Vec<Entry>) -> Vec<Student> {
    let all: Vec<_> = entries.iter().map(readings).collect();
    // A class's attachments are made within days of each other, so their numbers are alike.
    let mut lengths: Vec<_> =
        all.iter().filter(|r| r.len() == 1).map(|r| r[0].attachment.len()).collect();
    lengths.retain(|&length| length > 0);
    lengths.sort();
    let usual = lengths.get(lengths.len() / 2);
    let oddness = |reading: &&Reading| {
        let (user, attachment) = (reading.user.len(), reading.attachment.len());
        (usual.map(|usual| usual.abs_diff(attachment)), Reverse(user.min(attachment)))
    };
    let best: Vec<_> = all.iter().map(|readings| readings.iter().min_by_key(oddness)).collect();

    // People name files like this too, as in `doe_2027_1_maze.zip` or `hw_1_4021_maze.zip`. But
    // Canvas gives each user one name and each of their files another, and a class has many names.
    let (mut names, mut files, mut doubtful) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    let (mut zips, mut any_repeat) = (0, false);
    for (entry, reading) in entries.iter().zip(&best) {
        let Some(Reading { user, name, file, .. }) = reading else { continue };
        let is_renamed = names.insert(user, name).is_some_and(|other| other != name);
        let is_repeat = !files.insert((user, file));
        if is_renamed || is_repeat && entry.is_zip() {
            doubtful.insert(user);
        }
        zips += usize::from(entry.is_zip());
        any_repeat |= is_repeat;
    }
    let names = BTreeSet::from_iter(names.into_values().filter(|&name| name != "anon"));
    if names.len() == 1 && (any_repeat || zips > 2) {
        return Vec::new();
    }

    let mut students = BTreeMap::new();
    for ((entry, best), readings) in std::mem::take(entries).into_iter().zip(best).zip(&all) {
        let Some(reading) = best.filter(|reading| !doubtful.contains(&reading.user)) else {
            entries.push(entry);
            continue;
        };
        let Reading { name, user, attachment, file, prefix, late } = reading;
        let student = students.entry(user).or_insert_with(|| Student {
            name: name.clone(),
            origin: Origin::Canvas(if name == "anon" { String::new() } else { user.clone() }),
            feedback_name: Some(format!("{prefix}_feedback.html")),
            ..Student::named(&format!("{name}_{user}"))
        });
        if readings.len() > 1 {
            student.doubt = Some(format!("{} was taken to be from user {user}.", entry.name));
        }
        if *late {
            student.lateness = Lateness::Late;
        }
        student.uploads.push((Entry { name: file.clone(), ..entry }, attachment.parse().ok()));
    }
    students.into_values().collect()
}
