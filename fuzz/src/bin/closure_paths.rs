//! The searches that take closures against Bellman and Ford's algorithm.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| thimble_models::routes::closures::check(bytes));
