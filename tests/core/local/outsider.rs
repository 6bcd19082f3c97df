//! Methods written outside the core, on its public interface.

use std::collections::VecDeque;

use thimble_core::local::{
    Candidate, Cost, DeadEnd, HillClimbing, Keyed, Method, Neighbours, Outcome, Search, Walk,
};
use thimble_core::problems::queens::{Board, Move};
use thimble_core::{Budget, Ending, Random};
use thimble_models::local::{attacking_pairs, board};

use super::run;

/// Takes the best move, even a bad one, that leads to none of the last hundred candidates.
#[derive(Clone, Default)]
struct Tabu {
    recent: VecDeque<u64>,
}

impl<C: Neighbours + Keyed> Method<C> for Tabu {
    fn dead_end(&self, outcome: &Outcome) -> Option<DeadEnd> {
        outcome.out_of_steps(2000)
    }

    fn advance(&mut self, walk: &mut Walk<C>) {
        self.recent.push_front(walk.current().key());
        self.recent.truncate(100);
        let (current, random) = walk.current_and_random();
        let mut moves = Vec::new();
        current.neighbours(|change| moves.push((change, current.delta(change))));
        random.shuffle(&mut moves);
        moves.sort_by_key(|&(_, delta)| delta);
        let allowed = moves.into_iter().find(|&(change, _)| {
            let mut next = current.clone();
            next.apply(change);
            !self.recent.contains(&next.key())
        });
        match allowed {
            Some((change, delta)) => {
                walk.count_step();
                walk.apply(change, delta);
            }
            None => walk.give_up(DeadEnd::LocalOptimum),
        }
    }
}

#[test]
fn tabu_search_solves_what_a_climb_does_not() {
    let mut climbs_solved = 0;
    for seed in 0..30 {
        let mut search = Search::from_random(Tabu::default(), board(10), Random::new(seed));
        while search.run(&mut Budget::nodes(3)).is_paused() {}
        assert_eq!(search.outcome(), run(Tabu::default(), board(10), seed));
        assert_eq!(attacking_pairs(search.into_best().columns()), 0, "seed {seed}");
        climbs_solved += u32::from(run(HillClimbing::new(), board(10), seed).ending == Ending::Solved);
    }
    assert!(climbs_solved < 10);
}

#[test]
fn tabu_search_ends_where_there_is_no_solution() {
    let outcome = run(Tabu::default(), board(3), 1);
    assert_eq!(outcome.gave_up, Some(DeadEnd::LocalOptimum));
    assert_eq!(outcome.cost, 1);
}

/// Does everything that it can to a walk, after it has solved four queens.
struct Heedless;

impl Method<Board<Vec<u16>>> for Heedless {
    fn dead_end(&self, _: &Outcome) -> Option<DeadEnd> {
        None
    }

    fn advance(&mut self, walk: &mut Walk<Board<Vec<u16>>>) {
        for (row, column) in [(0, 1), (1, 3), (3, 2), (0, 0), (1, 1)] {
            let change = Move::new(row, column);
            let delta: Cost = walk.current().delta(change);
            walk.apply(change, delta);
        }
        walk.restart();
        walk.give_up(DeadEnd::Plateau);
        walk.run_out_of_storage();
    }
}

#[test]
fn a_method_cannot_lose_a_goal() {
    let mut search = Search::new(Heedless, board(4), Random::new(1));
    let outcome = search.run(&mut Budget::unlimited());
    assert_eq!((outcome.ending, outcome.gave_up, outcome.cost), (Ending::Solved, None, 0));
    assert_eq!(search.current().columns(), [1, 3, 0, 2]);
    assert_eq!(search.into_best().into_storage()[..4], [1, 3, 0, 2]);
}
