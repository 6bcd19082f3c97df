//! The game searches, gomoku, Connect 4 Spin and Nim.

mod connect4;
mod known;
mod mistakes;
mod names;
mod othello;
mod overlines;
mod overrun;
mod patterns;
mod properties;
mod prover;
mod sampling;
mod selective;
mod solver;
mod tree;

use thimble_core::Budget;
use thimble_core::game::{AlphaBeta, Entry, Playable, Solution};
use thimble_core::problems::gomoku::{Gomoku, Standard};

fn played<G: Playable>(mut game: G, moves: &str) -> G {
    moves.split_whitespace().for_each(|name| game.play(game.parse_move(name).expect(name)));
    game
}

fn gomoku(moves: &str) -> Gomoku {
    played(Gomoku::new(Standard), moves)
}

fn name<G: Playable>(game: &G, choice: Option<G::Move>) -> String {
    game.move_name(choice.expect("a move")).to_string()
}

fn table<M: Copy>() -> Vec<Entry<M>> {
    vec![Entry::EMPTY; 1 << 16]
}

fn solved<G: Playable>(game: &G) -> Solution<G::Move> {
    AlphaBeta::new(G::evaluate, &mut table()).solve(game, &mut Budget::unlimited())
}
