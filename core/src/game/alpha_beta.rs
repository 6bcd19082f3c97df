//! Iterative deepening: to a fixed depth, or for as long as the budget lasts.

use super::decision::{Scored, is_forced, plies_to_end};
use super::depth::{Reach, deepest, reachable};
use super::proof::Proof;
use super::search::{KILLER_PLIES, Purpose, Search, Window};
use super::table::Table;
use super::{Decision, Entry, Evaluator, Game, after};
use crate::store::Slots;
use crate::{Budget, Ending};

/// Deepening goes a ply at a time up to here, and then straight to its goal.
const STEPWISE_DEPTH: u32 = 64;
/// After each depth, `best` spends this many times its nodes on looking for a forced result.
const PROOF_SHARE: u64 = 3;

/// Alpha-beta with iterative deepening, move ordering and a transposition table. What one search
/// learns stays in the table for the next. See the [module](super) for an example.
#[doc(alias("PVS", "principal variation search", "negascout", "iterative deepening"))]
pub struct AlphaBeta<'t, G: Game, E> {
    evaluator: E,
    pub(super) table: Slots<'t, Entry<G::Move>>,
    killers: [Option<G::Move>; KILLER_PLIES],
}

impl<'t, G: Game, E: Evaluator<G>> AlphaBeta<'t, G, E> {
    /// A searcher that values leaves by `evaluator`. It clears `table`, which may be empty.
    pub fn new(evaluator: E, table: &'t mut [Entry<G::Move>]) -> Self {
        Self::with_table(evaluator, table)
    }

    /// As [`new`](Self::new), on a table that is borrowed or owned.
    ///
    /// ```
    /// use thimble_core::game::{AlphaBeta, Entry};
    /// use thimble_core::problems::gomoku::{Gomoku, Weights};
    ///
    /// fn opponent() -> AlphaBeta<'static, Gomoku, Weights> {
    ///     AlphaBeta::with_table(Weights::DEFAULT, vec![Entry::EMPTY; 1024])
    /// }
    /// let table = opponent().into_table();
    /// assert_eq!(table.len(), 1024);
    /// let rival: AlphaBeta<Gomoku, _> = AlphaBeta::with_table(Weights::LEARNED, table);
    /// ```
    pub fn with_table(evaluator: E, table: impl Into<Slots<'t, Entry<G::Move>>>) -> Self {
        let mut table = table.into();
        table.fill(Entry::EMPTY);
        Self { evaluator, table, killers: [None; KILLER_PLIES] }
    }

