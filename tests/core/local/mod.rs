//! Local search, and the two problems that stand on it.

mod calibration;
mod contract;
mod methods;
mod outsider;
mod peaks;
mod queens;

use thimble_core::local::{Candidate, Method, Outcome, Search};
use thimble_core::{Budget, Random};

/// One unbroken run from a random start.
fn run<C: Candidate>(method: impl Method<C>, any: C, seed: u64) -> Outcome {
    Search::from_random(method, any, Random::new(seed)).run(&mut Budget::unlimited())
}
