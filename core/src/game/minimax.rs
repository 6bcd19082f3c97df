//! Minimax as the textbook has it: a max function and a min function, with or without pruning.

use super::decision::{INFINITY, clamped, score_of};
use super::depth::{Reach, reachable};
use super::{Decision, Evaluator, Game, Outcome, Score, after, after_by_call};
use crate::Budget;

/// Searches every move to `depth` plies (at least 1), and chooses the first of the best.
///
/// ```
/// use thimble_core::game::{Game, MAX_DEPTH, WIN, minimax};
/// use thimble_core::{Budget, problems::nim::Nim};
///
/// let decision = minimax(&Nim::new(7), MAX_DEPTH, Nim::evaluate, &mut Budget::unlimited());
/// assert_eq!((decision.choice, decision.score), (Some(2), WIN));
/// ```
pub fn minimax<G: Game>(
    game: &G,
    depth: u32,
    evaluator: impl Evaluator<G>,
    budget: &mut Budget,
) -> Decision<G::Move> {
    with_evaluation(game, depth, false, &evaluator, budget)
}

/// [`minimax`] with alpha-beta pruning alone: no table, ordering or deepening. It gives the same
/// move and score from fewer nodes, and is the smallest opponent in flash and in RAM.
#[doc(alias = "alpha-beta")]
pub fn minimax_pruned<G: Game>(
    game: &G,
    depth: u32,
    evaluator: impl Evaluator<G>,
    budget: &mut Budget,
) -> Decision<G::Move> {
    with_evaluation(game, depth, true, &evaluator, budget)
}

fn with_evaluation<G: Game>(
    game: &G,
    depth: u32,
    prune: bool,
    evaluator: &impl Evaluator<G>,
    budget: &mut Budget,
) -> Decision<G::Move> {
    let leaf = |game: &G, _: &mut Budget| Some(evaluator.evaluate(game));
    Tree::<_, false>::new(depth, prune, 0, leaf, budget).decide(game, |_| {})
}

/// All values are for Max, who moves at the root. `None` means that the budget ran out.
///
/// `HAS_SLOW_LEAVES` says that the time goes to the leaves, so that inlined moves would gain nothing.
pub(super) struct Tree<'a, 'b, L, const HAS_SLOW_LEAVES: bool> {
    depth: u32,
    prune: bool,
    /// What a draw is worth to Max.
    draw: Score,
    /// Values an unfinished position for its side to move.
    leaf: L,
    budget: &'a mut Budget<'b>,
    nodes: u64,
    reach: Reach,
}

impl<'a, 'b, L, const HAS_SLOW_LEAVES: bool> Tree<'a, 'b, L, HAS_SLOW_LEAVES> {
    pub(super) fn new(depth: u32, prune: bool, draw: Score, leaf: L, budget: &'a mut Budget<'b>) -> Self {
        Self { depth, prune, draw, leaf, budget, nodes: 0, reach: Reach::START }
    }

    /// Tells `on_move` the value of each of Max's moves, once the leaves below it are valued. That of
    /// a move which is no better than an earlier one is only an upper bound.
    #[cfg_attr(feature = "std", inline(never))]
    pub(super) fn decide<G: Game>(mut self, game: &G, on_move: impl FnMut(Score)) -> Decision<G::Move>
    where
        L: FnMut(&G, &mut Budget) -> Option<Score>,
    {
        if let Some(over) = Decision::if_over(game) {
            return over;
        }
        self.depth = reachable(game, self.depth);
        let decision = self.best_move(game, on_move).unwrap_or(Decision::none());
        Decision { nodes: self.nodes, ..decision }
    }

    fn best_move<G: Game>(&mut self, game: &G, mut on_move: impl FnMut(Score)) -> Option<Decision<G::Move>>
    where
        L: FnMut(&G, &mut Budget) -> Option<Score>,
    {
        self.visit()?;
        let mut best = None;
        let mut alpha = -INFINITY;
        for choice in game.moves() {
            let value = self.min_value(&after_by_call(game, choice), 1, alpha, INFINITY)?;
            on_move(value);
            if value > alpha {
                best = Some(choice);
                alpha = value;
            }
        }
        Some(Decision::searched(game, best, alpha, self.depth, self.reach))
    }

    // Inlined on a microcontroller, it would double the stack frame of a leaf.
    #[cfg_attr(target_os = "none", inline(never))]
    fn max_value<G: Game>(&mut self, game: &G, ply: u32, alpha: Score, beta: Score) -> Option<Score>
    where
        L: FnMut(&G, &mut Budget) -> Option<Score>,
    {
        self.visit()?;
        if let Some(outcome) = game.outcome() {
            return Some(self.utility::<G>(outcome, ply));
        }
        if ply == self.depth {
            return self.evaluate(game);
        }
        let mut value = -INFINITY;
        for choice in game.moves() {
            value = value.max(self.min_value(&Self::after(game, choice), ply + 1, alpha.max(value), beta)?);
            if self.prune && value >= beta {
                break;
            }
        }
        Some(value)
    }

    fn min_value<G: Game>(&mut self, game: &G, ply: u32, alpha: Score, beta: Score) -> Option<Score>
    where
        L: FnMut(&G, &mut Budget) -> Option<Score>,
    {
        self.visit()?;
        if let Some(outcome) = game.outcome() {
            return Some(self.utility::<G>(outcome.reversed(), ply));
        }
        if ply == self.depth {
            return self.evaluate(game).map(|value| -value);
        }
        let mut value = INFINITY;
        for choice in game.moves() {
            value = value.min(self.max_value(&Self::after(game, choice), ply + 1, alpha, beta.min(value))?);
            if self.prune && value <= alpha {
                break;
            }
        }
        Some(value)
    }

    #[inline(always)]
    fn after<G: Game>(game: &G, choice: G::Move) -> G {
        if HAS_SLOW_LEAVES { after_by_call(game, choice) } else { after(game, choice) }
    }

    /// The value of a finished game.
    fn utility<G: Game>(&mut self, outcome: Outcome, ply: u32) -> Score {
        self.reach.include::<G>(Reach::Ends(ply));
        if outcome == Outcome::Draw { self.draw } else { score_of::<G>(outcome, ply) }
    }

    /// The value of an unfinished game at the depth limit, for its side to move.
    #[inline(always)]
    fn evaluate<G: Game>(&mut self, game: &G) -> Option<Score>
    where
        L: FnMut(&G, &mut Budget) -> Option<Score>,
    {
        self.reach.include::<G>(Reach::Horizon);
        (self.leaf)(game, self.budget).map(clamped)
    }

    #[inline]
    fn visit(&mut self) -> Option<()> {
        if !self.budget.spend() {
            return None;
        }
        self.nodes += 1;
        Some(())
    }
}