    /// A searcher that owns a table of `entries`, or of as many less as the allocator gives.
    #[cfg(feature = "std")]
    pub(crate) fn on_heap(evaluator: E, entries: usize) -> AlphaBeta<'static, G, E> {
        let table = crate::arena::filled_on_heap(entries, Entry::EMPTY);
        AlphaBeta { table: table.into(), ..AlphaBeta::new(evaluator, &mut []) }
    }

    /// Gives the table back.
    pub fn into_table(self) -> Slots<'t, Entry<G::Move>> {
        self.table
    }

    /// The move and score of [`minimax`](super::minimax) at `depth`, whatever the table's size. If
    /// the budget ends first, those of the last depth that was finished.
    pub fn search(&mut self, game: &G, depth: u32, budget: &mut Budget) -> Decision<G::Move> {
        if let Some(over) = Decision::if_over(game) {
            return over;
        }
        let Some(mut guess) = game.moves().next() else { return Decision::no_move() };
        let goal = reachable(game, depth);
        let start = budget.spent();
        let mut decision = Decision::none();
        while decision.depth < goal {
            let depth = deeper(decision.depth, goal);
            let mut search = self.with(Purpose::Minimax, budget);
            let Some(Scored { choice, score }) = search.first_best(game, depth, guess) else {
                decision.ending = Ending::OutOfBudget;
                break;
            };
            decision = Decision::searched(game, Some(choice), score, depth, search.reach);
            // No deeper search finds a sooner end; but where wins are equal, it may find an earlier move.
            if G::SOONER_IS_BETTER && is_forced(score) || search.reach.is_exhaustive(game, depth) {
                decision.depth = decision.depth.max(goal.min(game.plies_left()));
                break;
            }
            guess = choice;
        }
        Decision { nodes: budget.spent() - start, ..decision }
    }

    /// The strongest move that can be found before the budget ends or the game's value is proven.
    /// It takes the soonest win and delays a loss, and has a move even on an empty budget. The
    /// evaluation must be the same for mirror images.
    ///
    /// Deepening alternates with the search of [`solve`](Self::solve), which sees forced results
    /// several plies further.
    pub fn best(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
        if let Some(over) = Decision::if_over(game) {
            return over;
        }
        let Some(mut proof) = Proof::begin(game) else { return Decision::no_move() };
        let start = budget.spent();
        let mut decision = proof.decision();
        if !decision.proven && self.deepen(game, &mut proof, &mut decision, budget).is_none() {
            decision.ending = Ending::OutOfBudget;
        }
        Decision { nodes: budget.spent() - start, ..decision }
    }

    /// The moves that follow the one in `decision` if both sides play as this searcher does, up to
    /// the decision's depth or the end of the budget. Each is searched for as it is asked for, on
    /// half of what is left, so a small budget gives a line from shallower searches.
    pub fn line(
        &mut self,
        game: &G,
        decision: &Decision<G::Move>,
        budget: &mut Budget,
    ) -> impl Iterator<Item = G::Move> {
        let mut game = decision.choice.map(|choice| after(game, choice));
        let is_decided = is_forced(decision.score);
        (1..decision.depth).rev().map_while(move |depth| {
            let game = game.as_mut()?;
            let reply = match is_decided {
                true => self.solve(game, budget).choice?,
                false => budget.lend(budget.remaining() / 2, |half| self.search(game, depth, half)).choice?,
            };
            game.play(reply);
            Some(reply)
        })
    }

    /// Improves `decision` depth by depth. `None` if the budget ran out.
    fn deepen(
        &mut self,
        game: &G,
        proof: &mut Proof<G::Move>,
        decision: &mut Decision<G::Move>,
        budget: &mut Budget,
    ) -> Option<()> {
        let goal = deepest(game);
        while decision.depth < goal {
            let depth = deeper(decision.depth, goal);
            let start = budget.spent();
            let mut search = self.with(Purpose::Strength, budget);
            let Scored { choice, score } = search.any_best(game, depth, proof.choice, Window::FULL)?;
            // An entry from an earlier search may show a distant win while a nearer one is unseen.
            let is_nearest = !G::SOONER_IS_BETTER || plies_to_end(score) <= depth;
            if is_forced(score) && is_nearest || depth == goal || search.reach.is_exhaustive(game, depth) {
                *decision = Decision::searched(game, Some(choice), score, depth, search.reach);
                break;
            }
            let cost = budget.spent() - start;
            proof.prefer(&mut self.with(Purpose::Proof, budget), game, choice, depth)?;
            *decision = Decision { choice: Some(proof.choice), score, depth, ..Decision::none() };
            if G::SOONER_IS_BETTER {
                budget.lend(cost.saturating_mul(PROOF_SHARE), |share| {
                    proof.advance(&mut self.with(Purpose::Proof, share), game)
                });
                decision.choice = Some(proof.choice);
                // In a drawn game the evaluation still picks the move that gives most chances.
                if is_forced(proof.decision().score) {
                    *decision = proof.decision();
                    break;
                }
            }
        }
        Some(())
    }

    pub(super) fn with<'a, 'b>(
        &'a mut self,
        purpose: Purpose,
        budget: &'a mut Budget<'b>,
    ) -> Search<'a, 'b, G, E> {
        Search {
            evaluator: &self.evaluator,
            table: Table::new(&mut self.table),
            killers: &mut self.killers,
            budget,
            purpose,
            reach: Reach::START,
        }
    }
}

impl<G: Game, E> core::fmt::Debug for AlphaBeta<'_, G, E> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("AlphaBeta").finish_non_exhaustive()
    }
}

fn deeper(depth: u32, goal: u32) -> u32 {
    if depth < STEPWISE_DEPTH { depth + 1 } else { goal }
}
