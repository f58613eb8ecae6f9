//! Sets of files in memory, and the cache where finished work is kept.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The contents of some files, by path, with `/` between a path's parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// This crate's own files, as `build.rs` found them.
pub static BOOK: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/book.rs"));

/// Those of this crate's files whose paths begin with `prefix`, which is taken off.
pub fn embedded(prefix: &str) -> Files {
    let within =
        |&(path, bytes): &(&str, &[u8])| Some((path.strip_prefix(prefix)?.into(), bytes.into()));
    BOOK.iter().filter_map(within).collect()
}

/// Everything in a folder and below it.
pub fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().display().to_string());
        if path.is_dir() {
            files.extend(
                read(&path)?.into_iter().map(|(rest, bytes)| (format!("{name}/{rest}"), bytes)),
            );
        } else {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(files)
}

/// Writes files into a folder.
pub fn write(folder: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder));
        let written = written.and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))
    })
}

/// The book's part of the user's cache.
pub fn cache() -> Result<PathBuf> {
    let folder = mazewright_grader::cache_folder()?.join("book");
    let context = || format!("cannot write to {}: set MAZEWRIGHT_CACHE", folder.display());
    fs::create_dir_all(&folder).with_context(context)?;
    Ok(folder)
}

/// A name, in the cache, for whatever is made from `inputs`.
pub fn key(inputs: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    (env!("CARGO_PKG_VERSION"), inputs).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
