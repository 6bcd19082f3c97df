//! Minimax in one function: what is good for one side is as bad for the other.

use super::decision::{INFINITY, clamped, score_of};
use super::depth::{Reach, reachable};
use super::table::{Known, Table, clear, mixed};
use super::{Decision, Entry, Evaluator, Game, Score, after};
use crate::{Budget, zobrist};

/// Gives the move and score of [`minimax`](super::minimax), without pruning. A position whose value
/// is in `table` is not searched again. The table is cleared first, and may be empty.
///
/// ```
/// use thimble_core::game::{Entry, Game, MAX_DEPTH, negamax};
/// use thimble_core::{Budget, problems::nim::Nim};
///
/// let mut table = [Entry::EMPTY; 256];
/// let decision = negamax(&Nim::new(100), MAX_DEPTH, Nim::evaluate, &mut table, &mut Budget::nodes(1000));
/// assert_eq!(decision.choice, Some(3));
/// ```
pub fn negamax<G: Game>(
    game: &G,
    depth: u32,
    evaluator: impl Evaluator<G>,
    table: &mut [Entry<G::Move>],
    budget: &mut Budget,
) -> Decision<G::Move> {
    if let Some(over) = Decision::if_over(game) {
        return over;
    }
    let depth = reachable(game, depth);
    let start = budget.spent();
    clear(table);
    let mut search = Negamax { evaluator, table: Table::new(table), budget, reach: Reach::START };
    let decision = match search.best(game, depth, 0) {
        Some(Best { choice, score }) => Decision::searched(game, choice, score, depth, search.reach),
        None => Decision::none(),
    };
    Decision { nodes: budget.spent() - start, ..decision }
}

struct Negamax<'a, 'b, G: Game, E> {
    evaluator: E,
    table: Table<'a, G>,
    budget: &'a mut Budget<'b>,
    reach: Reach,
}

/// A position's score, and the move that gives it unless the position is a leaf.
struct Best<M> {
    choice: Option<M>,
    score: Score,
}

impl<G: Game, E: Evaluator<G>> Negamax<'_, '_, G, E> {
    /// `None` if the budget ran out.
    fn best(&mut self, game: &G, depth: u32, ply: u32) -> Option<Best<G::Move>> {
        if !self.budget.spend() {
            return None;
        }
        if let Some(outcome) = game.outcome() {
            self.reach.include::<G>(Reach::Ends(ply));
            return Some(Best { choice: None, score: score_of::<G>(outcome, ply) });
        }
        if depth == 0 {
            self.reach.include::<G>(Reach::Horizon);
            return Some(Best { choice: None, score: clamped(self.evaluator.evaluate(game)) });
        }
        let depth = reachable(game, depth);
        // A position met at two depths has two values, unless both depths reach the end.
        let key = mixed::<G>(game.key()) ^ zobrist::key(u64::from(depth.min(game.plies_left())) << 32);
        if let Some(known) = self.table.get(key, ply).filter(|known| known.holds_at(game, depth)) {
            self.reach.include::<G>(known.reach(ply));
            return Some(Best { choice: known.choice, score: known.score });
        }

        let earlier_lines = self.reach.begin_subtree::<G>();
        let mut best = Best { choice: None, score: -INFINITY };
        for choice in game.moves() {
            let score = -self.best(&after(game, choice), depth - 1, ply + 1)?.score;
            if score > best.score {
                best = Best { choice: Some(choice), score };
            }
        }
        self.table.put(key, ply, Known::new(game, ply, depth, self.reach, best.score, best.choice));
        self.reach.include::<G>(earlier_lines);
        Some(best)
    }
}
