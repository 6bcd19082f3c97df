//! What a search may spend, and what it reports.

use core::ffi::c_void;

use thimble_core::path::Outcome;

use crate::pointer;
use crate::status::{Status, solved};

/// For the `nodes` of a budget: no limit.
pub const THIMBLE_UNLIMITED: u64 = 0xffff_ffff_ffff_ffff;
/// For the `cost` of a report: there is no solution in hand. For a step or an estimate: there is no way.
pub const THIMBLE_NO_COST: u32 = 0xffff_ffff;

/// How much work one call may do. `{.nodes = 1000}` is a whole budget.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Budget {
    /// The most nodes to search, or THIMBLE_UNLIMITED.
    pub nodes: u64,
    /// If not null, the search ends once this returns true. It must return, not throw or jump.
    pub stop: Option<unsafe extern "C" fn(context: *mut c_void) -> bool>,
    /// What `stop` is called with.
    pub context: *mut c_void,
    /// `stop` is asked before the first node, and again after every so many; 0 means 1,024.
    pub poll_every: u32,
}

impl Budget {
    pub(crate) fn spend<T>(self, search: impl FnOnce(&mut thimble_core::Budget) -> T) -> T {
        // SAFETY: a `Budget` only comes from the caller, who vouches for the function.
        let stop = || self.stop.is_some_and(|stop| unsafe { stop(self.context) });
        let mut budget = thimble_core::Budget::nodes(self.nodes).stop_when(&stop);
        if self.poll_every > 0 {
            budget = budget.poll_every(self.poll_every);
        }
        search(&mut budget)
    }
}

/// How the search for a puzzle's moves or for a path stands, over all of its runs.
#[repr(C)]
pub struct Report {
    /// The nodes expanded: those that budgets count.
    pub expanded: u64,
    /// The successors of those nodes.
    pub generated: u64,
    /// The cost of the solution, or THIMBLE_NO_COST.
    pub cost: u32,
    /// No solution costs less.
    pub lower_bound: u32,
}

impl Report {
    /// Lets `run` spend the caller's `budget`, fills `report`, and returns the search's ending.
    pub(crate) unsafe fn of_run(
        budget: *const Budget,
        report: *mut Self,
        run: impl FnOnce(&mut thimble_core::Budget) -> Result<Outcome, Status>,
    ) -> Result<(), Status> {
        // SAFETY: by the contract of the caller's caller.
        let budget = unsafe { pointer::input(budget) }?;
        // SAFETY: the same.
        let report = unsafe { pointer::output(report) }?;
        let Outcome { ending, expanded, generated, cost, lower_bound, .. } = budget.spend(run)?;
        report.write(Self { expanded, generated, cost: cost.unwrap_or(THIMBLE_NO_COST), lower_bound });
        solved(ending)
    }
}
