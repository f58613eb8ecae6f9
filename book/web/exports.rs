//! The root of `figures.wasm`. A page writes a request into the buffer, and reads back a figure.

#![allow(dead_code, unused_imports, reason = "the book's program uses the rest")]

mod figures;

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer this long, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer by its figure, and gives the new length.
#[unsafe(no_mangle)]
pub extern "C" fn draw() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        let drawn = figures::draw(&String::from_utf8_lossy(buffer));
        *buffer = drawn.map_or(Vec::new(), |drawn| drawn.html.into());
        buffer.len()
    })
}
