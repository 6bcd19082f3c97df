//! How much work a search may do, and why it returned.

#[cfg(feature = "std")]
mod shared;

#[cfg(feature = "std")]
use std::time::{Duration, Instant};

#[cfg(feature = "std")]
pub use shared::SharedBudget;

/// Why a search returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// It has its answer.
    Solved,
    /// It has proven that there is no solution.
    NoSolution,
    /// The node count or the time ran out, or the stop check said so. The outcome's `is_paused` says
    /// whether running again takes the search further.
    OutOfBudget,
    /// The storage that it was given is full, or a cost has outgrown its type.
    OutOfStorage,
}

/// A node count and a stop check. Searches that run one after another can share one budget.
///
/// The feature `std` adds a time limit, `Budget::time`, and a `SharedBudget` for threads.
///
/// ```
/// use thimble_core::Budget;
///
/// let key_pressed = || false;
/// let mut budget = Budget::nodes(2).stop_when(&key_pressed);
/// assert!(budget.spend() && budget.spend());
/// assert!(!budget.spend());
/// assert_eq!(budget.spent(), 2);
/// ```
#[doc(alias = "limit", alias = "timeout", alias = "cancel")]
#[derive(Clone)]
pub struct Budget<'a> {
    /// Nodes that may be spent before the next poll.
    ready: u32,
    /// Nodes moved into `ready` so far.
    released: u64,
    limit: u64,
    poll_interval: u32,
    stop: Option<&'a dyn Fn() -> bool>,
    #[cfg(feature = "std")]
    deadline: Option<Instant>,
    /// Where `ready` is drawn from, if threads share the nodes.
    #[cfg(feature = "std")]
    shared: Option<&'a SharedBudget>,
}

impl<'a> Budget<'a> {
    /// A budget that never runs out.
    pub const fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// A budget of `limit` nodes. Each search says what it counts as a node.
    pub const fn nodes(limit: u64) -> Self {
        Self {
            ready: 0,
            released: 0,
            limit,
            poll_interval: 1024,
            stop: None,
            #[cfg(feature = "std")]
            deadline: None,
            #[cfg(feature = "std")]
            shared: None,
        }
    }

    /// Also stops once `stop` returns true, and then stays stopped. It is polled before the first
    /// node, and every 1,024 nodes after that.
    #[must_use]
    pub const fn stop_when(mut self, stop: &'a dyn Fn() -> bool) -> Self {
        self.stop = Some(stop);
        self
    }

    /// Polls the stop check every `nodes` nodes, for slow processors or slow nodes.
    #[must_use]
    pub const fn poll_every(mut self, nodes: u32) -> Self {
        self.poll_interval = if nodes == 0 { 1 } else { nodes };
        self
    }

    /// Like [`poll_every`](Self::poll_every), in place: it polls before the next node, and every
    /// `nodes` nodes after that. Set on a [loan](Self::lend), it lasts as long as the loan.
    ///
    /// ```
    /// # use core::cell::Cell;
    /// # use thimble_core::Budget;
    /// let is_key_pressed = Cell::new(false);
    /// let stop = || is_key_pressed.get();
    /// Budget::unlimited().stop_when(&stop).lend(u64::MAX, |slow_nodes| {
    ///     slow_nodes.set_poll_interval(1);
    ///     assert!(slow_nodes.spend());
    ///     is_key_pressed.set(true);
    ///     assert!(!slow_nodes.spend());
    /// });
    /// ```
    pub fn set_poll_interval(&mut self, nodes: u32) {
        self.give_back_ready();
        self.released = self.spent();
        self.ready = 0;
        self.poll_interval = nodes.max(1);
    }

    /// Like [`set_poll_interval`](Self::set_poll_interval), but it never makes the polls rarer.
    pub(crate) fn poll_at_least_every(&mut self, nodes: u32) {
        self.set_poll_interval(nodes.min(self.poll_interval));
    }

    /// Pays for one node. False means that the search must return without visiting it.
    #[inline]
    pub fn spend(&mut self) -> bool {
        self.spend_up_to(1) == 1
    }

    /// Pays for up to `wanted` nodes, which is at least 1, and returns how many it got. That is
    /// fewer when a poll is due, and 0 when the search must return.
    #[inline]
    pub(crate) fn spend_up_to(&mut self, wanted: u32) -> u32 {
        if self.ready == 0 {
            self.release();
        }
        let granted = wanted.min(self.ready);
        self.ready -= granted;
        granted
    }

    /// The nodes paid for so far.
    pub const fn spent(&self) -> u64 {
        self.released - self.ready as u64
    }

    /// The nodes left, unless the budget is stopped first.
    pub const fn remaining(&self) -> u64 {
        self.limit - self.spent()
    }

