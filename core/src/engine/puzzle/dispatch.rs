//! The one list of the shapes and heuristics that searches are compiled for.
//!
//! Each line is a copy of every search that goes through it, so a pair has a line only where that
//! pays. The others run on `AnyShape`, at about a third of the speed.

use super::AnyHeuristic;
use crate::problems::puzzle::{AnyCount, AnyShape, Error, Fixed, Heuristic, Manhattan, Patterns, Shape};

/// Firmware and web pages do without the copies that only long searches need.
const IS_DESKTOP: bool = cfg!(not(any(target_os = "none", target_family = "wasm")));
const IS_FIRMWARE: bool = cfg!(target_os = "none");

/// Work on a puzzle of any shape and heuristic: a closure, if those could be generic.
pub(super) trait Job<'a> {
    type Output;

    /// Whether the 8-puzzle is worth a copy.
    const MEETS_SMALL_BOARDS: bool = true;

    /// `heuristic` is an error if its tables are damaged.
    fn run<S: Shape + 'a, H: Heuristic + 'a>(self, shape: S, heuristic: Result<H, Error>) -> Self::Output;
}

/// Runs `job` on the fastest types for this board.
// Inlined, so that a caller who names one heuristic links no other.
#[inline(always)]
pub(super) fn on_fastest<'a, J: Job<'a>>(shape: AnyShape, heuristic: AnyHeuristic<'a>, job: J) -> J::Output {
    match (heuristic, shape.size()) {
        (AnyHeuristic::Patterns(image), (4, 4)) => job.run(Fixed::<4, 4>::new(), Patterns::new(image)),
        (AnyHeuristic::Patterns(image), (5, 5)) if IS_DESKTOP => {
            job.run(Fixed::<5, 5, u128>::new(), Patterns::new(image))
        }
        (AnyHeuristic::Patterns(image), _) => job.run(shape, Patterns::new(image)),
        (AnyHeuristic::Manhattan, (4, 4)) if IS_DESKTOP => job.run(Fixed::<4, 4>::new(), Ok(Manhattan)),
        (_, (3, 3)) if J::MEETS_SMALL_BOARDS => job.run(Fixed::<3, 3>::new(), Ok(count(heuristic))),
        (_, (4, 4)) => job.run(Fixed::<4, 4>::new(), Ok(count(heuristic))),
        (_, (5, 5)) if !IS_FIRMWARE => job.run(Fixed::<5, 5, u128>::new(), Ok(count(heuristic))),
        _ => job.run(shape, Ok(count(heuristic))),
    }
}

/// Runs `job` on `AnyShape`, for work whose speed matters little.
#[cfg(feature = "std")]
pub(super) fn on_any_shape<'a, J: Job<'a>>(
    shape: AnyShape,
    heuristic: AnyHeuristic<'a>,
    job: J,
) -> J::Output {
    match heuristic {
        AnyHeuristic::Patterns(image) => job.run(shape, Patterns::new(image)),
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
