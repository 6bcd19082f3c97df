//! Scores, and what an agent hands back.

use super::depth::Reach;
use super::{Game, Outcome};
use crate::Ending;

/// How good a position is for the side to move. A win in `n` plies is `WIN - n`, or [`WIN`] in a game
/// where all wins are equal; a loss is the negative; a draw is 0.
pub type Score = i32;

/// The score of a game that is won.
pub const WIN: Score = 30_000;

/// No evaluation lies further from 0, so a score that does is a forced win or loss.
pub const MAX_EVALUATION: Score = 20_000;

pub(super) const INFINITY: Score = WIN + 1;

/// An agent's move, and what it knows about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision<M> {
    /// Why it returned. `NoSolution` means that the game is over.
    pub ending: Ending,
    /// The move of the last depth that was finished, if any was. `best` also takes a better one from
    /// the depth that it was stopped in.
    pub choice: Option<M>,
    /// The score of that move.
    pub score: Score,
    /// That depth, in plies.
    pub depth: u32,
    /// Positions visited, leaves included.
    pub nodes: u64,
    /// Whether the score is the game's true value, and the move keeps it. An end that lies beyond
    /// `depth` may come sooner than the score says. [`Mcts`](super::Mcts) does not know how far off the
    /// end is, so it scores a proven win as [`MAX_EVALUATION`].
    pub proven: bool,
    /// Whether the search keeps its place when the budget ends.
    pub(crate) can_resume: bool,
    /// What a proven draw is worth to the agent. It shows in `win_chance`, never in the score.
    pub(crate) draw: i16,
}

impl<M> Decision<M> {
    /// Whether the budget ended the search, so that a larger one would take it further.
    ///
    /// ```
    /// use thimble_core::game::{Game, minimax};
    /// use thimble_core::{Budget, problems::nim::Nim};
    ///
    /// let mut nodes = 1;
    /// while minimax(&Nim::new(7), 7, Nim::evaluate, &mut Budget::nodes(nodes)).needs_more_budget() {
    ///     nodes *= 2;
    /// }
    /// assert_eq!(nodes, 128);
    /// ```
    pub const fn needs_more_budget(&self) -> bool {
        matches!(self.ending, Ending::OutOfBudget)
    }

    /// Whether running again, even on one node, would take the search further. Only
    /// [`Mcts`](super::Mcts) pauses. The others begin again, so ask if they
    /// [need more budget](Self::needs_more_budget).
    pub const fn is_paused(&self) -> bool {
        self.can_resume && self.needs_more_budget()
    }

    /// A search that has finished no depth.
    pub(crate) const fn none() -> Self {
        Self {
            ending: Ending::OutOfBudget,
            choice: None,
            score: 0,
            depth: 0,
            nodes: 0,
            proven: false,
            can_resume: false,
            draw: 0,
        }
    }

    /// A move that no search lies behind.
    pub(crate) fn unsearched(choice: Option<M>) -> Self {
        Self { ending: Ending::Solved, choice, ..Self::none() }
    }

    /// The answer for a game that has no move.
    pub(super) const fn no_move() -> Self {
        let mut decision = Self::none();
        decision.ending = Ending::NoSolution;
        decision
    }

    /// The answer for a game that is over.
    pub(super) fn if_over<G: Game>(game: &G) -> Option<Self> {
        let score = score_of::<G>(game.outcome()?, 0);
        Some(Self { score, proven: true, ..Self::no_move() })
    }

    /// The answer of a full-width search of `depth` plies.
    pub(super) fn searched<G: Game>(
        game: &G,
        choice: Option<M>,
        score: Score,
        depth: u32,
        reach: Reach,
    ) -> Self {
        Self {
            ending: Ending::Solved,
            choice,
            score,
            depth: reach.plies_needed(game, 0, depth),
            proven: is_forced(score) || reach.is_exhaustive(game, depth),
            ..Self::none()
        }
    }
}

/// A move and its score.
#[derive(Clone, Copy)]
pub(super) struct Scored<M> {
    pub choice: M,
    pub score: Score,
}

/// The score of a game that ends `ply` plies from the root.
#[inline]
pub(super) fn score_of<G: Game>(outcome: Outcome, ply: u32) -> Score {
    let win = if G::SOONER_IS_BETTER { WIN - ply as Score } else { WIN };
    match outcome {
        Outcome::Loss => -win,
        Outcome::Draw => 0,
        Outcome::Win => win,
    }
}

#[inline]
pub(super) fn is_forced(score: Score) -> bool {
    score.abs() > MAX_EVALUATION
}

/// The plies until the end that a forced `score` stands for.
#[inline]
pub(super) fn plies_to_end(score: Score) -> u32 {
    (WIN - score.abs()) as u32
}

#[inline]
pub(super) fn clamped(evaluation: Score) -> Score {
    evaluation.clamp(-MAX_EVALUATION, MAX_EVALUATION)
}
