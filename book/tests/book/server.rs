//! `cargo book`, and the preprocessor that stock mdbook calls.

use std::io::Write;
use std::net::TcpListener;
use std::process::{Command, Stdio};

use mdbook_preprocessor::PreprocessorContext;
use mdbook_preprocessor::book::{self, Chapter};

use crate::SITE;
use crate::running::Book;

const SNIPPET: &str =
    "fn main() { print!(\"{:?}\", mazewright_solutions::maze::hex::decode(2).right) }";

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_mazewright-book"))
}

#[test]
fn it_answers_its_own_pages_and_nobody_else() {
    let _ = &*SITE;
    let book = Book::start();
    assert!(book.address.starts_with("127.0.0.1:"));
    assert_eq!(book.ask("run", SNIPPET), (200, r#"{"output":"true","problem":""}"#.into()));
    assert!(book.ask("run", "fn main() { 1 }").1.contains("mismatched types"));
    assert!(book.ask("figure", "digit walls=6").1.contains("0 + 4 + 2 + 0 = 6"));
    assert_eq!(book.ask("figure", "nothing").0, 404);
    assert_eq!(book.ask("run", &" ".repeat(70_000)).0, 400);

    let (host, origin) = (("Host", &*book.address), format!("http://{}", book.address));
    let (origin, token) = (("Origin", &*origin), ("X-Book-Token", &*book.token));
    let other = book.address.replace("127.0.0.1", "other.example");
    for headers in [
        &[host, origin][..],
        &[host, origin, ("X-Book-Token", "0123")],
        &[host, token],
        &[host, ("Origin", "null"), token],
        &[host, ("Origin", "http://127.0.0.1:1"), token],
        &[("Host", &other), ("Origin", &format!("http://{other}")), token],
    ] {
        assert_eq!(book.send("POST /run", headers, SNIPPET).0, 403, "{headers:?}");
    }
    assert_eq!(book.send("GET /edition.json", &[("Host", &other)], "").0, 403);
    assert_eq!(book.send("GET /../book.toml", &[host], "").0, 404);
    assert!(book.send("GET /", &[host], "").1.contains("<title>Welcome - Mazewright</title>"));
}

#[test]
fn a_port_that_is_taken_is_reported() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let ended = program().args(["--no-open", "--port", &port]).output().unwrap();
    assert!(!ended.status.success());
    assert!(
        String::from_utf8_lossy(&ended.stderr).contains(&format!("cannot listen on port {port}"))
    );
}

#[test]
fn it_speaks_mdbooks_preprocessor_protocol() {
    assert!(program().args(["preprocess", "supports", "html"]).status().unwrap().success());
    let context = PreprocessorContext::new(".".into(), Default::default(), "html".into());
    let chapter = Chapter::new("A", "{{#listing src/maze.rs Walls}}".into(), "a.md", Vec::new());
    let input =
        serde_json::to_vec(&(context, book::Book::new_with_items(vec![chapter.into()]))).unwrap();
    let mut child =
        program().arg("preprocess").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&input).unwrap();
    let woven: book::Book =
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert!(woven.chapters().next().unwrap().content.contains("pub struct Walls"));
}
