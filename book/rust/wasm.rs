//! Compiles the figures and the walker to WebAssembly, for a static site.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use mazewright_grader::course::Assignment;
use mazewright_grader::embedded::{LIBRARY, LOCK, SOLUTIONS};
use mazewright_grader::manifest;
use mazewright_solutions::walker::read_object::read_object;
use serde_json::Value;

use crate::files::{self, Files};

const TARGET: &str = "wasm32-unknown-unknown";

/// Has this toolchain the standard library for WebAssembly?
pub fn is_installed() -> bool {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

/// `figures.wasm`, and the walker's page with all that it loads.
pub fn build(withheld: &[Assignment]) -> Result<Files> {
    let (sources, cache) = (sources(withheld)?, files::cache()?);
    let finished = cache.join(format!("wasm-{}", files::key(&sources)));
    let lock = fs::File::create(cache.join("lock"))?;
    lock.lock()?;
    if !finished.exists() {
        eprintln!("Compiling the figures and the walker for the web.");
        let scratch = tempfile::tempdir_in(&cache)?;
        files::write(scratch.path(), &sources)?;
        files::write(&scratch.path().join("finished"), &compile(scratch.path(), &cache)?)?;
        fs::rename(scratch.path().join("finished"), &finished)?;
    }
    let mut built = files::read(&finished)?;
    built.insert("walker.html".into(), include_bytes!("../web/walker.html").into());
    Ok(built)
}

/// Runs `cargo build`, and gives its report in JSON.
fn cargo(workspace: &Path, cache: &Path, what: &[&str]) -> Result<Vec<u8>> {
    // Panic messages would otherwise publish the builder's home folder.
    let home = env::home_dir().unwrap_or_else(|| cache.into());
    let remap = format!("--remap-path-prefix={}=~", home.display());
    let built = Command::new("cargo")
        .args(["build", "--release", "--target", TARGET, "--target-dir"])
        .arg(cache.join("target"))
        .arg("--message-format=json-render-diagnostics")
        .args(what)
        .env(
            "CARGO_ENCODED_RUSTFLAGS",
            ["-Awarnings", "-Clink-arg=--import-undefined", &remap].join("\x1f"),
        )
        .current_dir(workspace)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run `cargo`, which comes with Rust")?;
    ensure!(built.status.success(), "cannot compile for the web: see what Cargo said above");
    Ok(built.stdout)
}

fn compile(workspace: &Path, cache: &Path) -> Result<Files> {
    // Built together, the figures would be linked with the walker's window.
    let figures = cargo(workspace, cache, &["--package=figures"])?;
    let walker = cargo(workspace, cache, &["--package=mazewright-solutions", "--features=window"])?;
    let mut files = Files::new();
    for message in
        serde_json::Deserializer::from_slice(&[figures, walker].concat()).into_iter::<Value>()
    {
        let message = message?;
        let path = |pointer| message.pointer(pointer).and_then(Value::as_str).map(PathBuf::from);
        let (name, path) = match message["target"]["name"].as_str() {
            Some("figures") => ("figures.wasm", path("/filenames/0")),
            Some("walker") => ("walker.wasm", path("/executable")),
            Some("miniquad") => {
                ("gl.js", path("/manifest_path").map(|it| it.with_file_name("js/gl.js")))
            }
            _ => continue,
        };
        if let Some(path) = path {
            files.insert(
                name.into(),
                fs::read(&path).with_context(|| format!("cannot read {name}"))?,
            );
        }
    }
    ensure!(files.len() == 3, "Cargo did not build the figures, the walker and its loader");
    Ok(files)
}

/// A workspace of the figures, the solutions and the library.
fn sources(withheld: &[Assignment]) -> Result<Files> {
    let mut sources = Files::new();
    for (folder, files) in [("library/", LIBRARY), ("solutions/", SOLUTIONS), ("", LOCK)] {
        sources.extend(files.iter().map(|&(path, text)| (format!("{folder}{path}"), text.into())));
    }
    // An object file goes into the program as text, so a withheld one must not.
    for model in withheld.iter().flat_map(|it| it.exercises()).filter(|it| !it.is_code()) {
        let colour = read_object(model.solution())?.colour;
        let flag = format!("2\n{} {} {}\n{FLAG}", colour.red, colour.green, colour.blue);
        sources.insert(format!("solutions/{}", model.path()), flag.into());
    }
    sources.extend(
        files::embedded("rust/").into_iter().map(|(path, text)| (format!("src/{path}"), text)),
    );
    sources.insert("src/lib.rs".into(), include_bytes!("../web/exports.rs").into());

    let lexopt = manifest::dependency("lexopt", "");
    let macroquad =
        manifest::dependency("macroquad", ", optional = true, default-features = false");
    let skia = manifest::dependency("tiny-skia", ", optional = true");
    let solutions = format!(
        "{}autobins = false\nautoexamples = false\n[[bin]]\nname = \"walker\"\n\
         [features]\nwindow = [\"dep:macroquad\", \"dep:tiny-skia\"]\n\
         [dependencies]\n{lexopt}\n{macroquad}\n{skia}\nmazewright.path = \"../library\"\n",
        manifest::package("mazewright-solutions")
    );
    sources.insert("solutions/Cargo.toml".into(), solutions.into());
    sources.insert("library/Cargo.toml".into(), manifest::library().into());
    sources.insert("Cargo.toml".into(), (manifest::package("figures") + WORKSPACE).into());
    Ok(sources)
}

/// The polygons of a flag on a pole, which stands in for a withheld model and answers no exercise.
const FLAG: &str = "3\n-0.1 -0.1 0\n0.1 0.1 0\n0 0 4\n3\n0 0 4\n0 0 2.8\n1.2 1.2 3.4\n";

const WORKSPACE: &str = r#"
[workspace]
members = ["solutions"]

[lib]
crate-type = ["cdylib"]

[dependencies]
mazewright.path = "library"
mazewright-solutions.path = "solutions"

[profile.release]
opt-level = "s"
panic = "abort"
strip = true
"#;
