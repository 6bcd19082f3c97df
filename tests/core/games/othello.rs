//! The example of a game with passes.

#[path = "../../../core/examples/othello/rules.rs"]
mod rules;

use rules::{Move, Othello};
use thimble_core::game::{AlphaBeta, Entry, Game, after, perft};
use thimble_core::{Budget, Random};

#[test]
fn perft_gives_the_known_counts() {
    for (depth, count) in (1..).zip([4, 12, 56, 244, 1396, 8200, 55_092]) {
        assert_eq!(perft(&Othello::START, depth, &mut Budget::unlimited()), Some(count));
    }
    let first_moves: Vec<_> = Othello::START.moves().map(|choice| choice.to_string()).collect();
    assert_eq!(first_moves, ["d3", "c4", "f5", "e6"]);
}

/// The discs that a disc on `square` would turn, found by walking each way.
fn walked_flips(own: u64, other: u64, square: u8) -> u64 {
    let mut flips = 0;
    for (dx, dy) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let ray: Vec<u64> = (1..)
            .map(|steps| (i32::from(square % 8) + steps * dx, i32::from(square / 8) + steps * dy))
            .take_while(|(x, y)| (0..8).contains(x) && (0..8).contains(y))
            .map(|(x, y)| 1 << (8 * y + x))
            .collect();
        let length = ray.iter().take_while(|&bit| bit & other != 0).count();
        if ray.get(length).is_some_and(|bit| bit & own != 0) {
            flips |= ray[..length].iter().sum::<u64>();
        }
    }
    flips
}

fn walked_placements(own: u64, other: u64) -> Vec<Move> {
    let empty = (0..64).filter(|square| (own | other) >> square & 1 == 0);
    empty.filter(|&square| walked_flips(own, other, square) != 0).map(Move::Place).collect()
}

#[test]
fn random_games_follow_the_rules_and_have_passes() {
    let mut random = Random::new(1);
    let mut passes = 0;
    for _ in 0..30 {
        let mut game = Othello::START;
        while game.outcome().is_none() {
            let mut legal = walked_placements(game.own, game.other);
            if legal.is_empty() {
                assert_ne!(walked_placements(game.other, game.own), []);
                legal.push(Move::Pass);
                passes += 1;
            }
            assert_eq!(game.moves().collect::<Vec<_>>(), legal);

            let choice = game.random_move(&mut random).unwrap();
            let gained = match choice {
                Move::Place(square) => 1 << square | walked_flips(game.own, game.other, square),
                Move::Pass => 0,
            };
            let next = after(&game, choice);
            assert_eq!((next.other, next.own), (game.own | gained, game.other & !gained));
            game = next;
        }
        assert_eq!(walked_placements(game.own, game.other), []);
        assert_eq!(walked_placements(game.other, game.own), []);
    }
    assert!(passes > 0);
}

fn final_lead(game: &Othello) -> i32 {
    match game.outcome() {
        Some(_) => game.own.count_ones() as i32 - game.other.count_ones() as i32,
        None => game.moves().map(|choice| -final_lead(&after(game, choice))).max().unwrap(),
    }
}

#[test]
fn the_solver_finds_the_best_lead_in_discs() {
    let mut random = Random::new(2);
    let mut searcher = AlphaBeta::with_table(Othello::evaluate, super::table());
    for _ in 0..20 {
        let mut game = Othello::START;
        while game.outcome().is_none() && (game.own | game.other).count_zeros() > 7 {
            game.play(game.random_move(&mut random).unwrap());
        }
        let solution = searcher.solve(&game, &mut Budget::unlimited());
        assert_eq!(solution.margin, Some(final_lead(&game)));
        assert_eq!(solution.choice.map(|choice| -final_lead(&after(&game, choice))), solution.margin);
    }
}

/// The benchmark `strength` measures by how much.
#[test]
fn best_beats_plain_search_on_equal_nodes() {
    const GAMES: u32 = 40;
    let mut half_points = 0;
    for number in 0..GAMES {
        let mut game = Othello::START;
        let mut random = Random::new((number / 2).into());
        (0..6).for_each(|_| game.play(game.random_move(&mut random).unwrap()));
        let mut searchers =
            [0, 1].map(|_| AlphaBeta::with_table(Othello::evaluate, vec![Entry::EMPTY; 1 << 12]));
        let mut is_best_to_move = number % 2 == 0;
        while game.outcome().is_none() {
            let budget = &mut Budget::nodes(2000);
            let decision = if is_best_to_move {
                searchers[0].best(&game, budget)
            } else {
                searchers[1].search(&game, 64, budget)
            };
            game.play(decision.choice.unwrap());
            is_best_to_move = !is_best_to_move;
        }
        let outcome = game.outcome().unwrap();
        half_points += (if is_best_to_move { outcome } else { outcome.reversed() }) as u32;
    }
    assert!(half_points > GAMES, "{half_points}");
}
