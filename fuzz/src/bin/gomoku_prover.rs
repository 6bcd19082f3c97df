//! The gomoku prover against exhaustive search, on small boards and late positions.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    thimble_models::games::prover::check(bytes, &mut Default::default());
});
