//! The practice board's WebAssembly: [`engine`], behind a plain C interface.
//!
//! The page writes a request where `request` says, calls `respond`, and reads the JSON that
//! `response` points to. `.ci/build-wasm` sets `practice_engine`, which exports the three.

// Exporting a function by its own name counts as unsafe code, though no unsafe block is needed.
#![cfg_attr(practice_engine, allow(unsafe_code))]

use std::cell::RefCell;

use super::engine;

thread_local! {
    /// Holds the request, and then the response.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of `length` bytes, and gives its address.
#[cfg_attr(practice_engine, unsafe(no_mangle))]
extern "C" fn request(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the request, and gives the length of the response.
#[cfg_attr(practice_engine, unsafe(no_mangle))]
extern "C" fn respond() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = engine::respond(std::str::from_utf8(buffer).unwrap_or_default()).into_bytes();
        buffer.len()
    })
}

/// The address of the response.
#[cfg_attr(practice_engine, unsafe(no_mangle))]
extern "C" fn response() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}
