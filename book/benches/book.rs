//! The Run button beside `cargo run` on the same snippets, and the time to draw a figure.

#[path = "../tests/book/running.rs"]
mod running;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use mazewright_book::{figures, files, weave};
use running::Book;

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Runs a program in an ordinary project that depends on the course's crates.
fn cargo_run(project: &Path, source: &str) -> bool {
    fs::write(project.join("src/main.rs"), source).unwrap();
    let ran = Command::new("cargo").args(["run", "--quiet"]).current_dir(project).output();
    ran.unwrap().status.success()
}

fn main() {
    let book = Book::start();
    let project = tempfile::tempdir().unwrap();
    let manifest = format!(
        "[package]\nname = \"snippet\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n\
         mazewright.path = {:?}\nmazewright-solutions = {{ path = {:?}, default-features = false }}\n",
        mazewright::SOURCE,
        mazewright_solutions::SOURCE
    );
    let first = [("Cargo.toml".into(), manifest.into()), ("src/main.rs".into(), Vec::new())];
    files::write(project.path(), &first.into()).unwrap();
    assert!(cargo_run(project.path(), "fn main() {}"));

    let (mut button, mut cargo) = (Vec::new(), Vec::new());
    let chapters = files::embedded("src/").into_iter().filter(|(name, _)| name.ends_with(".md"));
    let snippets = chapters.flat_map(|(_, text)| weave::snippets(&String::from_utf8_lossy(&text)));
    for source in snippets.step_by(3) {
        // As a reader would, run it, edit it and run it again. Cargo's second build is incremental.
        if cargo_run(project.path(), &source) {
            let edited = source.replacen("    ", "    print!(\"\");\n    ", 1);
            cargo.push(milliseconds(|| assert!(cargo_run(project.path(), &edited))));
            button.push(milliseconds(|| assert!(book.ask("run", &edited).1.ends_with(":\"\"}"))));
        }
    }
    println!("Median of {} snippets, each after an edit", button.len());
    let (button, cargo) = (median(button), median(cargo));
    println!(
        "  Run        {button:6.0} ms\n  cargo run  {cargo:6.0} ms\n  ratio      {:6.1}",
        cargo / button
    );

    let time = |name| milliseconds(|| assert_eq!(book.ask("figure", name).0, 200));
    let live = figures::names().filter(|name| figures::draw(name).is_some_and(|drawn| drawn.live));
    let times =
        Vec::from_iter(live.map(|name| (median((0..21).map(|_| time(name)).collect()), name)));
    let (slowest, name) = times.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!("{} live figures, from request to answer", times.len());
    println!("  median     {:6.1} ms", median(times.iter().map(|time| time.0).collect()));
    println!("  slowest    {slowest:6.1} ms  ({name})");
}
