//! Gradescope's export: a folder for each submission, and a YAML file that says whose it is.

use std::collections::BTreeMap;
use std::io::Read;
use std::str::Chars;

use anyhow::{Context, Result, bail};
use mazewright::files::decode;
use serde_json::{Map, Value};
use yaml_rust2::parser::{Event, Parser};

use super::{Origin, Student};
use crate::class::archive::{Entry, Zip};
use crate::class::late::{Lateness, instant};

pub const METADATA: &str = "submission_metadata.yml";

/// Takes the entries that the metadata names. Each member of a team is a student, and so is
/// anyone whose folder is missing.
pub fn take(entries: &mut Vec<Entry>, zip: Option<&mut Zip>) -> Result<Vec<Student>> {
    let Some(index) = entries.iter().position(|entry| entry.name == METADATA) else {
        return Ok(Vec::new());
    };
    let metadata = read(&entries.remove(index), zip).context(format!("cannot read {METADATA}"))?;
    let mut students = Vec::new();
    let named = entries.extract_if(.., |entry| metadata.get(&entry.name).is_some());
    let folders = BTreeMap::from_iter(named.map(|entry| (entry.name.clone(), entry)));
    for (submission, about) in metadata.as_object().into_iter().flatten() {
        let made = about["created_at"].as_str().and_then(instant);
        let members = about["submitters"].as_array().filter(|members| !members.is_empty());
        for member in members.map_or(&[Value::Null][..], Vec::as_slice) {
            let [email, sid, name] = ["email", "sid", "name"].map(|key| member[key].as_str());
            let id = email.or(sid).or(name).unwrap_or(submission);
            let keys = [email, sid].into_iter().flatten().map(String::from).collect();
            students.push(Student {
                name: name.unwrap_or(id).into(),
                origin: Origin::Gradescope(keys),
                lateness: made.map_or(Lateness::Unknown, Lateness::At),
                uploads: Vec::from_iter(folders.get(submission).map(|entry| (entry.clone(), None))),
                ..Student::named(id)
            });
        }
    }
    Ok(students)
}

fn read(entry: &Entry, zip: Option<&mut Zip>) -> Result<Value> {
    let mut bytes = Vec::new();
    entry.reader(zip)?.read_to_end(&mut bytes)?;
    let text = decode(&bytes);
    Ok(next(&mut Parser::new_from_str(&text))?.unwrap_or_default())
}

/// The next value, or `None` at the end of a list or map. Only the keys that we use are kept,
/// for the file also holds the results of every attempt that anyone made.
fn next(parser: &mut Parser<Chars>) -> Result<Option<Value>> {
    const USED: [&str; 5] = ["submitters", "created_at", "name", "sid", "email"];
    Ok(Some(match parser.next_token()?.0 {
        Event::StreamStart | Event::DocumentStart => return next(parser),
        Event::SequenceEnd | Event::MappingEnd | Event::StreamEnd => return Ok(None),
        Event::Scalar(text, ..) if !["", "~", "null"].contains(&text.as_str()) => text.into(),
        Event::SequenceStart(..) => {
            std::iter::from_fn(|| next(parser).transpose()).collect::<Result<_>>()?
        }
        Event::MappingStart(..) => {
            let mut map = Map::new();
            while let Some(key) = next(parser)? {
                let key = key.as_str().unwrap_or_default().trim_start_matches(':');
                let Some(value) = next(parser)? else { bail!("`{key}` has no value") };
                if USED.contains(&key) || key.starts_with("submission_") {
                    map.insert(key.into(), value);
                }
            }
            map.into()
        }
        _ => Value::Null,
    }))
}
