//! An agent's move, and what lay behind it.

use crate::Ending;
use crate::game::{Decision, MAX_EVALUATION, MoveName, Outcome, Playable, Score, WIN};

/// An agent's move, and what it knows about it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thought {
    /// Missing if the game is over, if the agent does not play it, or if a textbook search was stopped.
    pub choice: Option<MoveName>,
    /// Why the agent returned. It does not pause: asked again, it begins again.
    pub ending: Ending,
    /// How the move was chosen.
    pub basis: Basis,
    /// The search's score for the side to move; 0 unless [`has_score`](Self::has_score).
    pub score: Score,
    /// The last depth that was finished, in plies.
    pub depth: u32,
    /// Positions visited, or rollouts.
    pub nodes: u64,
    /// Whether the score is the game's true value, and the move keeps it.
    pub proven: bool,
    /// Whether a sooner win scores higher in this game.
    pub(crate) sooner_is_better: bool,
    /// The expected result of random games, from 0 for a loss to 1 for a win, if any were played.
    pub win_chance: Option<f32>,
}

/// How a move was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Basis {
    /// At random.
    Chance,
    /// By the reflex agent's rule of this number.
    Rule(u8),
    /// By a search with an evaluation.
    Search,
    /// By Monte-Carlo tree search.
    Rollouts,
    /// By the stochastic agent.
    #[non_exhaustive]
    Simulation {
        /// The moves that it simulated.
        moves: u64,
        /// The share that it won of the games after its move and the reply that is worst for it.
        win_share: f32,
    },
    /// By another program, or a function, that gives no reasons.
    Outside,
}

impl Thought {
    /// That of an agent that has no move to give.
    pub(super) const NONE: Self = Self {
        choice: None,
        ending: Ending::NoSolution,
        basis: Basis::Chance,
        score: 0,
        depth: 0,
        nodes: 0,
        proven: false,
        sooner_is_better: true,
        win_chance: None,
    };

    pub(super) fn unsearched<G: Playable>(game: &G, choice: G::Move, basis: Basis) -> Self {
        Self { choice: Some(game.move_name(choice)), ending: Ending::Solved, basis, ..Self::NONE }
    }

    pub(super) fn searched<G: Playable>(game: &G, decision: &Decision<G::Move>, basis: Basis) -> Self {
        Self {
            choice: decision.choice.map(|choice| game.move_name(choice)),
            ending: decision.ending,
            basis,
            score: decision.score,
            depth: decision.depth,
            nodes: decision.nodes,
            proven: decision.proven,
            sooner_is_better: G::SOONER_IS_BETTER,
            win_chance: None,
        }
    }

    pub(super) fn sampled<G: Playable>(game: &G, decision: &Decision<G::Move>, basis: Basis) -> Self {
        let thought = Self::searched(game, decision, basis);
        Self { win_chance: thought.has_score().then(|| decision.win_chance()), ..thought }
    }

    /// Whether the budget ended the search, so that a larger one would take it further.
    pub const fn needs_more_budget(&self) -> bool {
        matches!(self.ending, Ending::OutOfBudget)
    }

    /// Whether there was a search of any kind.
    #[cfg(feature = "text")]
    pub(crate) const fn is_searched(&self) -> bool {
        !matches!(self.basis, Basis::Chance | Basis::Rule(_) | Basis::Outside)
    }

    /// Whether the score is an estimate from random games.
    #[cfg(feature = "text")]
    pub(crate) const fn is_sampled(&self) -> bool {
        matches!(self.basis, Basis::Rollouts | Basis::Simulation { .. })
    }

    /// Whether a search came far enough to have a score.
    pub const fn has_score(&self) -> bool {
        self.choice.is_some() && (self.depth > 0 || self.proven)
    }

    /// The game's value for the side to move, if it is proven.
    pub const fn value(&self) -> Option<Outcome> {
        if self.proven { Some(Outcome::by_sign(self.score)) } else { None }
    }

    /// The plies until the game is won or lost, if the search has seen that far.
    pub const fn plies_to_end(&self) -> Option<u32> {
        let plies = WIN.abs_diff(self.score.abs());
        let is_forced = self.score.abs() > MAX_EVALUATION;
        if is_forced && self.sooner_is_better && plies <= self.depth { Some(plies) } else { None }
    }
}
