//! Who is in a download, and which of its files are whose.

mod canvas;
mod export;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::archive::{Entry, Node, Zip};
use super::late::Lateness;
use super::{digest, join};
use crate::course::Assignment;

/// A download, sorted out.
pub struct Roster {
    /// In order of id.
    pub students: Vec<Student>,
    /// The names of things that belong to nobody.
    pub strays: Vec<String>,
    pub zip: Option<Zip>,
}

#[derive(Clone, Debug, Default)]
pub struct Student {
    /// No other student has it.
    pub id: String,
    pub name: String,
    pub origin: Origin,
    pub lateness: Lateness,
    /// A form of the id that any system takes as a file's name.
    pub folder: String,
    /// What the LMS needs their feedback to be called, if it has a rule.
    pub feedback_name: Option<String>,
    /// What they sent, each with a number that is higher for a later upload.
    pub uploads: Vec<(Entry, Option<u64>)>,
    /// Why we cannot be sure who this is.
    pub doubt: Option<String>,
}

/// How the LMS knows a student.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Origin {
    /// By nothing but the name of a folder or zip.
    #[default]
    Plain,
    /// By user id.
    Canvas(String),
    /// By the id of a participant or a team.
    Moodle(String),
    /// By student number and email address.
    Gradescope(Vec<String>),
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        let (root, mut zip) = Entry::open(path)?;
        let (mut entries, beside) = unwrap(root)?;
        ensure!(
            !entries.iter().any(|entry| entry.name == "Cargo.toml" || entry.name == "src"),
            "{} is one project, not a class. Put it in a folder with the others, and name that",
            path.display()
        );
        let mut students = export::take(&mut entries, zip.as_mut())?;
        students.extend(take_moodle(&mut entries));
        let mut from_canvas = canvas::take(&mut entries);
        let (plain, strays): (Vec<_>, Vec<_>) = entries.into_iter().partition(could_be_a_hand_in);
        for student in from_canvas.iter_mut().filter(|_| !plain.is_empty()) {
            student.doubt =
                Some("This is named as Canvas would, but other hand-ins are not.".into());
        }
        students.extend(from_canvas.into_iter().chain(plain.into_iter().map(plain_student)));
        ensure!(
            !students.is_empty(),
            "{} holds no submissions. It should hold a folder or zip for each student, \
             or be the download from Canvas, Moodle or Gradescope",
            path.display()
        );
        tell_apart(&mut students)?;
        let strays = beside.into_iter().chain(strays).map(|entry| entry.name).collect();
        Ok(Self { students, strays, zip })
    }

    /// The student that a person means: by id, or else by a name or number that only one has.
    pub fn find(&self, wanted: &str) -> Result<Option<&Student>> {
        if let Ok(index) = self.students.binary_search_by(|student| student.id.as_str().cmp(wanted))
        {
            return Ok(Some(&self.students[index]));
        }
        let wanted_lower = wanted.to_lowercase();
        let is_meant = |student: &&Student| {
            student.names().any(|name| name.to_lowercase() == wanted_lower)
                || matches!(student.origin, Origin::Canvas(_))
                    && student.name == canvas::name(wanted)
        };
        match self.students.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [student] => Ok(Some(student)),
            ref several => {
                bail!("`{wanted}` could be {}", join(several.iter().map(|s| &s.id), " or "))
            }
        }
    }
}

impl Student {
    /// Someone who is known only by this name.
    pub fn named(name: &str) -> Self {
        let name = name.trim(); // A spreadsheet's cells are read without their outer spaces.
        Self { id: name.into(), name: name.into(), folder: file_name(name), ..Self::default() }
    }

    /// All that they go by.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let numbers = match &self.origin {
            Origin::Plain => &[],
            Origin::Canvas(number) | Origin::Moodle(number) => std::slice::from_ref(number),
            Origin::Gradescope(keys) => &keys[..],
        };
        [&self.id, &self.name].into_iter().chain(numbers)
    }
}

/// The top level of a download, less any folders that only wrap the whole class; and what was
/// beside those folders.
fn unwrap(root: Entry) -> Result<(Vec<Entry>, Vec<Entry>)> {
    let inside = |entry: Entry| -> Result<Vec<Entry>> {
        let children = match entry.node {
            Node::ZippedFolder(children) => children,
            _ => entry.children()?.into_owned(),
        };
        Ok(children.into_iter().filter(|child| !child.is_litter()).collect())
    };
    let (mut entries, mut beside) = (inside(root)?, Vec::new());
    while !entries.iter().any(|entry| entry.name == export::METADATA) {
        let mut hand_ins = (0..entries.len()).filter(|&index| could_be_a_hand_in(&entries[index]));
        match (hand_ins.next(), hand_ins.next()) {
            (Some(only), None) if wraps_a_class(&entries[only])? => {
                let within = inside(entries.remove(only))?;
                beside.extend(std::mem::replace(&mut entries, within));
            }
            _ => break,
        }
    }
    Ok((entries, beside))
}

