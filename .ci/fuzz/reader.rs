//! Feeds the reader that `READER` names.

#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ubao::fuzzing::feed(&READER, bytes));
