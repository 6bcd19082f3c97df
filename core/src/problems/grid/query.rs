//! What a search is asked, and what it reports.

use super::{Cell, Ways};
use crate::Ending;

/// A start, its goals, and how to look for the nearest of them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Query<'a> {
    /// Where the path begins.
    pub start: Cell,
    /// The path ends in whichever of these costs least to reach.
    pub goals: &'a [Cell],
    /// The steps that it may take.
    pub ways: Ways,
    /// How a [`Search`](super::Search) goes about it.
    pub method: Method,
}

/// How a [`Search`](super::Search) chooses the cells to expand. Each finds a cheapest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// A* over only the cells where a path may have to turn. It needs a [`BitMap`](super::BitMap) and at
    /// most eight goals, and is plain A* otherwise. For speed, it may take cells a little out of order.
    #[doc(alias = "jps")]
    Jps,
    /// A* with the octile distance, or the Manhattan distance in four ways.
    AStar,
    /// Dijkstra's algorithm.
    Ucs,
}

impl<'a> Query<'a> {
    /// A query by the fastest method.
    pub const fn new(start: Cell, goals: &'a [Cell], ways: Ways) -> Self {
        Self { start, goals, ways, method: Method::Jps }
    }

    /// The same query by another method.
    #[must_use]
    pub const fn by(self, method: Method) -> Self {
        Self { method, ..self }
    }
}

/// How a search of a grid stands. The count covers all of its runs so far.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Why it returned.
    pub ending: Ending,
    /// The cost of a cheapest path, once it is found.
    pub cost: Option<f64>,
    /// No path costs less.
    pub lower_bound: f64,
    /// Cells that were taken from the queue, and were not a goal.
    pub expanded: u64,
}

impl Outcome {
    /// Whether running again would take the search further.
    pub const fn is_paused(&self) -> bool {
        matches!(self.ending, Ending::OutOfBudget)
    }
}
