//! The searcher, and its iterative deepening to a fixed depth.

use super::decision::{Scored, is_forced};
use super::depth::{Reach, deepest, reachable};
use super::search::{KILLER_PLIES, Search};
use super::selective::Line;
use super::table::{Table, clear};
use super::{Decision, Entry, Evaluator, Game, after_by_call};
use crate::store::Slots;
use crate::{Budget, Ending};

/// Deepening goes step by step up to here, and then straight to its goal.
const STEPWISE_DEPTH: u32 = 64;

/// An evaluation and a transposition table, for three searches: [`search`](Self::search) to a fixed depth,
/// [`best`](Self::best) for strength and [`solve`](Self::solve) for the exact value. What one
/// learns stays in the table for the next. See the [module](super) for an example.
#[doc(alias("PVS", "principal variation search", "negascout", "iterative deepening"))]
pub struct AlphaBeta<'t, G: Game, E> {
    pub(super) evaluator: E,
    pub(super) table: Slots<'t, Entry<G::Move>>,
    pub(super) killers: [Option<G::Move>; KILLER_PLIES],
    /// What the last `best` expects.
    pub(super) line: Line<G::Move>,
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
        clear(&mut table);
        Self { evaluator, table, killers: [None; KILLER_PLIES], line: Line::EMPTY }
    }

    /// A searcher that owns a table of `entries`, or of as many less as the allocator gives.
    #[cfg(feature = "std")]
    pub(crate) fn on_heap(evaluator: E, entries: usize) -> AlphaBeta<'static, G, E> {
        let table = crate::arena::filled_on_heap(entries, Entry::EMPTY);
        AlphaBeta { table: table.into(), ..AlphaBeta::new(evaluator, &mut []) }
    }

    /// Lends this searcher's table to one for `H`: the same game in another form, which is faster to search
    /// or knows more. The keys of the two forms must differ.
    pub(crate) fn lend_to<H: Game<Move = G::Move>, F: Evaluator<H>, R>(
        &mut self,
        evaluator: F,
        search: impl FnOnce(&mut AlphaBeta<H, F>) -> R,
    ) -> R {
        let table = Slots::from(&mut *self.table);
        let mut other = AlphaBeta { evaluator, table, killers: [None; KILLER_PLIES], line: Line::EMPTY };
        let result = search(&mut other);
        self.line = other.line;
        result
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
        self.line = Line::EMPTY;
        let Some(mut guess) = game.moves().next() else { return Decision::no_move() };
        let goal = reachable(game, depth);
        let start = budget.spent();
        let mut decision = Decision::none();
        while decision.depth < goal {
            let depth = deeper(game, decision.depth, goal);
            let mut search = Search {
                evaluator: &self.evaluator,
                table: Table::new(&mut self.table),
                killers: &mut self.killers,
                budget,
                reach: Reach::START,
            };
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

    /// [`search`](Self::search), as deep as the budget allows: a weaker `best` in far less code.
    pub(crate) fn deepest_search(&mut self, game: &G, budget: &mut Budget) -> Decision<G::Move> {
        self.search(game, deepest(game), budget)
    }

    /// The moves that are expected after the one in `decision`.
    ///
    /// The last call of [`best`](Self::best) has left its line, which costs nothing more. For any other
    /// decision, each move is searched for as it is asked for, up to the decision's depth, on half of the
    /// budget that is left.
    pub fn line(
        &mut self,
        game: &G,
        decision: &Decision<G::Move>,
        budget: &mut Budget,
    ) -> impl Iterator<Item = G::Move> {
        let is_kept = self.line.get(0) == decision.choice && self.line.score == decision.score;
        let kept = is_kept.then_some(self.line);
        let mut game = decision.choice.map(|choice| after_by_call(game, choice));
        let Decision { score, depth, .. } = *decision;
        (1..).map_while(move |played: u32| {
            let game = game.as_mut().filter(|game| game.outcome().is_none())?;
            let reply = match kept.and_then(|line| line.get(played as usize)) {
                Some(reply) => Some(reply).filter(|&reply| game.is_legal(reply)),
                None if played >= depth => None,
                None if is_forced(score) => self.solve(game, budget).choice,
                None if is_kept => None,
                None => {
                    budget.lend(budget.remaining() / 2, |half| self.search(game, depth - played, half)).choice
                }
            }?;
            *game = after_by_call(game, reply);
            Some(reply)
        })
    }
}

impl<G: Game, E> core::fmt::Debug for AlphaBeta<'_, G, E> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("AlphaBeta").finish_non_exhaustive()
    }
}

fn deeper(game: &impl Game, depth: u32, goal: u32) -> u32 {
    if depth < STEPWISE_DEPTH { game.next_depth(depth, goal).max(depth + 1).min(goal) } else { goal }
}
