//! Takes from the solutions all that the grader knows of them, so that it needs no checkout:
//! their text, their skeletons, and a way to call each of their functions in another process.

mod calls;
#[allow(dead_code, reason = "the grader uses the rest")]
#[path = "../src/items.rs"]
mod items;
mod skeleton;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A file's path, with `/` between its parts, and its text.
type File = (String, String);

/// The endings of the files that are taken.
const KINDS: [&str; 8] = ["rs", "txt", "lock", "toml", "css", "sh", "vert", "frag"];

fn main() -> io::Result<()> {
    let library = read(mazewright::SOURCE, &["src", "assets"])?;
    let solutions = read(
        mazewright_solutions::SOURCE,
        &["src", "objects", "examples", "tests/compile_errors"],
    )?;
    let harness = read(".", &["src/harness", "src/os/inside.rs"])?;
    // A workspace has one lock file, at its root. Packages have one each, of only what they use.
    let roots = [".", mazewright_solutions::SOURCE, mazewright::SOURCE];
    let locked = roots.into_iter().filter(|root| Path::new(root).join("Cargo.lock").exists());
    let locks =
        locked.map(|root| read(root, &["Cargo.lock"])).collect::<io::Result<Vec<_>>>()?.concat();
    let (lock, versions) = (&locks[..1], String::from_iter(locks.iter().map(|file| &*file.1)));
    let grader = read(".", &["src", "build"])?;
    let mut manifests = Vec::new();
    for (folder, root) in
        [("", mazewright::SOURCE), ("solutions/", mazewright_solutions::SOURCE), ("grader/", ".")]
    {
        let manifest = read(root, &["Cargo.toml"])?.remove(0).1;
        manifests.push((format!("{folder}Cargo.toml"), manifest));
    }

    let exercises: Vec<&File> = solutions.iter().filter(|(path, _)| is_exercise(path)).collect();
    let skeletons: Vec<File> =
        exercises.iter().map(|(path, text)| (path.clone(), skeleton::of(path, text))).collect();
    let calls: Vec<_> = exercises.iter().flat_map(|(path, text)| calls::find(path, text)).collect();

    let embedded = format!(
        "pub static LIBRARY: &[(&str, &str)] = &{library:?};\n\
         pub static SOLUTIONS: &[(&str, &str)] = &{solutions:?};\n\
         pub static SKELETONS: &[(&str, &str)] = &{skeletons:?};\n\
         pub static HARNESS: &[(&str, &str)] = &{harness:?};\n\
         pub static LOCK: &[(&str, &str)] = &{lock:?};\n\
         pub static VERSIONS: &str = {versions:?};\n\
         pub static GRADER: &[(&str, &str)] = &{grader:?};\n\
         pub static MANIFESTS: &[(&str, &str)] = &{manifests:?};\n\
         pub static FUNCTIONS: &[Function] = &[{}];\n",
        calls.iter().map(calls::Call::listing).collect::<String>(),
    );
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("embedded.rs"), embedded)?;
    fs::write(out.join("callers.rs"), calls::callers(&calls))?;
    fs::write(out.join("answerers.rs"), calls::answerers(&calls))
}

fn is_exercise(path: &str) -> bool {
    ["src/maze/", "src/dungeon/", "src/walker/", "objects/"].iter().any(|dir| path.starts_with(dir))
}

/// The files at these places under `root`, in order of path.
fn read(root: &str, places: &[&str]) -> io::Result<Vec<File>> {
    let mut files = Vec::new();
    let mut waiting: Vec<String> = places.iter().map(|&place| place.into()).collect();
    while let Some(place) = waiting.pop() {
        let path = Path::new(root).join(&place);
        println!("cargo::rerun-if-changed={}", path.display());
        if path.is_dir() {
            for entry in fs::read_dir(path)? {
                waiting.push(format!("{place}/{}", entry?.file_name().display()));
            }
        } else if path.extension().is_some_and(|end| KINDS.iter().any(|kind| end == *kind)) {
            files.push((place, fs::read_to_string(path)?.replace("\r\n", "\n")));
        }
    }
    files.sort();
    Ok(files)
}
