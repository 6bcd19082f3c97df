//! Runs a search in slices, and tells between them how far it has come.

use std::time::{Duration, Instant};

use crate::Budget;
use crate::engine::puzzle::Event;
use crate::path::{Cost, Outcome};

/// The nodes between two looks at the clock and at the team.
pub const SLICE: u64 = 4096;
/// A shorter search tells nothing.
const QUIET_TIME: Duration = Duration::from_millis(500);

pub struct Meter {
    start: Instant,
    on_event: fn(Event),
}

impl Meter {
    pub fn start(on_event: fn(Event)) -> Self {
        Self { start: Instant::now(), on_event }
    }

    pub fn tell(&self, lower_bound: Cost, generated: u64) {
        let elapsed = self.start.elapsed();
        if elapsed >= QUIET_TIME {
            (self.on_event)(Event::Searching { lower_bound, generated, seconds: elapsed.as_secs_f64() });
        }
    }

    /// Calls `run` on slices of `budget`, until the search or the budget ends, or it `has_come_far_enough`.
    pub fn watch(
        &self,
        budget: &mut Budget,
        run: &mut dyn FnMut(&mut Budget) -> Outcome,
        has_come_far_enough: &mut dyn FnMut(&Outcome) -> bool,
    ) -> Outcome {
        loop {
            let outcome = budget.lend(SLICE, &mut *run);
            if !outcome.is_paused() || budget.remaining() == 0 || has_come_far_enough(&outcome) {
                return outcome;
            }
            self.tell(outcome.lower_bound, outcome.generated);
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.start.elapsed() >= QUIET_TIME {
            (self.on_event)(Event::Finished);
        }
    }
}
