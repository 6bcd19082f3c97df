//! Limits that many searches draw on, one after another or side by side.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::engine::{Limit, Limits};

pub(super) struct Allowance {
    limits: Limits,
    start: Instant,
    /// Spent, or promised to a search that is still running.
    nodes: Mutex<u64>,
}

impl Allowance {
    /// Starts the clock. Where `limits` have neither a time nor nodes, they end after `usual_time`.
    pub fn new(limits: Limits, usual_time: Duration) -> Self {
        let is_endless = limits.time.is_none() && limits.nodes.is_none();
        Self::of(if is_endless { limits.within(usual_time) } else { limits })
    }

    fn of(limits: Limits) -> Self {
        Self { limits, start: Instant::now(), nodes: Mutex::new(0) }
    }

    /// Runs `stage` on a `fraction` of what is left.
    pub fn stage(&self, fraction: f64, stage: &mut dyn FnMut(&Self)) {
        self.spend(fraction, 1, &mut |limits| {
            let part = Self::of(limits);
            stage(&part);
            *part.nodes()
        });
    }

    /// Runs `search` on a `fraction` of what is left to all of `threads`. It returns the nodes that it took.
    pub fn spend(&self, fraction: f64, threads: usize, search: &mut dyn FnMut(Limits) -> u64) {
        let share = {
            let mut nodes = self.nodes();
            let mut share = self.limits.after(self.seconds(), *nodes).shared_by(threads);
            // Threads share the nodes, but each has all the time.
            let time_fraction = fraction * threads as f64;
            share.time =
                share.time.map(|left| if time_fraction < 1.0 { left.mul_f64(time_fraction) } else { left });
            share.nodes = share.nodes.map(|left| left.min((left as f64 * fraction) as u64));
            *nodes += share.nodes.unwrap_or(0);
            share
        };
        let spent = search(share);
        let mut nodes = self.nodes();
        *nodes = *nodes - share.nodes.unwrap_or(0) + spent;
    }

    pub fn seconds(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    pub fn has_ended(&self) -> bool {
        self.limits.have_struck(self.start) || self.limits.nodes == Some(0)
    }

    /// What to blame for a search that was never begun.
    pub fn limit(&self) -> Limit {
        if (self.limits.is_interrupted)() {
            Limit::Interrupt
        } else if self.limits.time.is_none() || self.limits.nodes == Some(0) {
            Limit::Nodes
        } else {
            Limit::Time
        }
    }

    fn nodes(&self) -> MutexGuard<'_, u64> {
        self.nodes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
