//! The crate root of the practice board's WebAssembly: the rules, behind a plain C interface.
//!
//! The page writes a request where `request` says, calls `respond`, and reads the JSON that
//! `response` points to. `.ci/build-wasm` builds it into `templates/engine.wasm`.

// The shared modules also serve the command, which uses more of them. Exporting a function by
// its own name counts as unsafe code, though no unsafe block is needed.
#![allow(dead_code, unused_imports, unreachable_pub, unsafe_code)]

mod protocol;
#[path = "../rules/mod.rs"]
mod rules;
#[path = "../search/mod.rs"]
mod search;
#[path = "../story/mod.rs"]
mod story;

use std::cell::RefCell;

thread_local! {
    /// Holds the request, and then the response.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of `length` bytes, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn request(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the request, and gives the length of the response.
#[unsafe(no_mangle)]
pub extern "C" fn respond() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = protocol::respond(std::str::from_utf8(buffer).unwrap_or_default()).into_bytes();
        buffer.len()
    })
}

/// The address of the response.
#[unsafe(no_mangle)]
pub extern "C" fn response() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}
