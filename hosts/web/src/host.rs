//! What a request may use of the machine that answers it.

use thimble_core::Budget;

/// The clock and the limits of one request. Each search has tighter limits of its own.
pub struct Host<'a> {
    /// A clock, from any start.
    pub milliseconds: &'a dyn Fn() -> f64,
    /// Whether a search is to end at once, as when nobody waits for its answer any more.
    pub must_stop: &'a dyn Fn() -> bool,
    /// The most nodes of a search.
    pub nodes: u64,
    /// The most bytes of a search.
    pub memory: usize,
}

impl Host<'_> {
    /// Runs `search` on a budget that ends after `milliseconds`, or at one of the host's limits.
    pub(crate) fn within<T>(&self, milliseconds: f64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let deadline = (self.milliseconds)() + milliseconds;
        let is_over = || (self.must_stop)() || (self.milliseconds)() > deadline;
        search(&mut Budget::nodes(self.nodes).stop_when(&is_over))
    }
}
