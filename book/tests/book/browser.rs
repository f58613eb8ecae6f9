//! Runs the tests in `tests/browser`.

use std::process::Command;

fn run(file: &str) {
    let status = Command::new("node")
        .args(["--test", "--test-reporter=spec", file])
        .env("BOOK_PROGRAM", env!("CARGO_BIN_EXE_mazewright-book"))
        .status();
    assert!(status.expect("these tests need Node.js").success());
}

#[test]
#[ignore = "needs Chromium, Node.js, and `npm ci` in book/"]
fn served() {
    run("tests/browser/served.mjs");
}

#[test]
#[ignore = "needs Chromium, Node.js, `npm ci` in book/, and the wasm32-unknown-unknown target"]
fn published() {
    run("tests/browser/published.mjs");
}
