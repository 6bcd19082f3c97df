//! What every method promises: budgets, pauses, an honest best, and the caller's storage.

use std::mem::MaybeUninit;

use proptest::prelude::*;
use thimble_core::local::{
    Annealing, Beam, Candidate, Cooling, Genetic, HillClimbing, Method, RandomWalk, Search,
};
use thimble_core::problems::queens::{Board, Permutation, Splice, Tuning, board_cells};
use thimble_core::store::SliceStore;
use thimble_core::{Budget, Ending, Random};
use thimble_models::local::{attacking_pairs, board, permutation};

use super::run;

fn check<C: Candidate, M: Method<C> + Clone>(
    method: M,
    any: C,
    columns: fn(&C) -> &[u16],
    seed: u64,
    slice: u64,
) {
    let mut whole = Search::from_random(method, any, Random::new(seed));
    let mut sliced = whole.clone();

    let (mut least, mut nodes) = (attacking_pairs(columns(whole.current())), 0);
    let mut budget = Budget::unlimited();
    let outcome = whole.run_observed(&mut budget, |search| {
        least = least.min(attacking_pairs(columns(search.current())));
        assert_eq!((search.outcome().cost, attacking_pairs(columns(search.best()))), (least, least));
        for member in search.members() {
            assert_eq!(member.cost(), attacking_pairs(columns(member.candidate())));
            assert!(member.cost() >= least);
        }
        nodes += 1;
    });
    assert_eq!(budget.spent(), nodes);
    assert_eq!((outcome.ending == Ending::Solved, outcome.gave_up.is_none()), (least == 0, least == 0));

    let mut slices = 1;
    while sliced.run(&mut Budget::nodes(slice)).is_paused() {
        slices += 1;
    }
    assert_eq!(slices, nodes.div_ceil(slice).max(1));
    assert_eq!(sliced.run(&mut Budget::unlimited()), outcome);
    assert_eq!(columns(sliced.best()), columns(whole.best()));
    assert_eq!(columns(&sliced.into_best()), columns(whole.best()));
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_search_in_slices_is_the_unbroken_one(n in 1..10u32, seed: u64, slice in 1..40u64, size in 0..6u16) {
        check(RandomWalk::new(150), board(n), Board::columns, seed, slice);
        let hill = HillClimbing::new().sideways(3).restarts(size.into()).steps_per_climb(5);
        check(hill, board(n), Board::columns, seed, slice);
        for cooling in [Cooling::linear(1.0), Cooling::geometric(2.0, 0.1), Cooling::logarithmic(1.5)] {
            check(Annealing::new(cooling, 300).hold(size.into()), board(n), Board::columns, seed, slice);
        }
        check(Annealing::auto(&board(n), 300), board(n), Board::columns, seed, slice);
        check(Beam::new(size, 8, Vec::new()), board(n), Board::columns, seed, slice);
        for splice in [Splice::OnePoint, Splice::Uniform] {
            check(Genetic::new(size.into(), splice, 150, Vec::new()), board(n), Board::columns, seed, slice);
        }
        check(Genetic::new(size.into(), (), 150, Vec::new()), permutation(n), Permutation::columns, seed, slice);
    }
}

#[test]
fn fixed_storage_gives_the_heaps_result_or_says_that_it_is_full() {
    let fixed = Board::new(12, [0; board_cells(16)]).unwrap();
    let mut slots = [MaybeUninit::uninit(); 6];
    let beam = run(Beam::new(3, 50, SliceStore::new(&mut slots)), fixed, 1);
    assert_eq!(beam, run(Beam::new(3, 50, Vec::new()), board(12), 1));
    let genetic = run(Genetic::new(6, Splice::Uniform, 500, SliceStore::new(&mut slots)), fixed, 1);
    assert_eq!(genetic, run(Genetic::new(6, Splice::Uniform, 500, Vec::new()), board(12), 1));

    let beam = run(Beam::new(4, 50, SliceStore::new(&mut slots)), fixed, 1);
    let genetic = run(Genetic::new(7, Splice::Uniform, 500, SliceStore::new(&mut slots)), fixed, 1);
    for outcome in [beam, genetic] {
        assert_eq!((outcome.ending, outcome.is_paused()), (Ending::OutOfStorage, false));
    }
}

#[test]
fn a_population_gives_its_storage_back() {
    let genetic = Genetic::new(5, (), 100, Vec::new());
    let mut search = Search::from_random(genetic, permutation(20), Random::new(1));
    let outcome = search.run(&mut Budget::unlimited());
    let (best, genetic) = search.into_parts();
    assert_eq!(attacking_pairs(&best.into_storage()[..20]), outcome.cost);
    assert_eq!(genetic.into_storage().len(), 5);
}

/// These counts change only when a search does.
#[test]
fn a_seed_gives_known_step_counts() {
    let outcomes = [
        run(RandomWalk::new(100_000), board(6), 7),
        run(HillClimbing::new().sideways(10).restarts(50), board(12), 7),
        run(Tuning::new(12).annealing(), board(12), 7),
        run(Beam::new(4, 500, Vec::new()), board(12), 7),
        run(Genetic::new(16, (), 100_000, Vec::new()), permutation(12), 7),
    ];
    assert_eq!(outcomes.map(|outcome| outcome.steps), [25023, 48, 4186, 14, 695]);
}
