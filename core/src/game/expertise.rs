//! What a game knows beyond its rules, for the ready-made agents to use.

use super::{AlphaBeta, Decision, Evaluator, Game, Solution};
use crate::{Arena, Budget, Random};

/// A game's own evaluations, reflex agent and prover. Every item has a default, so
/// `impl Expertise for MyGame {}` will do.
pub trait Expertise: Game<Move: Send> + Send + 'static {
    /// The depth of an agent that is given none.
    const DEFAULT_DEPTH: u32 = 3;

    /// The most entries of a transposition table. More would cost more to clear than they save.
    const MOST_TABLE_ENTRIES: usize = 1 << 22;

    /// The reflex agent, if the game has one.
    const REFLEX: Option<Reflex<Self>> = None;

    /// The evaluator for `evaluation`, if the game has one. It must have one for [`Evaluation::Own`].
    fn evaluator(evaluation: Evaluation) -> Option<impl Evaluator<Self> + Copy + Send + 'static> {
        (evaluation == Evaluation::Own).then_some(Self::evaluate)
    }

    /// The memory that [`best`](Self::best) can use, beside the searcher's table.
    fn best_bytes(&self) -> usize {
        0
    }

    /// The strongest move. A game with a prover of its own runs it here, in `memory`.
    fn best<E: Evaluator<Self>>(
        &self,
        searcher: &mut AlphaBeta<Self, E>,
        _memory: Arena,
        budget: &mut Budget,
    ) -> Decision<Self::Move> {
        searcher.best(self, budget)
    }

    /// The memory that [`solve`](Self::solve) can use, beside the searcher's table.
    fn solve_bytes(&self) -> usize {
        0
    }

    /// The game's value. A game with a prover of its own runs it here, in `memory`.
    fn solve<E: Evaluator<Self>>(
        &self,
        searcher: &mut AlphaBeta<Self, E>,
        _memory: Arena,
        budget: &mut Budget,
    ) -> Solution<Self::Move> {
        searcher.solve(self, budget)
    }
}

/// An agent that follows rules and does not search. It gives its move, and the number of the rule.
pub type Reflex<G> = fn(&G, Opening) -> Option<(<G as Game>::Move, u8)>;

/// Where a reflex agent puts its first piece, unless a threat decides that.
#[derive(Debug)]
#[non_exhaustive]
pub enum Opening<'a> {
    /// Where its rules say.
    ByRule,
    /// In the centre, if that is empty.
    Centre,
    /// On any empty cell.
    Random(&'a mut Random),
}

/// Which of a game's evaluations an agent asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evaluation<'a> {
    /// That of [`Game::evaluate`].
    Own,
    /// The game's features, with these weights.
    Weighted(&'a [i16]),
}
