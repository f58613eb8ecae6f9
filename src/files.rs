//! Reading and writing whole files.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::path::Path;

/// Turns a file's bytes into text, from UTF-8 or from whatever its byte order mark says.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// What to call a path in a message.
pub fn name(path: &Path) -> String {
    if path == "-" { "<stdin>".into() } else { path.display().to_string() }
}

/// Reads a text file of at most so many megabytes. The path `-` is standard input.
pub fn read(path: &Path, megabytes: u64) -> Result<String, String> {
    let refuse = |cause: String| format!("cannot read {}: {cause}", name(path));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(|error| refuse(error.to_string()))?)
    };
    let (mut bytes, most) = (Vec::new(), megabytes << 20);
    source.take(most + 1).read_to_end(&mut bytes).map_err(|error| refuse(error.to_string()))?;
    if bytes.len() as u64 > most {
        return Err(refuse(format!("it is larger than {megabytes} MB")));
    }
    Ok(decode(&bytes))
}

/// Writes a file whole or not at all. One that is replaced keeps its permissions.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let written = match path.metadata() {
        Ok(old) if !old.is_file() => fs::write(path, contents), // A device or a pipe.
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        old => replace(path, contents.as_ref(), old.ok().map(|old| old.permissions())),
    };
    written.map_err(|e| io::Error::new(e.kind(), format!("cannot write {}: {e}", path.display())))
}

/// Writes a draft beside the file, and then moves it into place.
fn replace(path: &Path, contents: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let draft = target.with_added_extension(format!("{}.part", std::process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        file.write_all(contents)
    });
    written.and_then(|()| fs::rename(&draft, target)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Writes to standard output. A reader that has stopped listening, as `head` does, is no error.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
