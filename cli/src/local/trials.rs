//! Many independent trials on all threads, summed as they end.

use thimble_core::engine::text::numbers;

use crate::shell::{Context, Failure, Result, interrupt, progress};
use crate::study::Study;

pub const MOST_TRIALS: u64 = 100_000_000;
/// Enough jobs to keep every thread busy, and few enough to cost nothing.
const JOBS: u64 = 512;

pub trait Tally: Default + Send {
    fn merge(&mut self, other: Self);
}

/// Warns that rates are lower than the algorithms' own, if a limit has stopped any trial.
pub fn note_stopped(stopped: u64, study: &mut Study) -> Result<()> {
    if stopped == 0 {
        return Ok(());
    }
    study.paragraph(&format!(
        "A limit cut {} of these trials short, which lowers the rates.",
        numbers::count(stopped)
    ))
}

/// Runs `trial` for each number in `0..trials`, at most `at_once` at a time.
///
/// After Ctrl-C it fails, since the trials that were cut short would bias the tally.
pub fn run<T: Tally>(
    label: &str,
    trials: u64,
    at_once: usize,
    context: &Context,
    trial: &(dyn Fn(u64, &mut T) -> Result<()> + Sync),
) -> Result<T> {
    let jobs = trials.min(if at_once < context.threads { at_once.max(1) as u64 } else { JOBS });
    let bar = progress::bar(label, jobs);
    let mut total = T::default();
    let work = |job: usize| {
        let mut tally = T::default();
        let numbers = (job as u64..trials).step_by(jobs as usize);
        let mut wanted = numbers.take_while(|_| !(context.limits.is_interrupted)());
        wanted.try_for_each(|number| trial(number, &mut tally)).map(|()| tally)
    };
    context.in_order(jobs as usize, &work, &mut |tally| {
        bar.inc(1);
        tally.map(|tally| total.merge(tally))
    })?;
    if interrupt::requested() {
        return Err(Failure::Interrupted);
    }
    Ok(total)
}
