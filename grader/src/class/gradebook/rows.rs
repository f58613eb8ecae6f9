//! Which rows of a gradebook are a student's. In any doubt, none is.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use crate::class::roster::{Origin, Student};
use crate::class::table::Table;

type Index = BTreeMap<String, BTreeSet<usize>>;

#[derive(Default)]
pub struct Rows {
    pub is_canvas: bool,
    /// The rows that stand for someone.
    pub people: Vec<usize>,
    /// By the id of a Canvas user or a Moodle participant.
    by_number: Index,
    /// By login, student number or email address, in lower case.
    by_key: Index,
    /// By the words of their name, in any order.
    by_name: Index,
    /// By the name of a Moodle group.
    by_group: Index,
}

impl Rows {
    pub fn new(table: &Table) -> Result<Self> {
        // In some languages Moodle has an `ID` too, but as its first column.
        let id = table.column("ID").filter(|&column| column > 0);
        let mut rows = Self { is_canvas: id.is_some(), ..Self::default() };
        let keys =
            ["SIS User ID", "SIS Login ID", "ID number", "Username"].map(|h| table.column(h));
        let groups = ["Group", "Gruppe", "Groupe", "Grupo"].map(|heading| table.column(heading));
        for row in table.body() {
            let cell = |column| table.cell(row, column);
            // Moodle's first column is `Participant 17`, in the instructor's language.
            let word = cell(0).trim_end_matches(|c: char| c.is_ascii_digit());
            let number = id.map_or(if word.is_empty() { "" } else { &cell(0)[word.len()..] }, cell);
            if number.is_empty() {
                continue;
            }
            rows.people.push(row);
            let file = |index: &mut Index, key: String| {
                index.entry(key).or_default().insert(row);
                index.remove("");
            };
            file(&mut rows.by_number, number.into());
            file(&mut rows.by_name, words(cell(usize::from(id.is_none()))));
            let emails = (0..table.headings().len()).filter(|&column| cell(column).contains('@'));
            for column in keys.into_iter().flatten().chain(emails) {
                file(&mut rows.by_key, cell(column).to_lowercase());
            }
            for column in groups.into_iter().flatten() {
                file(&mut rows.by_group, letters(cell(column)));
            }
        }
        ensure!(
            !rows.people.is_empty(),
            "it is neither a Canvas gradebook, with an `ID` column, nor a Moodle grading worksheet"
        );
        Ok(rows)
    }

    /// One row, or several for a Moodle team.
    pub fn of(&self, student: &Student, table: &Table) -> Vec<usize> {
        let look = |index: &Index, key: &str| index.get(key).cloned().unwrap_or_default();
        let name = letters(&student.name);
        let mut found = BTreeSet::new();
        match &student.origin {
            Origin::Canvas(number) if self.is_canvas => {
                found = look(&self.by_number, number);
                found.retain(|&row| student.doubt.is_none() || letters(table.cell(row, 0)) == name);
            }
            Origin::Moodle(number) if !self.is_canvas => {
                // A team's number may be some participant's too, so the name must agree. Sites put
                // prefixes before names, and in blind marking a participant has only the number.
                found = look(&self.by_number, number);
                found.retain(|&row| {
                    let full = letters(table.cell(row, 1));
                    !full.is_empty() && name.ends_with(&full)
                        || words(table.cell(row, 1)) == words(&student.name)
                        || letters(table.cell(row, 0)) == format!("{name}{number}")
                });
                if found.is_empty() {
                    return look(&self.by_group, &name).into_iter().collect();
                }
            }
            Origin::Gradescope(keys) => {
                found.extend(keys.iter().flat_map(|key| look(&self.by_key, &key.to_lowercase())));
            }
            Origin::Plain => {
                found = look(&self.by_key, &student.name.to_lowercase());
                found.extend(look(&self.by_name, &words(&student.name)));
                if self.is_canvas {
                    found.extend(look(&self.by_number, &student.name));
                }
            }
            Origin::Canvas(_) | Origin::Moodle(_) => {}
        }
        if found.len() == 1 { found.into_iter().collect() } else { Vec::new() }
    }

    /// Who a row is, for a message.
    pub fn label(&self, row: usize, table: &Table) -> String {
        let (name, id) = if self.is_canvas { (0, table.column("ID").unwrap_or(1)) } else { (1, 0) };
        format!("{} ({})", table.cell(row, name), table.cell(row, id))
    }
}

fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

fn words(name: &str) -> String {
    let mut words: Vec<_> = name.split([' ', ',', '_']).map(letters).collect();
    words.sort();
    words.join(" ").trim().into()
}
