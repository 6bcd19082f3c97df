//! Every search of square grids against the naive Dijkstra.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| thimble_models::grid::check(bytes));
