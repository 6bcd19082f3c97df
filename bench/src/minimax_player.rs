//! Any of Thimble's games, played by the `minimax` crate's iterative search on one thread.

use std::marker::PhantomData;
use std::time::Duration;

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use thimble_core::game::{Game, Outcome, after};

const MOST_TRIES: usize = 10;

/// What the crate's countermove and history tables need.
pub trait NumberedMoves: Game {
    const LAST_NUMBER: u16;

    fn number(choice: Self::Move) -> u16;
}

/// The rules and the evaluation of `G`.
struct Adapter<G>(PhantomData<G>);

impl<G: NumberedMoves> minimax::Game for Adapter<G> {
    type S = G;
    type M = G::Move;

    fn generate_moves(game: &G, moves: &mut Vec<G::Move>) -> Option<Winner> {
        let winner = Self::get_winner(game);
        if winner.is_none() {
            moves.extend(game.moves());
        }
        winner
    }

    fn apply(game: &mut G, choice: G::Move) -> Option<G> {
        Some(after(game, choice))
    }

    fn get_winner(game: &G) -> Option<Winner> {
        Some(match game.outcome()? {
            Outcome::Win => Winner::PlayerToMove,
            Outcome::Draw => Winner::Draw,
            Outcome::Loss => Winner::PlayerJustMoved,
        })
    }

    fn zobrist_hash(game: &G) -> u64 {
        game.key()
    }

    fn table_index(choice: G::Move) -> u16 {
        G::number(choice)
    }

    fn max_table_index() -> u16 {
        G::LAST_NUMBER
    }
}

impl<G: NumberedMoves> Evaluator for Adapter<G> {
    type G = Self;

    fn evaluate(&self, game: &G) -> Evaluation {
        game.evaluate() as Evaluation
    }
}

/// A player that keeps its tables from move to move. Aspiration windows and MTD(f) are left off,
/// since neither reaches a depth sooner in these games.
pub fn player<G: NumberedMoves>(table_bytes: usize, time: Duration) -> impl FnMut(&G) -> Option<G::Move> {
    let options = IterativeOptions::new()
        .with_table_byte_size(table_bytes)
        .with_countermoves()
        .with_countermove_history();
    let mut search = IterativeSearch::new(Adapter(PhantomData), options);
    search.set_timeout(time);
    // On a busy machine its time can pass before it has a move. That must not cost it the game.
    move |game| (0..MOST_TRIES).find_map(|_| search.choose_move(game))
}
