//! The ways to choose a move.

use core::time::Duration;

use crate::game::{EXPLORATION, Evaluation, Level, Stochastic};
use crate::problems::gomoku::{FEATURES, Network, NetworkError, Weights};

pub(super) const BEST_TIME: Duration = Duration::from_secs(2);

/// A way to choose moves, with its settings. It is read from a name, as [`Agent::HELP`] lists them.
///
/// ```
/// use thimble_core::engine::game::Agent;
///
/// let agent: Agent = "alphabeta:depth=5,eval=windows".parse()?;
/// assert!(!agent.needs_seed());
/// assert_eq!("hard".parse(), Ok(Agent::BEST));
/// assert_eq!("mcts:rollouts=500".parse(), Ok(Agent::mcts(500)));
/// assert_eq!("stochastic".parse(), Ok(Agent::stochastic(Default::default())));
/// assert_eq!("reflex:first=centre".parse(), Ok(Agent::REFLEX_FROM_CENTRE));
/// # Ok::<(), thimble_core::engine::game::AgentError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agent {
    pub(super) kind: Kind,
    pub(super) knowledge: Knowledge,
}

/// The owned form of an [`Evaluation`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Knowledge {
    Own,
    Weights([i16; FEATURES]),
    Network(&'static [u8]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Human,
    Random,
    Reflex(FirstMove),
    /// Without a depth, to the game's default.
    ToDepth(Algorithm, Option<u32>),
    Stochastic(Stochastic),
    Mcts {
        rollouts: u32,
        exploration: f32,
    },
    Best {
        time: Duration,
    },
    /// Any below hard.
    Level(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Algorithm {
    Minimax,
    PruningAlone,
    Negamax { has_table: bool },
    AlphaBeta { has_table: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FirstMove {
    ByRule,
    Centre,
    Random,
}

impl Agent {
    /// The strongest, with two seconds a move. It is the level `hard`.
    pub const BEST: Self = Self::best(BEST_TIME);
    /// Any legal move.
    pub const RANDOM: Self = Self::of(Kind::Random);
    /// Gomoku's four rules, with the first stone in the centre: `reflex:first=centre`.
    pub const REFLEX_FROM_CENTRE: Self = Self::of(Kind::Reflex(FirstMove::Centre));

    pub(super) const fn of(kind: Kind) -> Self {
        Self { kind, knowledge: Knowledge::Own }
    }

    /// The strongest, with `time` for a move.
    pub const fn best(time: Duration) -> Self {
        Self::of(Kind::Best { time })
    }

    /// The agent of `level`.
    pub const fn at_level(level: Level) -> Self {
        match level {
            Level::Hard => Self::BEST,
            _ => Self::of(Kind::Level(level)),
        }
    }

    /// The textbook's minimax, to `depth` plies.
    pub const fn minimax(depth: u32) -> Self {
        Self::of(Kind::ToDepth(Algorithm::Minimax, Some(depth)))
    }

    /// Minimax in one function for both sides, without a table.
    pub const fn negamax(depth: u32) -> Self {
        Self::of(Kind::ToDepth(Algorithm::Negamax { has_table: false }, Some(depth)))
    }

    /// Minimax's move, sooner: by pruning, and with a table.
    pub const fn alphabeta(depth: u32) -> Self {
        Self::of(Kind::ToDepth(Algorithm::AlphaBeta { has_table: true }, Some(depth)))
    }

    /// Monte-Carlo tree search, with `rollouts` for a move.
    pub const fn mcts(rollouts: u32) -> Self {
        Self::of(Kind::Mcts { rollouts, exploration: EXPLORATION })
    }

    /// Two plies, and then simulated games.
    pub const fn stochastic(settings: Stochastic) -> Self {
        Self::of(Kind::Stochastic(settings))
    }

    /// The same agent with another evaluation, which makes it one for gomoku alone.
    #[must_use]
    pub const fn with_weights(self, weights: Weights) -> Self {
        Self { knowledge: Knowledge::Weights(weights.values()), ..self }
    }

    /// The same agent with the network in `file`, which `best` and the levels play five in a row by.
    /// That makes it one for gomoku alone.
    pub fn with_network(self, file: &'static [u8]) -> Result<Self, NetworkError> {
        Network::from_bytes(file).map(|_| Self { knowledge: Knowledge::Network(file), ..self })
    }

    /// Whether it stands for a person.
    pub const fn is_human(&self) -> bool {
        matches!(self.kind, Kind::Human)
    }

    /// Whether it is `minimax`, `negamax` or `alphabeta`, which see every line to one depth.
    #[doc(hidden)]
    pub const fn has_fixed_depth(&self) -> bool {
        matches!(self.kind, Kind::ToDepth(..))
    }

    /// Whether it draws random numbers.
    pub const fn needs_seed(&self) -> bool {
        matches!(
            self.kind,
            Kind::Random
                | Kind::Reflex(FirstMove::Random)
                | Kind::Stochastic(_)
                | Kind::Mcts { .. }
                | Kind::Level(Level::Beginner | Level::Easy)
        )
    }

    /// The time for a move, if it thinks until that is up. A [`Player`](super::Player) has no clock,
    /// so its budget must end by then.
    pub const fn time(&self) -> Option<Duration> {
        match self.kind {
            Kind::Best { time } => Some(time),
            _ => None,
        }
    }

    pub(super) const fn evaluation(&self) -> Evaluation<'_> {
        match &self.knowledge {
            Knowledge::Own => Evaluation::Own,
            Knowledge::Weights(weights) => Evaluation::Weighted(weights),
            Knowledge::Network(file) => Evaluation::Network(file),
        }
    }
}
