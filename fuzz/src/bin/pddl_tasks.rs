//! Grounding, the checker of plans and every search, against a naive interpreter of PDDL.
#![no_main]

use thimble_models::routes::pddl;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A short input is repeated, or else it would make a task that is nearly empty.
    let bytes: Vec<u8> = bytes.iter().copied().cycle().take(pddl::BYTES).collect();
    pddl::check_grounding(&bytes);
    pddl::check_solving(&bytes);
});
