//! Which agents a session can run.

use core::fmt;

#[cfg(feature = "alloc")]
use super::memory;
use super::searches::{self, Means};
use super::storage::Storage;
use super::{Agent, Thought};
use crate::Budget;
#[cfg(feature = "std")]
use crate::game::{Evaluation, Evaluator, MAX_EVALUATION, Score};
use crate::game::{Expertise, MoveName, Playable, Solution, perft};

/// The agents that a [`SessionOf`](super::SessionOf) can run. A program links only those of the
/// rosters that it names, so firmware pays for no more than it uses.
pub struct Roster<G> {
    #[cfg(feature = "alloc")]
    pub(super) agent_bytes: fn(&G, &Agent) -> Option<usize>,
    #[cfg(feature = "std")]
    pub(super) evaluate: fn(&G) -> Score,
    pub(super) think: fn(&G, &Agent, &mut Means) -> Thought,
    pub(super) solver: Option<Solver<G>>,
    pub(super) perft: Option<Perft<G>>,
}

type Perft<G> = fn(&G, u32, &mut Budget) -> Option<u64>;

pub(super) struct Solver<G> {
    #[cfg(feature = "alloc")]
    pub bytes: fn(&G) -> usize,
    pub solve: fn(&G, Storage, &mut Budget) -> Solution<MoveName>,
}

impl<G: Playable + Expertise> Roster<G> {
    /// Every agent, the solver and perft.
    pub const EVERY_AGENT: Self = Self {
        #[cfg(feature = "alloc")]
        agent_bytes: memory::any_agent_bytes,
        think: searches::any_agent,
        perft: Some(perft),
        ..Self::LEVELS
    };

    /// The agents that people play against: all but the textbook's searches to a fixed depth.
    pub const OPPONENTS: Self = Self {
        #[cfg(feature = "alloc")]
        agent_bytes: memory::opponent_bytes,
        think: searches::opponent,
        ..Self::PLAIN_LEVELS
    };

    /// The levels, `best` and the solver.
    pub const LEVELS: Self = Self {
        #[cfg(feature = "alloc")]
        agent_bytes: memory::level_bytes::<G, true>,
        #[cfg(feature = "std")]
        evaluate,
        think: searches::level::<G, true>,
        solver: Some(Solver {
            #[cfg(feature = "alloc")]
            bytes: memory::solver_bytes,
            solve: searches::solve,
        }),
        perft: None,
    };

    /// The levels in a third of the code: strong and hard only deepen [`search`](crate::game::AlphaBeta::search).
    pub const PLAIN_LEVELS: Self = Self {
        #[cfg(feature = "alloc")]
        agent_bytes: memory::level_bytes::<G, false>,
        #[cfg(feature = "std")]
        evaluate,
        think: searches::level::<G, false>,
        solver: None,
        perft: None,
    };

    /// The least code and RAM: every agent plays as medium does, by pruning alone and with no memory.
    pub const SMALLEST: Self = Self {
        #[cfg(feature = "alloc")]
        agent_bytes: |_, _| Some(0),
        #[cfg(feature = "std")]
        evaluate,
        think: searches::smallest,
        solver: None,
        perft: None,
    };
}

/// The value of a leaf to the agents that are given no weights.
#[cfg(feature = "std")]
fn evaluate<G: Expertise>(game: &G) -> Score {
    let score = G::evaluator(Evaluation::Own).map_or(0, |evaluator| evaluator.evaluate(game));
    score.clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

impl<G> fmt::Debug for Roster<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Roster").finish_non_exhaustive()
    }
}
