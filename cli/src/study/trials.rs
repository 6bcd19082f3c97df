//! A study's runs, on all threads.
//!
//! After Ctrl-C these fail, since the runs that were cut short would bias what is made of them.

use serde_json::Value;

use crate::shell::{Context, Failure, Result, interrupt, output, progress};

pub const MOST_TRIALS: u64 = 100_000_000;
/// Enough jobs to keep every thread busy, and few enough to cost nothing.
const JOBS: u64 = 512;

/// The sum of some trials. It must not depend on their order.
pub trait Tally: Default + Send {
    fn merge(&mut self, other: Self);
}

/// Runs `trial` for each number in `0..trials`, at most `at_once` at a time, and keeps only their sum.
pub fn tally<T: Tally>(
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
    unless_interrupted(total)
}

/// Runs `work` for each number in `0..runs`, and keeps every result. Each is [recorded](record) as soon
/// as those before it are in.
pub fn each<T: Send>(
    label: &str,
    runs: usize,
    context: &Context,
    work: &(dyn Fn(usize) -> Result<T> + Sync),
    to_json: fn(&T) -> Value,
) -> Result<Vec<T>> {
    let bar = progress::bar(label, runs as u64);
    let mut results = Vec::new();
    context.in_order(runs, work, &mut |result| {
        let result = result?;
        bar.inc(1);
        record(&to_json(&result), context)?;
        results.push(result);
        Ok(())
    })?;
    unless_interrupted(results)
}

/// One result for `--json`, which shows nothing else.
pub fn record(record: &Value, context: &Context) -> Result<()> {
    if context.json { output::json(record) } else { Ok(()) }
}

fn unless_interrupted<T>(value: T) -> Result<T> {
    if interrupt::requested() { Err(Failure::Interrupted) } else { Ok(value) }
}
