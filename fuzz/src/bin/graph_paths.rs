//! The seven searches of a graph against the textbook's.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| thimble_models::routes::graphs::check(bytes));
