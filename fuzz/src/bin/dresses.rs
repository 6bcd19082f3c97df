//! A random board in any dress is read back as itself.
#![no_main]

use thimble_core::Random;
use thimble_models::dress::{self, Dress};

libfuzzer_sys::fuzz_target!(|choice: (u8, u64)| {
    let (dress, seed) = choice;
    let dress = Dress::ALL[usize::from(dress) % Dress::ALL.len()];
    let random = &mut Random::new(seed);
    dress::check_puzzle(dress, random);
    dress::check_peaks(dress, random);
    dress::check_gomoku(dress, random);
    dress::check_distances(dress, random);
    dress::check_blank_squares(random);
});
