//! `serve`: the book on this computer, with its snippets and figures answered here.

use std::io::Read;
use std::net::{Ipv4Addr, TcpListener};
use std::ops::Range;

use anyhow::{Context, Result, anyhow};
use mazewright_grader::snippet::Runner;
use mazewright_grader::terminal::BOOK_PORT;
use oxhttp::Server;
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use serde_json::json;

use crate::figures;
use crate::files::Files;
use crate::site::{self, EDITION};
use crate::weave::Weaver;

/// The checker links to the first of these, and a browser keeps a reader's edits by port.
const PORTS: Range<u16> = BOOK_PORT..BOOK_PORT + 20;

/// The most that a page may send.
const REQUEST_BYTES: u64 = 64 << 10;

const TEXT: &str = "text/plain; charset=utf-8";
const JSON: &str = "application/json";

/// Builds the book, and serves it until the program is stopped.
pub fn serve(port: Option<u16>, open_browser: bool) -> Result<()> {
    let reserved = reserve(port)?;
    let address = reserved.local_addr()?;
    let mut site = site::render(Weaver::new(&[])?)?;
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).map_err(|error| anyhow!("cannot make a token: {error}"))?;
    let token = format!("{:032x}", u128::from_le_bytes(secret));
    site.insert(EDITION.into(), json!({ "token": token }).to_string().into());
    let book = Book { site, token, port: address.port(), runner: Runner::new()? };

    drop(reserved);
    let server = Server::new(move |request| book.answer(request)).bind(address).spawn();
    let server = server.with_context(|| format!("cannot listen on {address}"))?;
    println!(
        "The book is at http://{address}/\nLeave this running while you read. Ctrl+C stops it."
    );
    if address.port() != BOOK_PORT {
        println!("For the checker's links to lead here, set MAZEWRIGHT_BOOK to that address.");
    }
    if open_browser && open::that_detached(format!("http://{address}/")).is_err() {
        println!("No browser would open, so copy that address into one.");
    }
    Ok(server.join()?)
}

fn reserve(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => {
            bind(port).with_context(|| format!("cannot listen on port {port}: try another"))
        }
        None => {
            PORTS.clone().find_map(|port| bind(port).ok()).context("no port is free: give --port")
        }
    }
}

struct Book {
    site: Files,
    token: String,
    port: u16,
    runner: Runner,
}

type Answer = Result<(&'static str, Vec<u8>), (StatusCode, String)>;

impl Book {
    fn answer(&self, request: &mut Request<Body>) -> Response<Body> {
        let (status, kind, body) = match self.route(request) {
            Ok((kind, body)) => (StatusCode::OK, kind, body),
            Err((status, why)) => (status, TEXT, why.into()),
        };
        Response::builder()
            .status(status)
            .header("content-type", kind)
            .header("cache-control", "no-cache")
            .header("cross-origin-resource-policy", "same-origin")
            .header("x-content-type-options", "nosniff")
            .header("x-frame-options", "sameorigin")
            .body(body.into())
            .expect("the headers are well formed")
    }

    fn route(&self, request: &mut Request<Body>) -> Answer {
        let header = |name| request.headers().get(name).and_then(|value| value.to_str().ok());
        let refuse = |why: &str| Err((StatusCode::FORBIDDEN, why.into()));

        // Another site can point a name of its own at this computer, and so read the token.
        let host = header("host").unwrap_or_default();
        let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
        if !["127.0.0.1", "localhost"].contains(&name) || port != self.port.to_string() {
            return refuse("The book answers only at the address that it printed.");
        }
        let path = request.uri().path().trim_start_matches('/').to_owned();
        if request.method() == Method::GET {
            return self.file(if path.is_empty() { "index.html" } else { &path });
        }
        if header("origin") != Some(&format!("http://{host}")) {
            return refuse("Only the book's own pages may ask this.");
        }
        if header("x-book-token") != Some(&self.token) {
            return refuse("The book has been restarted: reload this page.");
        }

        let mut text = String::new();
        let read = request.body_mut().take(REQUEST_BYTES + 1).read_to_string(&mut text);
        if read.is_err() || text.len() as u64 > REQUEST_BYTES {
            let why = format!("A snippet is text, of at most {} KB.", REQUEST_BYTES >> 10);
            return Err((StatusCode::BAD_REQUEST, why));
        }
        match path.as_str() {
            "run" => self.run(&text),
            "figure" => {
                figures::draw(&text).map(|drawn| (TEXT, drawn.html.into())).ok_or_else(absent)
            }
            _ => Err(absent()),
        }
    }

    fn file(&self, path: &str) -> Answer {
        let kind = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("json") => JSON,
            Some("svg") => "image/svg+xml",
            Some("woff2") => "font/woff2",
            _ => TEXT,
        };
        Ok((kind, self.site.get(path).ok_or_else(absent)?.clone()))
    }

    fn run(&self, source: &str) -> Answer {
        let failed = |error| (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}"));
        let run = self.runner.run(source).map_err(failed)?;
        let answer = json!({ "output": run.output, "problem": crate::weave::problem(&run) });
        Ok((JSON, answer.to_string().into()))
    }
}

fn absent() -> (StatusCode, String) {
    (StatusCode::NOT_FOUND, "The book has no such page.".into())
}
