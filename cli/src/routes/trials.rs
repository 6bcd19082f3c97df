//! What the studies of routes share.

use crate::shell::{Context, Result, progress};
use crate::study::Study;

/// Runs `count` trials on all threads. Those that a limit stopped return none, and are left out.
pub fn finished_trials<T: Send>(
    label: String,
    count: u32,
    context: &Context,
    trial: &(dyn Fn(usize) -> Option<T> + Sync),
) -> Result<Vec<T>> {
    let bar = progress::bar(label, count.into());
    let mut trials = Vec::new();
    context.in_order(count as usize, trial, &mut |trial| {
        bar.inc(1);
        trials.extend(trial);
        Ok(())
    })?;
    Ok(trials)
}

/// None of no numbers.
pub fn mean(numbers: impl Iterator<Item = u64>) -> Option<f64> {
    let (sum, count) = numbers.fold((0, 0u32), |(sum, count), number| (sum + number, count + 1));
    (count > 0).then(|| sum as f64 / f64::from(count))
}

/// Says so, if a limit cut any trials short.
pub fn note_stopped(stopped: usize, study: &mut Study) -> Result<()> {
    if stopped == 0 {
        return Ok(());
    }
    study.paragraph(&format!("A limit stopped {stopped} of the trials; the means leave them out."))
}
