//! The book's program, serving on a port of its own, and a client for it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

pub struct Book {
    process: Child,
    /// `127.0.0.1:port`
    pub address: String,
    pub token: String,
}

impl Book {
    pub fn start() -> Book {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright-book"));
        command.args(["serve", "--port=0", "--no-open"]).stdout(Stdio::piped());
        let process = command.spawn().unwrap();
        let mut book = Book { process, address: String::new(), token: String::new() };
        let said = BufReader::new(book.process.stdout.as_mut().unwrap()).lines().next();
        book.address = said.expect("an address").unwrap().split('/').nth(2).unwrap().into();
        let (_, edition) = book.send("GET /edition.json", &[("Host", &book.address)], "");
        book.token = edition.split('"').nth(3).unwrap().into();
        book
    }

    /// Sends exactly these headers, and gives the status and body of the answer.
    pub fn send(&self, request: &str, headers: &[(&str, &str)], body: &str) -> (u16, String) {
        let headers =
            String::from_iter(headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        let length = body.len();
        let message = format!(
            "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), String::new());
        stream.write_all(message.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    /// Asks as one of the book's own pages does.
    pub fn ask(&self, what: &str, body: &str) -> (u16, String) {
        let origin = format!("http://{}", self.address);
        let headers =
            [("Host", &*self.address), ("Origin", &origin), ("X-Book-Token", &self.token)];
        self.send(&format!("POST /{what}"), &headers, body)
    }
}

impl Drop for Book {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
