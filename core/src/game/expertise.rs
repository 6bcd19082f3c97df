//! What a game knows beyond its rules, for the ready-made agents to use.

use super::{AlphaBeta, Decision, Evaluator, Game, Level, Solution};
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

    /// Whether [`decide`](Self::decide) plays this position by an [`Evaluation::Network`].
    fn takes_network(&self) -> bool {
        false
    }

    /// The memory that [`decide`](Self::decide) can use at `level`, beside the searcher's table.
    fn decide_bytes(&self, _level: Level) -> usize {
        0
    }

    /// The move of `level`. A game with a prover or a player of its own runs that here.
    fn decide<E: Evaluator<Self>>(
        &self,
        level: Level,
        searcher: &mut AlphaBeta<Self, E>,
        aids: Aids,
        budget: &mut Budget,
    ) -> Decision<Self::Move> {
        level.decide_with(searcher, self, aids.random, budget)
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

/// What [`Expertise::decide`] is lent, beside a searcher.
#[derive(Debug)]
#[non_exhaustive]
pub struct Aids<'a> {
    /// The one that the agent asks for.
    pub evaluation: Evaluation<'a>,
    /// Up to [`Expertise::decide_bytes`].
    pub memory: Arena<'a>,
    /// For the levels that make mistakes.
    pub random: &'a mut Random,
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
    /// A network of the game's own kind, as the bytes of its file.
    Network(&'a [u8]),
}
