//! A game with passes and an evaluation. Run it with `cargo run --release --example othello`.
//!
//! The strongest search plays black, against a search of three plies.

mod rules;

use rules::Othello;
use thimble_core::Budget;
use thimble_core::game::{AlphaBeta, Entry, Game};

const NODES_A_MOVE: u64 = 50_000;

fn main() {
    // Each searcher lives as long as the game, so its table serves the next move too.
    let mut black = AlphaBeta::with_table(Othello::evaluate, vec![Entry::EMPTY; 1 << 16]);
    let mut white = AlphaBeta::with_table(Othello::evaluate, vec![Entry::EMPTY; 1 << 10]);

    let mut game = Othello::START;
    let mut is_blacks_turn = true;
    while game.outcome().is_none() {
        let (side, decision) = if is_blacks_turn {
            ("black", black.best(&game, &mut Budget::nodes(NODES_A_MOVE)))
        } else {
            ("white", white.search(&game, 3, &mut Budget::unlimited()))
        };
        let choice = decision.choice.expect("an unfinished game has a move");
        println!("{side} {choice}: {} at depth {}", decision.score, decision.depth);
        game.play(choice);
        is_blacks_turn = !is_blacks_turn;
    }

    let (black, white) = if is_blacks_turn { (game.own, game.other) } else { (game.other, game.own) };
    println!("black has {} discs, and white {}", black.count_ones(), white.count_ones());
}
