//! What a job costs.

use crate::{Terminal, board};

/// A job's length by the board's clock, and the peak of the stack up to its end. A desktop has neither.
#[must_use]
pub struct Cost(Option<(u64, usize)>);

/// Counts from the start of a job.
pub struct Stopwatch(board::Clock);

impl Stopwatch {
    pub fn start() -> Self {
        Self(board::clock())
    }

    pub fn stop(self) -> Cost {
        Cost(board::elapsed_since(self.0).zip(board::take_stack_peak()))
    }
}

impl Cost {
    /// Shows it on a line of its own.
    pub fn show(self, terminal: &Terminal) {
        if let Some((elapsed, stack)) = self.0 {
            terminal.text("  [").number(elapsed).text(board::CLOCK_UNIT).text(", ");
            terminal.number(stack as u32).text(" bytes of stack]\n");
        }
    }
}
