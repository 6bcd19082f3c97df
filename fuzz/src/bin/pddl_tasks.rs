//! Grounding, the checker of plans and every search, against a naive interpreter of PDDL.
#![no_main]

use thimble_models::routes::pddl;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    pddl::check_grounding(bytes);
    pddl::check_solving(bytes);
});
