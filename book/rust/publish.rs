//! `build`: the book as a static site.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use mazewright_grader::course::Assignment;
use serde_json::{Value, json};

use crate::site::{self, EDITION};
use crate::weave::Weaver;
use crate::{files, playground, wasm};

const NO_WASM: &str = "\
The figures are still pictures, and the last chapter has no walker. To make them live, run
    rustup target add wasm32-unknown-unknown
and build again.";

/// Writes the site to `out`, with no solution of a withheld assignment in it.
/// If it is to be `live`, the figures and the walker are compiled for the web.
pub fn publish(out: &Path, withheld: &[Assignment], live: bool) -> Result<()> {
    let earlier = earlier_files(out)?;
    let mut site = site::render(Weaver::new(withheld)?)?;
    site.insert("playground.txt".into(), playground::crates(withheld).into());
    if live {
        site.extend(wasm::build(withheld)?);
    }
    let edition = json!({
        "playground": playground::ADDRESS,
        "wasm": live,
        "withheld": withheld,
        "files": Vec::from_iter(site.keys()),
    });
    site.insert(EDITION.into(), edition.to_string().into());

    // An earlier search index has another name, and may hold what is now withheld.
    for path in earlier.iter().filter(|&name| !site.contains_key(name)).map(|name| out.join(name)) {
        if path.exists() {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    // The list goes first, so that the next build can clear up after an interrupted one.
    files::write(out, &[(EDITION.into(), site[EDITION].clone())].into())?;
    files::write(out, &site)?;
    println!("The book is in {}.", out.display());
    if !live {
        println!("{NO_WASM}");
    }
    Ok(())
}

/// What an earlier build wrote to `out`. Refuses a folder that holds only other things.
fn earlier_files(out: &Path) -> Result<Vec<String>> {
    let listed = |bytes: Vec<u8>| {
        let mut edition: Value = serde_json::from_slice(&bytes).ok()?;
        serde_json::from_value::<Vec<String>>(edition.get_mut("files")?.take()).ok()
    };
    if let Some(mut names) = fs::read(out.join(EDITION)).ok().and_then(listed) {
        names
            .retain(|name| Path::new(name).components().all(|c| matches!(c, Component::Normal(_))));
        return Ok(names);
    }
    if out.exists() {
        let entries = fs::read_dir(out).with_context(|| format!("cannot use {}", out.display()))?;
        let mut names = entries.flatten().map(|entry| entry.file_name().display().to_string());
        ensure!(
            names.all(|name| name.starts_with('.')),
            "{} holds files that are not this book's: give --out a new or empty folder",
            out.display()
        );
    }
    Ok(Vec::new())
}