    /// Runs `work` on at most `nodes` of this budget, under the same stop check and time limit.
    #[inline(always)]
    pub fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Budget<'a>) -> T) -> T {
        let mut part = self.part(nodes);
        let share = part.limit;
        let result = work(&mut part);
        self.take_back(&part, share);
        result
    }

    #[inline(never)]
    fn part(&self, nodes: u64) -> Self {
        self.give_back_ready();
        Self { ready: 0, released: 0, limit: nodes.min(self.remaining()), ..*self }
    }

    /// Pays for what `part` has spent of its `share`.
    #[inline(never)]
    fn take_back(&mut self, part: &Self, share: u64) {
        part.give_back_ready();
        self.released = self.spent() + part.spent();
        self.ready = 0;
        let was_stopped = part.limit < share;
        if was_stopped {
            self.limit = self.released;
        }
    }

    /// Whether it has ended, for work that is not counted in nodes. It polls the stop check.
    pub(crate) fn has_ended(&mut self) -> bool {
        self.lend(1, |part| {
            part.release();
            part.remaining() == 0
        })
    }

    /// Lets other threads have the nodes that are ready. The caller must then set `ready` to 0.
    #[inline]
    fn give_back_ready(&self) {
        #[cfg(feature = "std")]
        if let Some(shared) = self.shared {
            shared.give_back(self.ready);
        }
    }

    /// Polls, and makes the nodes ready that may be spent before the next poll.
    #[cold]
    fn release(&mut self) {
        if self.released < self.limit && self.must_stop() {
            self.limit = self.released;
        }
        self.ready = (self.limit - self.released).min(self.poll_interval.into()) as u32;
        #[cfg(feature = "std")]
        if let Some(shared) = self.shared {
            self.ready = shared.draw(self.ready);
            if self.ready == 0 {
                self.limit = self.released;
            }
        }
        self.released += u64::from(self.ready);
    }

    #[inline]
    fn must_stop(&self) -> bool {
        #[cfg(feature = "std")]
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return true;
        }
        self.stop.is_some_and(|stop| stop())
    }
}

#[cfg(feature = "std")]
impl Budget<'_> {
    /// With `std`: a budget that runs out when `limit` has passed from now. It reads the clock
    /// whenever it [polls](Self::poll_every).
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use thimble_core::Budget;
    /// let mut budget = Budget::time(Duration::from_millis(5));
    /// while budget.spend() {}
    /// assert_eq!(budget.remaining(), 0);
    /// ```
    #[doc(alias = "time_limit", alias = "timeout")]
    pub fn time(limit: Duration) -> Self {
        Self::unlimited().stop_after(limit)
    }

    /// With `std`: also stops when `limit` has passed from now.
    #[must_use]
    pub fn stop_after(self, limit: Duration) -> Self {
        match Instant::now().checked_add(limit) {
            Some(deadline) => self.stop_at(deadline),
            None => self,
        }
    }

    /// With `std`: also stops at `deadline`. Of several deadlines, the earliest holds.
    #[doc(alias = "deadline")]
    #[must_use]
    pub fn stop_at(mut self, deadline: Instant) -> Self {
        self.deadline = Some(self.deadline.map_or(deadline, |other| other.min(deadline)));
        self
    }
}

impl core::fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Budget").field("spent", &self.spent()).field("limit", &self.limit).finish()
    }
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use super::*;

    fn drain(budget: &mut Budget) -> usize {
        (0..).take_while(|_| budget.spend()).count()
    }

    #[test]
    fn a_node_limit_is_exact() {
        for limit in [0, 1, 1023, 1024, 1025, 5000] {
            assert_eq!(drain(&mut Budget::nodes(limit)), limit as usize);
        }
    }

    #[test]
    fn a_stop_is_polled_at_the_interval_and_is_final() {
        let polls = Cell::new(0);
        let third_poll_only = || polls.replace(polls.get() + 1) == 2;
        let mut budget = Budget::unlimited().stop_when(&third_poll_only).poll_every(10);
        assert_eq!(drain(&mut budget), 20);
        assert_eq!((budget.spend(), budget.remaining()), (false, 0));
    }

    #[test]
    fn a_loan_is_charged_to_the_lender() {
        let mut budget = Budget::nodes(100);
        assert!(budget.spend());
        assert_eq!(budget.lend(30, drain), 30);
        assert_eq!(budget.lend(500, drain), 69);
        assert_eq!(budget.spent(), 100);
    }

    #[test]
    fn a_stop_during_a_loan_stops_the_lender() {
        let first = Cell::new(true);
        let first_poll_only = || first.replace(false);
        let mut budget = Budget::unlimited().stop_when(&first_poll_only);
        assert_eq!(budget.lend(30, drain), 0);
        assert!(!budget.spend());
    }
}
