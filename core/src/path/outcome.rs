//! What a path search reports, at its end and on its way.

use super::Cost;
use crate::Ending;

/// How a path search stands. The counts cover all of its runs so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Why it returned.
    pub ending: Ending,
    /// The cost of the path that it found. That path is proven cheapest if this is `lower_bound`.
    pub cost: Option<Cost>,
    /// No path costs less, if the heuristic is admissible.
    pub lower_bound: Cost,
    /// Nodes that were taken from the queue, or the stack, and were not a goal.
    pub expanded: u64,
    /// The successors of those nodes, whether or not they were kept.
    pub generated: u64,
    /// The most nodes that waited at one time.
    pub max_queue: u64,
    /// Whether the search has met a path whose cost, with its estimate, does not fit a [`Cost`]. Such
    /// paths are left out. A path that was found is as good as ever, but a search that finds none has
    /// proven nothing, and ends with [`Ending::OutOfStorage`].
    pub has_overflowed: bool,
}

impl Outcome {
    /// A search that has only queued its start.
    pub(crate) const fn fresh(lower_bound: Cost) -> Self {
        Self {
            ending: Ending::OutOfBudget,
            cost: None,
            lower_bound,
            expanded: 0,
            generated: 0,
            max_queue: 1,
            has_overflowed: false,
        }
    }

    /// The ending of a search that has no node left to expand.
    pub(super) const fn exhausted(&self) -> Ending {
        if self.has_overflowed { Ending::OutOfStorage } else { Ending::NoSolution }
    }

    /// Whether running again would take the search further. Once it is false, it stays false.
    #[inline]
    pub const fn is_paused(&self) -> bool {
        matches!(self.ending, Ending::OutOfBudget)
    }
}

/// What an observer is told of each node that a search expands, and of the goal.
#[derive(Debug)]
#[non_exhaustive]
pub struct Visit<'a, S> {
    /// The node's state.
    pub state: &'a S,
    /// g(n): the cost of the way here.
    pub cost: Cost,
    /// h(n): the heuristic, or 0 in a search that uses none.
    pub estimate: Cost,
}
