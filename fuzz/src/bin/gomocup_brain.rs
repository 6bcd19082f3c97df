//! The brain survives any text, and answers commands in any order as a plain board says it must.
#![no_main]

use thimble_models::games::brain;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    brain::survives(&format!("START 6\n{}", String::from_utf8_lossy(bytes)));
    brain::check(bytes);
});
