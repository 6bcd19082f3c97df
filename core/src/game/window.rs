//! The window of an alpha-beta search.

use super::Score;
use super::decision::INFINITY;

/// The scores that matter: those above `alpha` and below `beta`. Of any other, a bound will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// The null window that asks only whether a score is above `alpha`.
    #[inline(always)]
    pub const fn is_above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// The scores less than `width` from `score`.
    #[inline(never)]
    pub fn around(score: Score, width: Score) -> Self {
        Self {
            alpha: score.saturating_sub(width).max(-INFINITY),
            beta: score.saturating_add(width).min(INFINITY),
        }
    }

    /// With all the scores of `other` as well.
    pub fn widened_to(self, other: Self) -> Self {
        Self { alpha: self.alpha.min(other.alpha), beta: self.beta.max(other.beta) }
    }

    /// Without the scores up to `value`, which is already in hand.
    #[inline(always)]
    pub fn beyond(self, value: Score) -> Self {
        Self { alpha: self.alpha.max(value), ..self }
    }

    /// As the other side sees it.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    #[inline(always)]
    pub fn contains(self, score: Score) -> bool {
        self.alpha < score && score < self.beta
    }

    /// Whether it contains no score, so that a search only tells on which side of it a score lies.
    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.beta - self.alpha <= 1
    }
}
