//! The strong player's threats, wins by fours and proofs against the plain position.
#![no_main]

use thimble_models::games::patterns::{check, check_endgame};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match bytes.try_into() {
        Ok(seed) => check_endgame(u64::from_le_bytes(seed), &mut Default::default()),
        Err(_) => check(bytes, &mut Default::default()),
    }
});
