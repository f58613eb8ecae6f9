//! CSV files, as spreadsheets and gradebooks write them.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use csv::{ReaderBuilder, Terminator, WriterBuilder};
use mazewright::files::decode;

/// A file's cells, and enough of its manner to write it back.
#[derive(Clone)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    /// The index of the row of headings. Those above it are titles.
    pub header: usize,
    delimiter: u8,
    has_mark: bool,
    terminator: Terminator,
}

impl Table {
    /// A table of ours.
    pub fn new(rows: Vec<Vec<String>>) -> Self {
        Self {
            rows,
            header: 0,
            delimiter: b',',
            has_mark: false,
            terminator: Terminator::Any(b'\n'),
        }
    }

    /// With a byte order mark if it needs one, so that Excel reads and saves it as UTF-8.
    pub fn for_editing(self) -> Self {
        Self { has_mark: !self.rows.iter().flatten().all(|cell| cell.is_ascii()), ..self }
    }

    /// Reads a table whose header has at least three headings.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = decode(&bytes);
        ensure!(
            str::from_utf8(&bytes).is_ok() || !text.contains('\u{FFFD}'),
            "{} is not UTF-8. Save it as \"CSV UTF-8\"",
            path.display()
        );
        let split = |delimiter| {
            let mut reader = ReaderBuilder::new();
            reader.has_headers(false).flexible(true).delimiter(delimiter);
            let rows = reader.from_reader(text.as_bytes()).into_deserialize();
            let rows: Vec<Vec<String>> = rows.collect::<Result<_, _>>().ok()?;
            let is_header =
                |row: &Vec<String>| row.iter().filter(|c| !c.trim().is_empty()).count() > 2;
            Some(Self {
                header: rows.iter().position(is_header)?,
                rows,
                delimiter,
                has_mark: !bytes.starts_with(text.as_bytes()),
                terminator: if text.contains("\r\n") {
                    Terminator::CRLF
                } else {
                    Terminator::Any(b'\n')
                },
            })
        };
        let tables = [b',', b';', b'\t'].into_iter().filter_map(split);
        let best = tables.min_by_key(|table| (table.header, Reverse(table.headings().len())));
        best.ok_or_else(|| anyhow!("{} has no row of headings", path.display()))
    }

    pub fn headings(&self) -> &[String] {
        &self.rows[self.header]
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        self.headings().iter().position(|cell| cell.trim().eq_ignore_ascii_case(heading.trim()))
    }

    /// The indices of the rows below the header.
    pub fn body(&self) -> std::ops::Range<usize> {
        self.header + 1..self.rows.len()
    }

    /// A cell, trimmed. One that is past the end of its row is blank.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, row: usize, column: usize, text: String) {
        let row = &mut self.rows[row];
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = WriterBuilder::new();
        writer.flexible(true).delimiter(self.delimiter).terminator(self.terminator);
        let mut writer = writer.from_writer(Vec::from(if self.has_mark { "\u{FEFF}" } else { "" }));
        self.rows.iter().try_for_each(|row| writer.write_record(row))?;
        Ok(writer.into_inner()?)
    }
}

/// Text that no spreadsheet takes for a formula, even one that splits lines at semicolons.
pub fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    super::join(text.replace(char::is_control, "\u{FFFD}").split(';').map(guard), ";")
}

/// A number that is not negative, with a decimal point or comma. `1,000` could be either.
pub fn read_number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let grouping = if text[whole.len()..].starts_with(',') { '.' } else { ',' };
    let is_unclear = fraction.len() == 3 && grouping == '.' && !whole.contains('.');
    let number: f64 = format!("{}.{fraction}", whole.replace(grouping, "")).parse().ok()?;
    (number >= 0.0 && number.is_finite() && !is_unclear).then_some(number)
}
