//! Queens: incremental costs, the textbook's rates, and min-conflicts.

use proptest::collection::vec;
use proptest::prelude::*;
use thimble_core::local::{Candidate, DeadEnd, Genetic, HillClimbing, Neighbours, Outcome};
use thimble_core::problems::queens::{
    Board, Error, MAX_BOARD_QUEENS, MAX_QUEENS, MinConflicts, Permutation, Tuning, conflicts,
};
use thimble_core::{Budget, Ending, Random};
use thimble_models::local::{attacking_pairs, board, check_deltas, check_min_conflicts, permutation};

use super::run;

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn deltas_agree_with_recounts(script in vec(any::<u8>(), 0..200)) {
        check_deltas(&script);
    }

    #[test]
    fn min_conflicts_in_slices_is_the_unbroken_search(n in prop_oneof![1..12u32, 1..300u32], seed: u64, slice in 1..90u64) {
        check_min_conflicts(n, seed, slice);
    }
}

fn is_solved(outcome: &Outcome) -> bool {
    outcome.ending == Ending::Solved
}

#[test]
fn a_board_has_n_times_n_minus_one_neighbours() {
    let mut count = 0;
    board(8).neighbours(|_| count += 1);
    assert_eq!(count, 56);
}

/// The tolerances are three standard errors.
#[test]
fn hill_climbing_on_eight_queens_has_the_textbooks_rates() {
    let (solved, failed): (Vec<_>, Vec<_>) =
        (0..20_000).map(|seed| run(HillClimbing::new(), board(8), seed)).partition(is_solved);
    let mean_steps =
        |runs: &[Outcome]| runs.iter().map(|run| run.steps as f64).sum::<f64>() / runs.len() as f64;
    assert!((solved.len() as f64 / 20_000.0 - 0.141).abs() < 0.008, "{}", solved.len());
    assert!((mean_steps(&solved) - 4.07).abs() < 0.06 && (mean_steps(&failed) - 3.06).abs() < 0.03);

    let sideways = (0..4000).map(|seed| run(HillClimbing::new().sideways(100), board(8), seed));
    assert!((sideways.filter(is_solved).count() as f64 / 4000.0 - 0.943).abs() < 0.011);
}

/// The benchmark runs a hundred seeds.
#[test]
fn the_defaults_solve_a_hundred_queens() {
    let tuning = Tuning::new(100);
    for seed in 0..5 {
        let genetic = Genetic::new(Tuning::POPULATION, (), tuning.genetic_steps(), Vec::new());
        assert!(is_solved(&run(genetic, permutation(100), seed)));
        assert!(is_solved(&run(tuning.annealing(), board(100), seed)));
        assert!(is_solved(&run(HillClimbing::new().sideways(100).restarts(10), board(100), seed)));
    }
}

#[test]
fn min_conflicts_solves_every_size_from_4_to_2000() {
    let mut words = vec![0; MinConflicts::words(2000)];
    for n in 4..=2000 {
        let mut search = MinConflicts::new(n, &mut words, Random::new(n.into())).unwrap();
        assert!(is_solved(&search.run(&mut Budget::nodes(1_000_000))), "{n}");
        assert_eq!((search.best().len() as u32, conflicts(search.best(), &mut [0; 128])), (n, Ok(0)));
        assert!(n % 97 != 0 || attacking_pairs(search.best()) == 0);
    }
}

#[test]
fn min_conflicts_without_restarts_can_give_up() {
    let mut words = [0; MinConflicts::words(6)];
    let gives_up = |&seed: &u64| {
        let mut search = MinConflicts::new(6, &mut words, Random::new(seed)).unwrap().restarts(0);
        let outcome = search.run(&mut Budget::unlimited());
        assert_eq!(outcome.gave_up.is_some(), attacking_pairs(search.best()) > 0);
        outcome.gave_up == Some(DeadEnd::Plateau)
    };
    assert!((1..100).contains(&(0..100).filter(gives_up).count()));
}

#[test]
fn bad_sizes_and_storage_are_errors() {
    let search = |n, words| MinConflicts::new(n, &mut vec![0; words], Random::new(1)).err();
    assert_eq!(search(0, 99), Some(Error::NoQueens));
    assert_eq!(search(MAX_QUEENS + 1, 99), Some(Error::TooManyQueens));
    assert_eq!(search(50, MinConflicts::words(50) - 1), Some(Error::ShortStorage));
    assert_eq!(Board::new(0, [0; 48]).err(), Some(Error::NoQueens));
    assert_eq!(Board::new(MAX_BOARD_QUEENS + 1, [0; 48]).err(), Some(Error::TooManyQueens));
    assert_eq!(Permutation::new(8, [0; 47]).err(), Some(Error::ShortStorage));
    assert_eq!(conflicts(&[0u8, 2], &mut [0]), Err(Error::OffBoard));
    assert_eq!(conflicts(&[0u8], &mut []), Err(Error::ShortStorage));
}

#[test]
fn the_worst_boards_do_not_overflow() {
    assert_eq!([board(MAX_BOARD_QUEENS).cost(), permutation(MAX_BOARD_QUEENS).cost()], [49_995_000; 2]);
    assert_eq!(conflicts(&vec![0u32; 100_000], &mut vec![0; 50_000]), Ok(4_999_950_000));
}

#[test]
fn min_conflicts_on_its_own_words_is_the_same_search_at_every_pause() {
    let mut pauses_after_a_restart = 0;
    for n in 1..=12 {
        for seed in 0..20 {
            let mut words = vec![7; MinConflicts::words(n)];
            let owning = || MinConflicts::owning(n, vec![9; MinConflicts::words(n)], Random::new(seed));
            let mut borrowing = MinConflicts::new(n, &mut words, Random::new(seed)).unwrap().restarts(2);
            let mut before = borrowing.outcome();
            while before.is_paused() {
                let outcome = borrowing.run(&mut Budget::nodes(5));
                // So a loop on `is_paused` cannot spin.
                assert!(outcome.steps == before.steps + 5 || !outcome.is_paused());
                before = outcome;

                let mut search = owning().unwrap().restarts(2);
                assert_eq!(search.run(&mut Budget::nodes(outcome.steps)), outcome);
                assert_eq!(&search.into_storage()[..n as usize], borrowing.best());
                pauses_after_a_restart += u32::from(outcome.is_paused() && outcome.restarts > 0);
            }
            assert_eq!(borrowing.run(&mut Budget::unlimited()), before);
        }
    }
    assert!(pauses_after_a_restart > 0);
}
