//! Breaks A*'s ties in favour of the lower estimate, which shortens its search among the states that are
//! as promising as the goal.
//!
//! The path search orders by one number. So costs are shifted left, and an estimate is repeated in the
//! bits that this frees.

use super::exploration::UNREACHED;
use crate::plan::Cost;

const MAX_TIE_BITS: u32 = 10;

/// A plan may always have 2 to this power of the costliest action, if its cost fits a [`Cost`] at all.
const STEP_BITS: u32 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    tie_bits: u32,
}

impl Scale {
    /// Leaves all costs as they are.
    pub const NONE: Self = Self { tie_bits: 0 };

    pub fn for_costs(costs: &[Cost]) -> Self {
        let highest = costs.iter().copied().filter(|&cost| cost < Cost::MAX).max().unwrap_or_default();
        Self { tie_bits: highest.leading_zeros().saturating_sub(STEP_BITS).min(MAX_TIE_BITS) }
    }

    #[inline(always)]
    pub const fn step(self, cost: Cost) -> Cost {
        cost << self.tie_bits
    }

    #[inline(always)]
    pub fn estimate(self, estimate: Cost) -> Cost {
        if estimate == UNREACHED {
            return UNREACHED;
        }
        let unit = 1 << self.tie_bits;
        estimate.saturating_mul(unit).saturating_add(estimate.min(unit - 1)).min(UNREACHED - 1)
    }

    /// A cost or a bound of the path search, in the problem's own units.
    pub const fn undo(self, cost: Cost) -> Cost {
        cost >> self.tie_bits
    }
}
