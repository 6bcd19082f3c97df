//! What a planner is asked for, and what it reports.

use super::Cost;
use crate::Ending;

/// Which plan to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// The textbook's: a plan of the fewest levels, and the cheapest of those.
    FewestLevels,
    /// The cheapest plan of at most this many levels, or of as many as have been searched already.
    CheapestWithin(u32),
    /// The cheapest plan of any length. Past the level at which the graph levels off it searches the
    /// front alone, which is faster but has a plan to show later.
    Cheapest,
}

/// How a planner stands. The counts cover all of its runs so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Why it returned. `Solved` and `NoSolution` speak of the [`Aim`].
    pub ending: Ending,
    /// The cost of the best plan so far.
    pub cost: Option<Cost>,
    /// No plan of any length costs less.
    pub lower_bound: Cost,
    /// The last level that the search has begun from.
    pub levels: u32,
    /// Whether it is proven that more levels change nothing.
    pub is_final: bool,
    /// Goal sets whose covers were tried.
    pub expanded: u64,
    /// Whether a set of actions was left out because the sum of the costs does not fit a [`Cost`].
    /// Where that leaves the [`Aim`] unproven, the search ends with [`Ending::OutOfStorage`].
    pub has_overflowed: bool,
}

impl Outcome {
    /// Whether running again towards the same [`Aim`] would take the search further. It never stays
    /// true for ever, as long as each run may spend a node.
    pub const fn is_paused(&self) -> bool {
        matches!(self.ending, Ending::OutOfBudget)
    }
}

/// A fluent level of the planning graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The fluents in it.
    pub fluents: u32,
    /// The unordered pairs of them that are mutex.
    pub mutexes: u32,
    /// The actions that lead to it, without the no-ops.
    pub actions: u32,
    /// Whether it has all the goals, with no mutex between them.
    pub goals_free: bool,
}
