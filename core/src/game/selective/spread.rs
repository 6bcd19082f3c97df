//! How far a search tends to move the evaluation.
//!
//! Every game has a scale of its own, so the margins of futility pruning cannot be constants. They are
//! multiples of this, which the search measures on its principal variations as it goes.

use crate::game::Score;

/// The mean is kept in these fractions of a point.
const FRACTIONS: Score = 16;
/// A distance counts for no more than so many times the mean.
const OUTLIER: Score = 4;
/// The mean is of about so many distances.
const MEMORY: Score = 16;

/// The running mean distance between a position's evaluation and its searched score.
#[derive(Clone, Copy)]
pub(super) struct Spread(Score);

impl Spread {
    pub const UNKNOWN: Self = Self(0);

    #[inline]
    pub fn observe(&mut self, evaluation: Score, searched: Score) {
        let distance = (searched - evaluation).abs() * FRACTIONS;
        if self.0 == 0 {
            self.0 = distance;
        } else {
            self.0 += (distance.min(OUTLIER * self.0.max(FRACTIONS)) - self.0) / MEMORY;
        }
    }

    /// In points of the evaluation. `None` until a search has differed from it.
    #[inline(always)]
    pub fn get(self) -> Option<Score> {
        (self.0 > 0).then_some(self.0 / FRACTIONS + 1)
    }
}
