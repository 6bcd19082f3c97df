//! Limits of time, nodes and memory, and which of them stopped a search.

use core::fmt;
use std::time::{Duration, Instant};

use crate::{Budget, Ending};

/// What one search may use. It is `Copy` and can cross threads; each search gets a clock of its own.
///
/// ```
/// use thimble_core::engine::{Limit, Limits};
/// use thimble_core::{game::perft, problems::spin::Spin, Ending};
///
/// let run = Limits::default().nodes(100).run(|budget| perft(&Spin::new(), 5, budget));
/// assert_eq!((run.value, run.stopped_by(Ending::OutOfBudget)), (None, Some(Limit::Nodes)));
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// No limit by default.
    pub time: Option<Duration>,
    /// No limit by default.
    pub nodes: Option<u64>,
    /// In bytes; 2 GiB by default.
    pub memory: usize,
    /// Ends every search once it returns true, as after Ctrl-C.
    pub is_interrupted: fn() -> bool,
    /// The nodes between two looks at the clock in [`run`](Self::run); 1,024 by default. Slow nodes
    /// need fewer.
    pub poll_interval: u32,
}

/// What a search returned, and how long it took.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Run<T> {
    /// What it returned.
    pub value: T,
    /// How long it took.
    pub seconds: f64,
    /// What ended its budget, if that has ended.
    budget_limit: Limit,
}

/// The limit that stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "text", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::time`].
    Time,
    /// [`Limits::nodes`].
    Nodes,
    /// [`Limits::memory`], or the machine's own.
    Memory,
    /// [`Limits::is_interrupted`].
    Interrupt,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: None, nodes: None, memory: 2 << 30, is_interrupted: || false, poll_interval: 1024 }
    }
}

impl Limits {
    /// Starts the clock, and runs `search` on a budget that these limits end.
    #[inline(always)]
    pub fn run<T>(&self, search: impl FnOnce(&mut Budget) -> T) -> Run<T> {
        let start = Instant::now();
        let stop = || self.have_struck(start);
        let nodes = self.nodes.unwrap_or(u64::MAX);
        let mut budget = Budget::nodes(nodes).stop_when(&stop).poll_every(self.poll_interval);
        let value = search(&mut budget);
        Run { value, seconds: start.elapsed().as_secs_f64(), budget_limit: self.cause(budget.spent()) }
    }

    /// These limits, ending after `time` at the latest.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self { time: Some(self.time.map_or(time, |limit| limit.min(time))), ..self }
    }

    /// These limits, ending after `nodes` at the latest.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(self.nodes.map_or(nodes, |limit| limit.min(nodes))), ..self }
    }

    /// What is left of these limits once `seconds` and `nodes` are used.
    #[must_use]
    pub fn after(self, seconds: f64, nodes: u64) -> Self {
        let used = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Self {
            time: self.time.map(|limit| limit.saturating_sub(used)),
            nodes: self.nodes.map(|limit| limit.saturating_sub(nodes)),
            ..self
        }
    }

    /// The limits for each of `searches` that run side by side, and share the memory.
    #[must_use]
    pub fn shared_by(self, searches: usize) -> Self {
        Self { memory: self.memory / searches.max(1), ..self }
    }

    /// Whether a search that began at `start` must end, whatever nodes it has left.
    pub(super) fn have_struck(&self, start: Instant) -> bool {
        (self.is_interrupted)() || self.time.is_some_and(|limit| start.elapsed() >= limit)
    }

    fn cause(&self, nodes_spent: u64) -> Limit {
        if self.nodes == Some(nodes_spent) {
            Limit::Nodes
        } else if (self.is_interrupted)() {
            Limit::Interrupt
        } else {
            Limit::Time
        }
    }
}

impl<T> Run<T> {
    /// The limit behind the search's `ending`, if it was stopped.
    pub fn stopped_by(&self, ending: Ending) -> Option<Limit> {
        match ending {
            Ending::Solved | Ending::NoSolution => None,
            Ending::OutOfStorage => Some(Limit::Memory),
            Ending::OutOfBudget => Some(self.budget_limit),
        }
    }
}

/// Completes "Stopped by ...".
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Time => "the time limit",
            Self::Nodes => "the node limit",
            Self::Memory => "the memory limit",
            Self::Interrupt => "Ctrl-C",
        })
    }
}
