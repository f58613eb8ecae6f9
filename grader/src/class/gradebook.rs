//! Fills in one column of the instructor's own export from Canvas or Moodle.

mod rows;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::mark::{Mark, Status};
use super::pages::Notice;
use super::roster::Student;
use super::table::{Table, read_number};
use super::{join, number, say};
use crate::course::Assignment;
use rows::Rows;

#[derive(clap::Args)]
pub struct Options {
    /// Your Canvas gradebook export or Moodle grading worksheet. A copy is filled in
    #[arg(long, value_name = "CSV")]
    gradebook: Option<PathBuf>,
    /// The heading of its column to fill [default: the one named after the assignment]
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// Also replace grades in that column that someone else entered
    #[arg(long, requires = "gradebook")]
    overwrite: bool,
}

pub struct Gradebook {
    table: Table,
    rows: Rows,
    column: usize,
    /// The column's maximum, as it is written.
    most: String,
    overwrite: bool,
}

impl Gradebook {
    pub fn read(options: &Options, assignments: &[Assignment]) -> Result<Option<Self>> {
        let Some(path) = &options.gradebook else { return Ok(None) };
        let (table, wanted) = (Table::read(path)?, options.column.as_deref());
        let context = || format!("cannot fill in {}", path.display());
        let rows = Rows::new(&table).with_context(context)?;
        let found = if rows.is_canvas {
            canvas_column(&table, wanted, assignments)
        } else {
            moodle_column(&table, wanted)
        };
        let (column, most) = found.with_context(context)?;
        say(format!("Filling in `{}`, out of {most}.", table.headings()[column]))?;
        Ok(Some(Self { table, rows, column, most, overwrite: options.overwrite }))
    }

    /// `entered` is what earlier runs put in for each student, and so may be replaced.
    pub fn fill(
        self,
        class: &[(&Student, Mark)],
        entered: &mut BTreeMap<String, BTreeSet<String>>,
        notices: &mut Vec<Notice>,
    ) -> Table {
        let Self { mut table, rows, column, most, overwrite } = self;
        let [mut unmatched, mut idle, mut kept, mut replaced, mut waiting] =
            [const { Vec::new() }; 5];
        let mut claims = BTreeMap::<usize, Vec<&Mark>>::new();
        for (student, mark) in class {
            let found = rows.of(student, &table);
            unmatched.extend(found.is_empty().then(|| student.id.clone()));
            found.into_iter().for_each(|row| claims.entry(row).or_default().push(mark));
        }

        let has_comma = most.rfind(',') > most.rfind('.');
        let most = read_number(&most).unwrap_or_default();
        for &row in &rows.people {
            let (who, old) = (rows.label(row, &table), table.cell(row, column).to_string());
            let mark = match claims.get(&row).map_or(&[][..], Vec::as_slice) {
                [mark] => mark,
                [] => {
                    idle.push(who);
                    continue;
                }
                several => {
                    unmatched.push(format!(
                        "{} all fit {who}",
                        join(several.iter().map(|m| &m.student), ", ")
                    ));
                    continue;
                }
            };
            let new = match mark.score {
                Some(score) => number(
                    (score * most / mark.max_score.max(0.01)).min((most * 100.0).floor() / 100.0),
                ),
                None if mark.status == Status::Excused && rows.is_canvas => "EX".into(),
                None => {
                    waiting.push(format!("{who}: {}", mark.status.word()));
                    continue;
                }
            };
            let ours = entered.entry(mark.student.clone()).or_default();
            let plain_old = read_number(&old).map_or(old.clone(), number);
            let is_anothers = !["", "-", &new].contains(&&*plain_old) && !ours.contains(&plain_old);
            if is_anothers && !overwrite && !mark.is_overridden {
                kept.push(format!("{who}: has {old}, and would get {new}"));
                continue;
            }
            replaced.extend(is_anothers.then(|| format!("{who}: {old} → {new}")));
            if plain_old != new {
                table.set(row, column, if has_comma { new.replace('.', ",") } else { new.clone() });
            }
            ours.insert(new);
        }
        notices.extend([
            Notice::new(
                "Not entered: students with no row of their own in the gradebook",
                unmatched,
            ),
            Notice::new(
                "Not entered: the gradebook has someone else's grade (--overwrite replaces it)",
                kept,
            ),
            Notice::new("Not entered: no grade to give", waiting),
            Notice::new("Replaced in the gradebook", replaced),
            Notice::new("Gradebook rows with no submission, left as they were", idle),
        ]);
        table
    }
}

/// The assignment's column, and its `Points Possible`.
fn canvas_column(
    table: &Table,
    wanted: Option<&str>,
    assignments: &[Assignment],
) -> Result<(usize, String)> {
    let points =
        table.body().find(|&row| table.cell(row, 0).eq_ignore_ascii_case("Points Possible"));
    let points = points.context("it has no `Points Possible` row to scale the grades to")?;
    let heading = |column: usize| table.cell(table.header, column);
    let title =
        |column| heading(column).rsplit_once(" (").map_or(heading(column), |h| h.0).to_lowercase();
    let names = |column, assignment: &Assignment| {
        let is_its_name = |word: &str| word.trim_end_matches('s') == assignment.name();
        title(column).split(|c: char| !c.is_alphabetic()).any(is_its_name)
    };
    let all: Vec<_> = (0..table.headings().len())
        .filter(|&column| read_number(table.cell(points, column)).is_some())
        .collect();
    ensure!(!all.is_empty(), "no column has a number under `Points Possible`");
    let is_meant = |&column: &usize| match wanted {
        Some(wanted) => {
            table.column(wanted) == Some(column) || title(column) == wanted.to_lowercase()
        }
        None if Assignment::ALL.iter().any(|a| names(column, a)) => {
            Assignment::ALL.iter().all(|a| names(column, a) == assignments.contains(a))
        }
        None => all.len() == 1,
    };
    let [column] = all.iter().copied().filter(is_meant).collect::<Vec<_>>()[..] else {
        let choices = all.iter().map(|&column| format!("\n  --column \"{}\"", heading(column)));
        bail!("say which column is the assignment's, by adding one of:{}", join(choices, ""));
    };
    let most = table.cell(points, column);
    ensure!(read_number(most) > Some(0.0), "`{}` is worth no points", heading(column));
    Ok((column, most.into()))
}

/// The `Grade` column, and the `Maximum grade`. In other languages, the maximum is the last
/// column that has one number all the way down, and the grade comes just before it.
fn moodle_column(table: &Table, wanted: Option<&str>) -> Result<(usize, String)> {
    let rows: Vec<_> = table.body().filter(|&row| !table.cell(row, 0).is_empty()).collect();
    let is_maximum = |&column: &usize| {
        let first = table.cell(rows[0], column);
        read_number(first) > Some(0.0) && rows.iter().all(|&row| table.cell(row, column) == first)
    };
    let maximum = match table.column("Maximum grade") {
        None if table.column("Grade").is_none() => (2..table.headings().len()).rfind(is_maximum),
        named => named.filter(is_maximum),
    };
    let maximum =
        maximum.context("it has no `Maximum grade`. The assignment must be graded in points")?;
    let column = match wanted {
        Some(wanted) => {
            table.column(wanted).with_context(|| format!("it has no column `{wanted}`"))?
        }
        None => table.column("Grade").unwrap_or(maximum - 1),
    };
    Ok((column, table.cell(rows[0], maximum).into()))
}
