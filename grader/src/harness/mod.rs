//! The part of the worker that is ours: it answers calls to the student's functions.
//!
//! This folder is compiled twice: into the grader, which needs the other end of the same wire,
//! and alone, as the crate that student code is linked with. It knows no test and no answer.

pub mod common;
pub mod memory;
pub mod wire;

use std::io::{self, BufReader, Write};
use std::sync::Arc;
use std::time::Duration;
use std::{env, panic, process, thread};

use mazewright::*;

use crate::os::inside;
use wire::{Put, Take};

include!(concat!(env!("OUT_DIR"), "/answerers.rs"));

/// The stack that student code runs on. It is small so that recursion soon shows.
pub const STACK_BYTES: usize = 1 << 20;

/// The argument that tells a worker not to seal itself.
pub const UNSEALED: &str = "--unsealed";

/// Says whether the worker is sealed, then answers calls until the grader hangs up.
///
/// A reply begins with `true` and goes on with what was returned, or with `false` and a [`wire::Panic`].
pub fn serve(functions: &'static [Function]) {
    let (requests, replies) = inside::take_channel().expect("the grader opens a channel");
    let replies = Arc::new(replies);
    let last_words = Arc::clone(&replies);
    panic::set_hook(Box::new(move |panic| {
        let (file, line) = panic.location().map_or(("", 0), |at| (at.file(), at.line()));
        let message = panic.payload_as_str().unwrap_or_default().chars().take(1000).collect();
        let panic = wire::Panic { file: file.into(), line, message, todo: program::is_todo(panic) };
        let _ = io::stdout().flush();
        let _ = wire::send(&*last_words, |reply| (false, panic).put(reply));
        process::exit(1);
    }));

    let answer_calls = move || -> io::Result<()> {
        wire::send(&*replies, |hello| {
            (!env::args().any(|word| word == UNSEALED) && inside::seal()).put(hello)
        })?;
        let mut requests = BufReader::new(requests);
        loop {
            let request = wire::receive(&mut requests)?;
            wire::send(&*replies, |reply| {
                let request = &mut &request[..];
                let called = String::take(request).unwrap_or_default();
                true.put(reply);
                functions.iter().find_map(|function| function.answer(&called, request, reply));
                let _ = io::stdout().flush();
            })?;
        }
    };
    let thread = thread::Builder::new().name("your code".into()).stack_size(STACK_BYTES);
    let _ = thread.spawn(answer_calls).map(|thread| thread.join());
}
