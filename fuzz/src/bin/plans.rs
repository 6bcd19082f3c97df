//! Planning graphs, heuristics and plans against their definitions and Dijkstra's algorithm.
#![no_main]

use thimble_models::routes::plans;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    plans::check(bytes);
    plans::forward::check(bytes);
    plans::forward::check_untidy(bytes);
});
