//! The principal variation: the moves that a search expects.

use super::search::key;
use crate::game::table::Table;
use crate::game::{Game, Score, Tension, after_by_call};

/// The moves of a line that are kept.
const LONGEST: usize = 12;

/// The first moves of the best line from some position, and its score there.
#[derive(Clone, Copy)]
pub(in crate::game) struct Line<M> {
    moves: [Option<M>; LONGEST],
    pub score: Score,
}

impl<M: Copy> Line<M> {
    pub const EMPTY: Self = Self { moves: [None; LONGEST], score: 0 };

    /// Becomes `choice`, followed by `rest`.
    pub fn set(&mut self, choice: M, rest: &Self, score: Score) {
        let [first, later @ ..] = &mut self.moves;
        *first = Some(choice);
        for (slot, &reply) in later.iter_mut().zip(&rest.moves) {
            *slot = reply;
        }
        self.score = score;
    }

    /// With the moves that follow where the search cut it short: those of a [`Game::forced_win`], or else
    /// those that `table` has.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn continued<G: Game<Move = M>>(mut self, root: &G, table: &Table<G>) -> Self {
        let mut game = root.clone();
        for slot in &mut self.moves {
            if slot.is_none() && game.outcome().is_none() {
                let remembered = || table.get(key(&game), 0)?.choice.filter(|&choice| game.is_legal(choice));
                *slot = forced_move(&game).or_else(remembered);
            }
            let Some(choice) = *slot else { break };
            game = after_by_call(&game, choice);
        }
        self
    }

    /// The move after `plies` others.
    pub fn get(&self, plies: usize) -> Option<M> {
        self.moves.get(plies).copied().flatten()
    }
}

fn forced_move<G: Game>(game: &G) -> Option<G::Move> {
    let win = game.winning_move().or_else(|| game.forced_win().map(|win| win.choice));
    if win.is_none() && game.tension() == Tension::Check { game.candidates(2).next() } else { win }
}
