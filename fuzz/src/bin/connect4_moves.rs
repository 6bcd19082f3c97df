//! Connect Four on every size, against an array; and its solver, against exhaustive search.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| thimble_models::games::connect4::check(bytes));
