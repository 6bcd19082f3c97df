//! One budget for several threads.

use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use super::Budget;

/// With `std`: one node count, one deadline and one cancel flag for any number of threads.
///
/// A [`Budget`] cannot cross threads, so each thread gets its own from here. Those draw their nodes
/// a [poll interval](Budget::poll_every) at a time, and together never spend more than the limit.
///
/// ```
/// use std::time::Duration;
/// use thimble_core::SharedBudget;
///
/// let shared = SharedBudget::nodes(10_000).stop_after(Duration::from_secs(3600));
/// std::thread::scope(|scope| {
///     for _ in 0..2 {
///         scope.spawn(|| shared.lend(|budget| while budget.spend() {}));
///     }
/// });
/// assert_eq!(shared.spent(), 10_000);
/// ```
#[doc(alias = "threads", alias = "parallel", alias = "cancel")]
#[derive(Debug)]
pub struct SharedBudget {
    limit: u64,
    /// The nodes that threads have drawn. Never more than `limit`.
    drawn: AtomicU64,
    deadline: Option<Instant>,
    is_cancelled: AtomicBool,
}

impl SharedBudget {
    /// A budget that ends only when it is [cancelled](Self::cancel).
    pub const fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// A budget of `limit` nodes for all threads together.
    pub const fn nodes(limit: u64) -> Self {
        Self { limit, drawn: AtomicU64::new(0), deadline: None, is_cancelled: AtomicBool::new(false) }
    }

    /// A budget that runs out when `limit` has passed from now.
    pub fn time(limit: Duration) -> Self {
        Self::unlimited().stop_after(limit)
    }

    /// Also stops when `limit` has passed from now.
    #[must_use]
    pub fn stop_after(self, limit: Duration) -> Self {
        Self { deadline: self.budget().stop_after(limit).deadline, ..self }
    }

    /// Also stops at `deadline`. Of several deadlines, the earliest holds.
    #[must_use]
    pub fn stop_at(self, deadline: Instant) -> Self {
        Self { deadline: self.budget().stop_at(deadline).deadline, ..self }
    }

    /// Stops every thread's budget at its next poll, for good.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    /// The nodes that threads have drawn. Once all [loans](Self::lend) have ended, that is exactly
    /// what they spent.
    pub fn spent(&self) -> u64 {
        self.drawn.load(Relaxed)
    }

    /// Runs `work` on a budget for this thread, and takes back the nodes that it drew and did not
    /// spend.
    pub fn lend<'a, T>(&'a self, work: impl FnOnce(&mut Budget<'a>) -> T) -> T {
        self.budget().lend(u64::MAX, work)
    }

    /// A budget for this thread to keep, which can be given a stop check of its own. When it is
    /// dropped, the rest of its last draw counts as spent; [`lend`](Self::lend) avoids that.
    pub fn budget(&self) -> Budget<'_> {
        Budget { deadline: self.deadline, shared: Some(self), ..Budget::nodes(self.limit) }
    }

    /// Hands out up to `wanted` nodes, and none once it is cancelled.
    pub(super) fn draw(&self, wanted: u32) -> u32 {
        if self.is_cancelled() {
            return 0;
        }
        let granted = |drawn: u64| (self.limit - drawn).min(wanted.into());
        let before = self.drawn.update(Relaxed, Relaxed, |drawn| drawn + granted(drawn));
        granted(before) as u32
    }

    pub(super) fn give_back(&self, nodes: u32) {
        // It saturates, since a budget and its clone can both give back the same draw.
        self.drawn.update(Relaxed, Relaxed, |drawn| drawn.saturating_sub(nodes.into()));
    }
}