fn wraps_a_class(folder: &Entry) -> Result<bool> {
    let parts_of_a_project = ["Cargo.toml", "src", "exercises", "objects"];
    let children = folder.children()?;
    let could_be_students: Vec<_> = (children.iter())
        .filter(|child| !child.is_litter() && (child.is_folder() || child.is_zip()))
        .collect();
    let is_from_an_lms = |child: &Entry| {
        child.name == export::METADATA || moodle(&child.name).is_some() || canvas::fits(child)
    };
    let is_a_project = children.iter().any(|child| parts_of_a_project.contains(&&*child.name));
    let is_an_assignment = |child: &&Entry| Assignment::ALL.iter().any(|a| a.name() == child.name);
    Ok(match could_be_students[..] {
        _ if moodle(&folder.name).is_some() => false,
        _ if children.iter().any(is_from_an_lms) => true,
        _ if is_a_project => false,
        [only] => folder.name.to_lowercase().contains("submissions") || wraps_a_class(only)?,
        // A student may be called Walker, but a whole class is not.
        _ => !could_be_students.iter().all(is_an_assignment),
    })
}

fn could_be_a_hand_in(entry: &Entry) -> bool {
    match entry.node {
        Node::Refused(_) => !entry.name.contains('/'),
        _ => entry.is_folder() || entry.is_other_archive() || entry.has_ending(&[".zip", ".rs"]),
    }
}

fn plain_student(entry: Entry) -> Student {
    let name = &entry.name[..entry.name.len() - if entry.is_zip() { ".zip".len() } else { 0 }];
    Student { uploads: vec![(entry.clone(), None)], ..Student::named(name) }
}

/// Splits `Jo Doe_17_assignsubmission_file_solve.rs` into name, number and file.
fn moodle(entry: &str) -> Option<(&str, &str, &str)> {
    let (who, what) = entry.split_once("_assignsubmission_")?;
    let (name, number) = who.rsplit_once('_').filter(|(_, number)| is_number(number))?;
    Some((name, number, what.split_once('_').map_or("", |(_plugin, file)| file)))
}

fn take_moodle(entries: &mut Vec<Entry>) -> Vec<Student> {
    let mut students = BTreeMap::new();
    for entry in entries.extract_if(.., |entry| moodle(&entry.name).is_some()) {
        let Some((name, number, file)) = moodle(&entry.name) else { continue };
        let id = format!("{name}_{number}");
        let student = students.entry(id.clone()).or_insert_with(|| Student {
            name: name.into(),
            origin: Origin::Moodle(number.into()),
            feedback_name: Some(format!("{id}_assignsubmission_file_/feedback.html")),
            ..Student::named(&id)
        });
        student.uploads.push((Entry { name: file.into(), node: entry.node }, None));
    }
    students.into_values().collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Gives each student an id and a folder of their own, even where letter case does not count.
fn tell_apart(students: &mut [Student]) -> Result<()> {
    let mut namesakes = BTreeMap::<_, Vec<_>>::new();
    for student in students.iter_mut() {
        namesakes.entry(student.id.to_lowercase()).or_default().push(student);
    }
    for student in namesakes.into_values().filter(|group| group.len() > 1).flatten() {
        student.doubt = Some("Another hand-in has the same name. Each is graded apart.".into());
        match &student.uploads[..] {
            [(entry, _), ..] if student.origin == Origin::Plain => student.id = entry.name.clone(),
            [(entry, _), ..] => student.id += &format!(" ({})", entry.name),
            [] => {}
        }
        student.folder = format!("{}-{}", file_name(&student.id), &digest(&student.id)[..8]);
    }
    students.sort_by(|a, b| a.id.cmp(&b.id));
    match students.windows(2).find(|pair| pair[0].id == pair[1].id) {
        Some(pair) => bail!("two hand-ins are both called `{}`. Rename one", pair[0].id),
        None => Ok(()),
    }
}

/// The id itself if every system allows it, and otherwise something like it.
fn file_name(id: &str) -> String {
    let allowed = |c: char| c.is_alphanumeric() || " -_.,@+'()".contains(c);
    let safe: String = id.chars().take(50).map(|c| if allowed(c) { c } else { '_' }).collect();
    let safe = safe.trim_matches(['.', ' ']);
    let stem = safe.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = ["aux", "con", "nul", "prn", "com", "lpt", ""]
        .contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()))
        && !is_number(&stem);
    if safe == id && !is_device { id.into() } else { format!("{}-{safe}", &digest(id)[..8]) }
}
