//! Folders and zips, seen as one kind of tree. Nothing is ever unpacked under its own name.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

/// How deep folders may go.
pub const FOLDER_DEPTH: usize = 32;

/// The longest list of contents that a student's zip may have: some 100,000 files.
const LISTING_BYTES: u64 = 16 << 20;

pub type Zip = ZipArchive<BufReader<File>>;

/// A file or a folder.
#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub node: Node,
}

#[derive(Clone, Debug)]
pub enum Node {
    File(PathBuf),
    Folder(PathBuf),
    /// A file in a zip, by its index there.
    ZippedFile(usize),
    ZippedFolder(Vec<Entry>),
    /// Something that will not be read, and why.
    Refused(&'static str),
}

impl Entry {
    /// What the instructor named. Unlike anything in it, it may be a link.
    pub fn open(path: &Path) -> Result<(Self, Option<Zip>)> {
        let context = || format!("cannot read {} as a folder or a zip", path.display());
        let name = path.file_stem().unwrap_or_default().display().to_string();
        if path.is_dir() {
            return Ok((Self { name, node: Node::Folder(path.into()) }, None));
        }
        let zip = Zip::new(BufReader::new(File::open(path).with_context(context)?));
        let zip = zip.with_context(context)?;
        let node = Node::ZippedFolder(tree(&zip).with_context(context)?);
        Ok((Self { name, node }, Some(zip)))
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.node, Node::Folder(_) | Node::ZippedFolder(_))
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && self.has_ending(&[".zip"])
    }

    /// Is it an archive of a kind that we do not open?
    pub fn is_other_archive(&self) -> bool {
        !self.is_folder() && self.has_ending(&[".7z", ".rar", ".tar", ".tgz", ".gz", ".xz", ".bz2"])
    }

    pub fn has_ending(&self, endings: &[&str]) -> bool {
        endings.iter().any(|ending| self.name.to_lowercase().ends_with(ending))
    }

    /// Did an operating system or Git put it there?
    pub fn is_litter(&self) -> bool {
        let litter = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".gitignore"];
        litter.contains(&self.name.as_str()) || self.name.starts_with("._")
    }

    /// What is in it, in order of name. A file has nothing in it.
    pub fn children(&self) -> io::Result<Cow<'_, [Entry]>> {
        match &self.node {
            Node::ZippedFolder(children) => Ok(children.into()),
            Node::Folder(path) => {
                let children = fs::read_dir(path)?.map(|child| on_disk(child?));
                let mut children = children.collect::<io::Result<Vec<_>>>()?;
                children.sort_by(|a, b| a.name.cmp(&b.name));
                Ok(children.into())
            }
            _ => Ok(Cow::default()),
        }
    }

    /// Its bytes. `zip` is the one that it is in, if any.
    pub fn reader<'a>(&self, zip: Option<&'a mut Zip>) -> Result<Box<dyn Read + 'a>> {
        match (&self.node, zip) {
            (Node::File(path), _) => Ok(Box::new(File::open(path)?)),
            (Node::ZippedFile(index), Some(zip)) => Ok(Box::new(zip.by_index(*index)?)),
            _ => anyhow::bail!("it is not a file"),
        }
    }
}

fn on_disk(entry: fs::DirEntry) -> io::Result<Entry> {
    let node = match entry.file_type()? {
        kind if kind.is_dir() => Node::Folder(entry.path()),
        kind if kind.is_file() => Node::File(entry.path()),
        kind if kind.is_symlink() => Node::Refused(LINK),
        _ => Node::Refused("it is not an ordinary file"),
    };
    // Bytes that are not UTF-8 are spelled out, so that two names never become one.
    let mut name = String::new();
    for chunk in entry.file_name().as_encoded_bytes().utf8_chunks() {
        name += chunk.valid();
        name.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    Ok(Entry { name, node })
}

const LINK: &str = "it is a link";

/// Opens a zip that a student made, and lists it.
pub fn open_untrusted(file: File) -> Result<(Zip, Vec<Entry>)> {
    let mut rationed = Rationed { file: BufReader::new(&file), left: LISTING_BYTES };
    let trial = ZipArchive::new(&mut rationed).map(drop);
    ensure!(rationed.left > 0, "it lists too many files, or is not a zip");
    trial?;
    let zip = Zip::new(BufReader::new(file))?;
    let entries = tree(&zip)?;
    Ok((zip, entries))
}

/// A file that seems to end after so many bytes have been read from it.
struct Rationed<'a> {
    file: BufReader<&'a File>,
    left: u64,
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (&mut self.file).take(self.left).read(buffer)?;
        self.left -= length as u64;
        Ok(length)
    }
}

impl Seek for Rationed<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

/// The top level of a zip.
fn tree(zip: &Zip) -> Result<Vec<Entry>> {
    ensure!(!zip.has_duplicate_names(), "it holds two files under one name");
    let mut paths = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_data(index)?;
        // macOS writes names in UTF-8 without saying so.
        let path = str::from_utf8(file.name_raw()).map(Cow::from).or_else(|_| file.name())?;
        let node = if file.is_symlink() { Node::Refused(LINK) } else { Node::ZippedFile(index) };
        paths.push((path.replace('\\', "/"), node));
    }
    Ok(branch(paths.iter().map(|(path, node)| (path.as_str(), node)).collect(), 0))
}

fn branch(paths: Vec<(&str, &Node)>, depth: usize) -> Vec<Entry> {
    let (mut entries, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (path, node) in paths {
        let path = path.trim_start_matches("./");
        let node = match path.split_once('/') {
            _ if path.is_empty() => continue,
            None => node.clone(),
            Some((first, _)) if first.is_empty() || first == ".." || first.ends_with(':') => {
                Node::Refused("its path leads out of the archive")
            }
            Some(_) if depth > FOLDER_DEPTH => Node::Refused("it is too many folders deep"),
            Some((first, rest)) => {
                folders.entry(first).or_default().push((rest.trim_start_matches('/'), node));
                continue;
            }
        };
        entries.push(Entry { name: path.into(), node });
    }
    entries.extend(folders.into_iter().map(|(name, paths)| Entry {
        name: name.into(),
        node: Node::ZippedFolder(branch(paths, depth + 1)),
    }));
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    entries
}
