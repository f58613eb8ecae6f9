//! The worker's memory limit, which holds on every operating system.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The most that student code may have allocated at once.
pub const MEMORY_BYTES: usize = 128 << 20;

static IN_USE: AtomicUsize = AtomicUsize::new(0);

/// The system's allocator, until [`MEMORY_BYTES`] are in use.
pub struct Limited;

// SAFETY: every request is either refused with null or passed unchanged to `System`.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let grow = |used: usize| used.checked_add(layout.size()).filter(|&all| all <= MEMORY_BYTES);
        match IN_USE.fetch_update(Relaxed, Relaxed, grow) {
            Ok(_) => unsafe { System.alloc(layout) },
            Err(_) => ptr::null_mut(),
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(block, layout) }
    }
}
