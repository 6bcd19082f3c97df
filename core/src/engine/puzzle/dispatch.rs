//! The one list of the shapes and heuristics that searches are compiled for.
//!
//! Each line is a copy of a search, so each job takes only the lines that pay for it. The other boards run
//! on `AnyShape`, at about a third of the speed.

use super::AnyHeuristic;
use crate::problems::puzzle::{AnyCount, AnyShape, Error, Fixed, Heuristic, Manhattan, Patterns, Shape};

/// A set of the lines of [`dispatch`].
pub(super) type Copies = u8;

pub(super) const EIGHT: Copies = 1;
pub(super) const FIFTEEN: Copies = 1 << 1;
/// Firmware does without it.
pub(super) const TWENTY_FOUR: Copies = if cfg!(target_os = "none") { 0 } else { 1 << 2 };
pub(super) const PATTERNS: Copies = 1 << 3;
pub(super) const FIFTEEN_BY_PATTERNS: Copies = 1 << 4;
const TWENTY_FOUR_BY_PATTERNS: Copies = 1 << 5;
const FIFTEEN_BY_MANHATTAN: Copies = 1 << 6;

/// Firmware does without the copies that only long searches need. A web page has the memory for pattern
/// databases, so it does without those that count, too.
pub(super) const EVERY_COPY: Copies = if cfg!(target_os = "none") {
    EIGHT | FIFTEEN | PATTERNS | FIFTEEN_BY_PATTERNS
} else if cfg!(target_family = "wasm") {
    PATTERNS | FIFTEEN_BY_PATTERNS
} else {
    Copies::MAX
};

/// Work on a puzzle of any shape and heuristic: a closure, if those could be generic.
pub(super) trait Job<'a> {
    type Output;

    /// A job without [`PATTERNS`] is never given any.
    const COPIES: Copies;

    /// `heuristic` is an error if its tables are damaged.
    fn run<S: Shape + 'a, H: Heuristic + 'a>(self, shape: S, heuristic: Result<H, Error>) -> Self::Output;
}

/// Runs `job` on the fastest types that it has for this board.
// Inlined, so that a caller who names one heuristic links no other.
#[inline(always)]
pub(super) fn dispatch<'a, J: Job<'a>>(shape: AnyShape, heuristic: AnyHeuristic<'a>, job: J) -> J::Output {
    // A constant, so that a line that the job lacks is not even compiled.
    macro_rules! has {
        ($copy:expr) => {
            const { J::COPIES & $copy != 0 }
        };
    }
    let fifteen = Fixed::<4, 4>::new();
    let twenty_four = Fixed::<5, 5, u128>::new();
    match (heuristic, shape.size()) {
        (AnyHeuristic::Patterns(image), (4, 4)) if has!(FIFTEEN_BY_PATTERNS) => {
            job.run(fifteen, Patterns::new(image))
        }
        (AnyHeuristic::Patterns(image), (5, 5)) if has!(TWENTY_FOUR_BY_PATTERNS) => {
            job.run(twenty_four, Patterns::new(image))
        }
        (AnyHeuristic::Patterns(image), _) if has!(PATTERNS) => job.run(shape, Patterns::new(image)),
        (AnyHeuristic::Manhattan, (4, 4)) if has!(FIFTEEN_BY_MANHATTAN) => job.run(fifteen, Ok(Manhattan)),
        (_, (3, 3)) if has!(EIGHT) => job.run(Fixed::<3, 3>::new(), Ok(count(heuristic))),
        (_, (4, 4)) if has!(FIFTEEN) => job.run(fifteen, Ok(count(heuristic))),
        (_, (5, 5)) if has!(TWENTY_FOUR) => job.run(twenty_four, Ok(count(heuristic))),
        _ => job.run(shape, Ok(count(heuristic))),
    }
}

const fn count(heuristic: AnyHeuristic) -> AnyCount {
    match heuristic {
        AnyHeuristic::Misplaced => AnyCount::Misplaced,
        AnyHeuristic::Manhattan => AnyCount::Manhattan,
        _ => AnyCount::LinearConflict,
    }
}
