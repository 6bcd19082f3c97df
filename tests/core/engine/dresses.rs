//! Random boards, written in every dress and read back.

use thimble_core::Random;
use thimble_models::dress::{self, Dress};

const ROUNDS: usize = 100;

fn in_every_dress(mut check: impl FnMut(Dress, &mut Random)) {
    let mut random = Random::new(2026);
    for _ in 0..ROUNDS {
        Dress::ALL.into_iter().for_each(|dress| check(dress, &mut random));
    }
}

#[test]
fn puzzles_read_back() {
    in_every_dress(dress::check_puzzle);
}

#[test]
fn grids_of_heights_read_back_and_few_are_ambiguous() {
    let mut refused = 0;
    in_every_dress(|dress, random| refused += usize::from(!dress::check_peaks(dress, random)));
    assert!(100 * refused < ROUNDS * Dress::ALL.len(), "{refused}");
}

#[test]
fn gomoku_boards_read_back() {
    in_every_dress(dress::check_gomoku);
}

#[test]
fn blank_squares_between_bars_read_back_or_are_refused_for_a_second_reading() {
    let random = &mut Random::new(1);
    let read = (0..3000).filter(|_| dress::check_blank_squares(random)).count();
    assert!(read > 2200, "{read}");
}

#[test]
fn tables_of_distances_read_back() {
    in_every_dress(dress::check_distances);
}
