//! `adjustments.csv`: a person's word, which wins. It is made once, and then only ever read.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::hand_in::Choices;
use super::roster::{Roster, Student};
use super::rules::Rules;
use super::table::{Table, as_text, read_number};
use super::{join, number};
use crate::course::{self, EXERCISES};

const HEADINGS: [&str; 4] = ["student", "item", "value", "reason"];

/// What a row is about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    /// The path of the file to use for the exercise with this id.
    File(&'static str),
    /// Grade what could be read.
    Accept,
    /// The points for the exercise with this id.
    Exercise(&'static str),
    Manual(String),
    DaysLate,
    Extension,
    Total,
    Excused,
}

const WORDS: [(&str, Item); 5] = [
    ("total", Item::Total),
    ("excused", Item::Excused),
    ("extension", Item::Extension),
    ("days late", Item::DaysLate),
    ("accept", Item::Accept),
];

#[derive(Clone, Debug)]
pub struct Adjustment {
    /// The item and the value, as they were typed.
    pub item: String,
    pub value: String,
    pub number: f64,
    pub reason: String,
}

/// All that a person has said of one student.
pub type Adjustments = BTreeMap<Item, Adjustment>;

impl Item {
    pub fn parse(text: &str, rules: &Rules) -> Option<Self> {
        let text = text.to_lowercase();
        let word = WORDS.into_iter().find(|(word, _)| *word == text.replace(['_', '-'], " "));
        let file = || EXERCISES.iter().find(|exercise| exercise.file_name() == text);
        let manual = || rules.manual.keys().find(|name| name.to_lowercase() == text);
        (word.map(|(_, item)| item))
            .or_else(|| Some(Self::Exercise(course::find(&text).ok()?.id)))
            .or_else(|| Some(Self::File(file()?.id)))
            .or_else(|| Some(Self::Manual(manual()?.clone())))
    }

    /// The number that a value stands for.
    fn read(&self, value: &str, rules: &Rules) -> Result<f64> {
        let most = match self {
            Self::File(_) => return Ok(0.0),
            Self::Accept | Self::Excused => {
                let is_yes =
                    ["", "yes", "y", "true", "ex", "x", "1"].contains(&&*value.to_lowercase());
                ensure!(is_yes, "the value must be blank or `yes`. To undo it, delete the row");
                return Ok(0.0);
            }
            Self::Extension if value.is_empty() => return Ok(f64::INFINITY),
            Self::Extension | Self::DaysLate => f64::INFINITY,
            Self::Exercise(id) => {
                let exercise = course::find(id)?;
                ensure!(rules.exercises().contains(&exercise), "{id} is not being graded");
                rules.worth(exercise)
            }
            Self::Manual(name) => rules.manual[name],
            Self::Total => rules.max_score(),
        };
        let found = read_number(value);
        let found = found.with_context(|| format!("`{value}` is not a number such as 2 or 7.5"))?;
        ensure!(found <= most, "{value} is more than the {} on offer", number(most));
        Ok(found)
    }
}

pub fn choices(adjustments: &Adjustments) -> Choices {
    let choice = |(item, adjustment): (&Item, &Adjustment)| match item {
        Item::File(id) => Some((*id, adjustment.value.replace('\\', "/"))),
        _ => None,
    };
    adjustments.iter().filter_map(choice).collect()
}

/// A file to start from, with a blank row for each mark that a person must give.
pub fn blank(students: &[Student], rules: &Rules) -> Table {
    let rows = students.iter().flat_map(|student| {
        rules.manual.keys().map(|item| [&student.id, item, "", ""].map(as_text).to_vec())
    });
    Table::new([HEADINGS.map(String::from).to_vec()].into_iter().chain(rows).collect())
        .for_editing()
}

/// Each student's adjustments, by id. Someone who handed nothing in goes by the name typed.
pub fn read(path: &Path, roster: &Roster, rules: &Rules) -> Result<BTreeMap<String, Adjustments>> {
    let table = Table::read(path)?;
    let [Some(student), Some(item), Some(value), Some(reason)] = HEADINGS.map(|h| table.column(h))
    else {
        bail!("{} must have the headings {}", path.display(), HEADINGS.join(", "));
    };
    let guarded: BTreeMap<_, _> = roster.students.iter().map(|s| (as_text(&s.id), s)).collect();
    let mut all = BTreeMap::<String, Adjustments>::new();
    let mut add = |row: usize| {
        let [who, item, value, reason] = [student, item, value, reason].map(|c| table.cell(row, c));
        if [who, item, value].iter().all(|cell| cell.is_empty()) {
            return Ok(());
        }
        // An unquoted `7,5` would otherwise be a mark of 7, with `5` for a reason.
        let spills =
            (table.headings().len()..table.rows[row].len()).any(|c| !table.cell(row, c).is_empty());
        let is_fraction = reason.parse::<u32>().is_ok();
        ensure!(
            !spills && !is_fraction,
            "it has too many cells. Put quotes around a cell that has a comma in it"
        );
        let known = WORDS.iter().map(|word| word.0).chain(rules.manual.keys().map(String::as_str));
        let what = Item::parse(item, rules).with_context(|| {
            let known = join(known, ", ");
            format!(
                "there is no item `{item}`. Use an exercise's id, a file's name, or one of {known}"
            )
        })?;
        if value.is_empty() && matches!(what, Item::Manual(_)) {
            return Ok(());
        }
        let number = what.read(value, rules)?;
        ensure!(!reason.is_empty() || matches!(what, Item::Manual(_)), "it needs a reason");
        let found = guarded.get(who).map_or_else(|| roster.find(who), |found| Ok(Some(*found)))?;
        let needs_no_work = matches!(what, Item::Total | Item::Excused | Item::Extension);
        ensure!(
            found.is_some() || needs_no_work && !who.is_empty(),
            "nobody in the download is called `{who}`. Use the first column of grades.csv"
        );
        let [item, value, reason] = [item, value, reason].map(String::from);
        let theirs = all.entry(found.map_or(who, |student| &student.id).into()).or_default();
        match theirs.insert(what, Adjustment { item, value, number, reason }) {
            Some(earlier) => bail!("{who} already has a row for `{}`", earlier.item),
            None => Ok(()),
        }
    };
    for row in table.body() {
        add(row).with_context(|| {
            format!("{}, row {} ({})", path.display(), row + 1, table.rows[row].join(","))
        })?;
    }
    Ok(all)
}
