//! Independent jobs on all threads, with their results in input order.

use std::sync::{Mutex, PoisonError};

use thimble_core::engine::{Limits, batch};

use super::{Context, Result, interrupt};

impl Context {
    /// Runs `work` for each number in `0..jobs`, and hands each result to `deliver` as soon as those
    /// before it are in. After Ctrl-C, or a failed delivery, no further job starts.
    pub fn in_order<T: Send>(
        &self,
        jobs: usize,
        work: &(dyn Fn(usize) -> T + Sync),
        deliver: &mut (dyn FnMut(T) -> Result<()> + Send),
    ) -> Result<()> {
        each_in_order(&mut (0..jobs), self.workers(jobs), work, deliver)
    }

    /// How many of `jobs` run at once.
    pub fn workers(&self, jobs: usize) -> usize {
        jobs.min(self.threads)
    }

    /// The limits for each of `jobs`, which share the memory.
    pub fn limits_among(&self, jobs: usize) -> Limits {
        self.limits.shared_by(self.workers(jobs))
    }
}

/// Like [`Context::in_order`], for jobs that may still be arriving, and on at most `workers` threads.
pub fn each_in_order<J, T: Send>(
    jobs: &mut (dyn Iterator<Item = J> + Send),
    workers: usize,
    work: &(dyn Fn(J) -> T + Sync),
    deliver: &mut (dyn FnMut(T) -> Result<()> + Send),
) -> Result<()> {
    let deliver = &Mutex::new(deliver);
    let work = |job| -> Delivery {
        let result = work(job);
        Box::new(move || deliver.lock().unwrap_or_else(PoisonError::into_inner)(result))
    };
    deliver_in_order(jobs, workers, &work)
}

/// Hands on one result. It hides the result's type, so that the queue is not compiled for each.
type Delivery<'a> = Box<dyn FnOnce() -> Result<()> + Send + 'a>;

fn deliver_in_order<'a, J>(
    jobs: &mut (dyn Iterator<Item = J> + Send),
    workers: usize,
    work: &(dyn Fn(J) -> Delivery<'a> + Sync),
) -> Result<()> {
    let mut jobs = jobs.take_while(|_| !interrupt::requested());
    batch::in_order(&mut jobs, workers, work, &mut |delivery| delivery())
}
