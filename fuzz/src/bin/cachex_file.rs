//! The Cachex reader never panics, and what it accepts can be searched.
#![no_main]

use thimble_core::Budget;
use thimble_core::engine::text::{cachex::read, decode};
use thimble_core::problems::cachex;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(task) = decode(bytes).and_then(|text| read(&text)) {
        let found = cachex::solve(task.crossing(None).unwrap(), 1 << 20, &mut Budget::nodes(100));
        assert!(found.cost.is_none_or(|cost| cost > task.start.distance(task.goal)));
    }
});
