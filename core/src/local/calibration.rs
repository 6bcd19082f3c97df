//! Chooses annealing's temperatures from a sample of a problem's deltas.

use super::{Candidate, Cooling};
use crate::Random;

/// The moves that are sampled.
const SAMPLES: u32 = 256;
/// At the start, a rise of the mean size is taken with chance 1 in this many.
const START_ODDS: f32 = 10.0;
/// The end is colder than the start, however short the run.
const LEAST_END_ODDS: f32 = 100.0;

/// Geometric cooling for a run of `steps` steps on the problem of `any`.
pub(super) fn cooling_for<C: Candidate>(any: &C, steps: u64) -> Cooling {
    let rises = Rises::sample(any);
    let end_odds = LEAST_END_ODDS.max(steps as f32);
    Cooling::geometric(temperature(rises.mean, START_ODDS), temperature(rises.least, end_odds))
}

/// The T for which exp(−`rise` / T) = 1 / `odds`.
fn temperature(rise: f32, odds: f32) -> f32 {
    rise / libm::logf(odds)
}

/// By how much the moves that raise the cost do so.
struct Rises {
    mean: f32,
    least: f32,
}

impl Rises {
    /// From a random walk. A fall counts too, since the way back is a rise of its size.
    fn sample<C: Candidate>(any: &C) -> Self {
        let mut random = Random::new(0);
        let mut candidate = any.clone();
        candidate.randomize(&mut random);

        let mut count = 0u32;
        let mut sum = 0u64;
        let mut least = u32::MAX;
        for _ in 0..SAMPLES {
            let Some(change) = candidate.propose(&mut random) else { break };
            let rise = candidate.delta(change).unsigned_abs();
            candidate.apply(change);
            if rise > 0 {
                count += 1;
                sum += u64::from(rise);
                least = least.min(rise);
            }
        }
        if count == 0 {
            // Level ground shows no scale, so take the least that a cost can change.
            return Self { mean: 1.0, least: 1.0 };
        }
        Self { mean: sum as f32 / count as f32, least: least as f32 }
    }
}
