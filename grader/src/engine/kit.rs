//! The compiler, and the crates that student code is linked with, built once into the user's cache.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::embedded::{ANSWERERS, HARNESS, LIBRARY, LOCK, SOLUTIONS};
use crate::{manifest, project};

const NO_RUST: &str = "cannot run the Rust compiler, `rustc`. Install Rust from https://rustup.rs, \
                       then open a new terminal";

/// `link-dead-code` leaves every generic function that the harness uses where others can share it.
const CARGO: &str = "rustc --profile=kit --target-dir=target --message-format=json-render-diagnostics -- -Clink-dead-code";

/// What to do about a linker that is missing or broken.
pub const NO_LINKER: &str = "Rust needs a linker. On Windows, install Visual Studio's \"Desktop \
    development with C++\". On macOS, run `xcode-select --install`. On Debian or Ubuntu, run \
    `sudo apt install build-essential`.";

/// What a kit lets code use. Each has a folder of its own, so that one cannot read the other.
#[derive(Clone, Copy, PartialEq)]
pub enum Contents {
    /// The library and the harness: for students' code.
    Harness,
    /// The solutions too: for the book's snippets.
    Solutions,
}

pub struct Kit {
    /// The compiler itself, not the proxy that rustup puts before it.
    pub rustc: PathBuf,
    pub sysroot: PathBuf,
    pub version: String,
    /// Holds `lib<name>.rlib` for each of `crates`, and all that they depend on.
    pub folder: PathBuf,
    pub crates: Vec<&'static str>,
}

impl Kit {
    pub fn open(contents: Contents) -> Result<Self> {
        let sysroot = PathBuf::from(ask(Command::new("rustc").args(["--print", "sysroot"]))?);
        let rustc = sysroot.join("bin").join("rustc");
        let version = ask(Command::new(&rustc).arg("-vV"))?;
        let mut crates = vec!["harness", "mazewright"];
        crates.extend((contents == Contents::Solutions).then_some("mazewright_solutions"));

        let sources = sources(contents);
        let texts = sources.iter().fold(version.clone(), |all, (_, text)| all + text);
        let key = &super::digest(&texts)[..16];
        let cache = cache_folder()?;

        let kit = Self { rustc, sysroot, version, folder: cache.join(key), crates };
        if !kit.folder.exists() {
            let context = || format!("cannot write to {}: set MAZEWRIGHT_CACHE", cache.display());
            let lock =
                fs::create_dir_all(&cache).and_then(|()| fs::File::create(cache.join("lock")));
            let lock = lock.with_context(context)?;
            lock.lock()?;
            if !kit.folder.exists() {
                kit.build(&sources, &cache)?;
            }
        }
        Ok(kit)
    }

    /// Builds aside, and moves the result into place whole.
    fn build(&self, sources: &[(String, String)], cache: &Path) -> Result<()> {
        eprintln!("Building the test harness: a few seconds, once for each Rust toolchain.");
        let _ = fs::remove_dir_all(cache.join("building")); // What an interrupted build left.
        let site = tempfile::Builder::new().prefix("building").rand_bytes(0).tempdir_in(cache)?;
        for (path, text) in sources {
            project::write(&site.path().join(path), text)?;
        }
        let beside_rustc = self.rustc.with_file_name(format!("cargo{}", env::consts::EXE_SUFFIX));
        let mut cargo =
            Command::new(if beside_rustc.exists() { beside_rustc } else { "cargo".into() });
        cargo.args(CARGO.split(' ')).current_dir(&site).stdin(Stdio::null());
        cargo.env("RUSTC", &self.rustc).env("CARGO_ENCODED_RUSTFLAGS", "");
        cargo.env("RUSTC_WORKSPACE_WRAPPER", "").env_remove("CARGO_INCREMENTAL");
        let built = cargo.output().context("cannot run `cargo`, which comes with Rust")?;
        let complaint = String::from_utf8_lossy(&built.stderr);
        if !built.status.success() {
            let remedy = if complaint.contains("link") { NO_LINKER } else { "" };
            bail!("cannot build the test harness. Cargo says:\n\n{complaint}\n{remedy}");
        }

        // rustc also wants to find the procedural macros that a library was built with.
        let is_library = |file: &&Path| {
            file.extension().is_some_and(|end| end == "rlib" || end == env::consts::DLL_EXTENSION)
        };
        let finished = site.path().join("finished");
        fs::create_dir(&finished)?;
        for message in serde_json::Deserializer::from_slice(&built.stdout).into_iter() {
            let message: serde_json::Value = message?;
            let files = message["filenames"].as_array().into_iter().flatten();
            for file in files.filter_map(|file| Some(Path::new(file.as_str()?))).filter(is_library)
            {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                let ours = self.crates.iter().find(|ours| name.starts_with(&format!("lib{ours}-")));
                fs::copy(
                    file,
                    finished.join(ours.map_or(name.into(), |ours| format!("lib{ours}.rlib"))),
                )?;
            }
        }
        Ok(fs::rename(finished, &self.folder)?)
    }
}

/// Where work that need be done only once is kept.
pub fn cache_folder() -> Result<PathBuf> {
    let cache = env::var_os("MAZEWRIGHT_CACHE").map(PathBuf::from);
    let cache = cache.or_else(|| Some(dirs::cache_dir()?.join("mazewright")));
    Ok(std::path::absolute(cache.context("no cache folder: set MAZEWRIGHT_CACHE")?)?)
}

fn ask(rustc: &mut Command) -> Result<String> {
    let answer = rustc.stdin(Stdio::null()).output().context(NO_RUST)?;
    ensure!(
        answer.status.success(),
        "{NO_RUST}. It says: {}",
        String::from_utf8_lossy(&answer.stderr)
    );
    Ok(String::from_utf8_lossy(&answer.stdout).trim().into())
}

/// A Cargo workspace, as paths and texts.
fn sources(contents: Contents) -> Vec<(String, String)> {
    let mut sources = Vec::new();
    let mut add = |folder: &str, files: &[(&str, &str)]| {
        for (path, text) in files {
            let text =
                text.replace(r#"concat!(env!("OUT_DIR"), "/answerers.rs")"#, r#""answerers.rs""#);
            sources.push((format!("{folder}{path}"), text));
        }
    };
    let manifest = manifest::harness(contents == Contents::Solutions);
    add(
        "",
        &[("Cargo.toml", &manifest), ("src/lib.rs", ROOT), ("src/harness/answerers.rs", ANSWERERS)],
    );
    add("", HARNESS);
    add("", LOCK);
    add("library/", &[("Cargo.toml", &manifest::library())]);
    add("library/", LIBRARY);
    if contents == Contents::Solutions {
        add("solutions/", &[("Cargo.toml", &manifest::solutions())]);
        add("solutions/", SOLUTIONS);
    }
    sources
}

const ROOT: &str = "\
#![allow(dead_code)]
mod harness;
mod os { pub mod inside; }
pub use harness::{Function, common, serve};
#[global_allocator]
static ALLOCATOR: harness::memory::Limited = harness::memory::Limited;
";
