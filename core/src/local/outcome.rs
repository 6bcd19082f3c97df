//! What a local search reports.

use super::Cost;
use crate::Ending;

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeadEnd {
    /// Every neighbour is worse, or there is none.
    LocalOptimum,
    /// The best neighbour is level, and no sideways move is left.
    Plateau,
    /// It has taken all the steps that its method allows.
    OutOfSteps,
}

/// How a local search stands. The counts cover all of its runs so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Why it returned. Giving up proves nothing, so that too is [`Ending::OutOfBudget`]: to run a
    /// search in slices, loop on [`is_paused`](Self::is_paused).
    pub ending: Ending,
    /// Why it gave up, if it did.
    pub gave_up: Option<DeadEnd>,
    /// The cost of the best candidate.
    pub cost: Cost,
    /// Steps taken. Each method says what its step is.
    pub steps: u64,
    /// Starts after the first.
    pub restarts: u32,
}

impl Outcome {
    pub(crate) const fn fresh(cost: Cost) -> Self {
        Self { ending: Ending::OutOfBudget, gave_up: None, cost, steps: 0, restarts: 0 }
    }

    /// Whether running again would take the search further. It is false once the search has reached
    /// a goal, given up or filled its storage.
    #[inline]
    pub const fn is_paused(&self) -> bool {
        matches!(self.ending, Ending::OutOfBudget) && self.gave_up.is_none()
    }

    /// [`DeadEnd::OutOfSteps`] once `allowed` steps are taken: the usual answer of
    /// [`Method::dead_end`](super::Method::dead_end).
    #[inline]
    pub const fn out_of_steps(&self, allowed: u64) -> Option<DeadEnd> {
        if self.steps >= allowed { Some(DeadEnd::OutOfSteps) } else { None }
    }
}
