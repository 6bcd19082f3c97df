//! The lengths of steps as whole numbers, so that sums are exact and equal paths tie.

use super::cell::Step;
use super::{Cell, Map, Ways};

/// The lengths of a straight and a diagonal step. Their ratio is a convergent of √2's continued fraction,
/// so no fraction with a smaller denominator lies between the two. Paths whose diagonal steps weigh less
/// than `straight` in all therefore compare exactly as they do with √2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale {
    pub straight: u64,
    pub diagonal: u64,
}

impl Scale {
    /// Exact for every bit map, since the largest has fewer cells than this.
    pub const FINEST: Self = Self { straight: 543_339_720, diagonal: 768_398_401 };
    /// Off by 2 parts in a billion.
    pub const FINE: Self = Self { straight: 13_860, diagonal: 19_601 };
    /// Off by 0.17%.
    pub const COARSE: Self = Self { straight: 12, diagonal: 17 };
    /// Without diagonal steps, it takes two to reach a diagonal neighbour.
    pub const FOUR_WAYS: Self = Self { straight: 1, diagonal: 2 };

    /// The finest scale in which no path on `map` costs more than `most`, or else `coarsest`.
    pub fn fitting(map: &(impl Map + ?Sized), ways: Ways, most: u64, coarsest: Self) -> Self {
        if ways == Ways::Four {
            return Self::FOUR_WAYS;
        }
        let cells = u64::from(map.width()) * u64::from(map.height());
        let all_weights = cells * u64::from(map.heaviest().max(map.lightest()));
        let mut scale = Self::FINEST;
        while scale != coarsest && scale.diagonal.saturating_mul(all_weights) > most {
            scale = scale.previous_convergent();
        }
        scale
    }

    fn previous_convergent(self) -> Self {
        Self { straight: self.diagonal - self.straight, diagonal: 2 * self.straight - self.diagonal }
    }

    #[inline(always)]
    pub const fn times(self, weight: u32) -> Self {
        Self { straight: self.straight * weight as u64, diagonal: self.diagonal * weight as u64 }
    }

    #[inline(always)]
    pub fn length(self, step: Step) -> u64 {
        if step.is_diagonal() { self.diagonal } else { self.straight }
    }

    /// The octile distance: the length of a shortest path where there are no walls.
    #[inline(always)]
    pub fn distance(self, from: Cell, to: Cell) -> u64 {
        self.across(from.x().abs_diff(to.x()), from.y().abs_diff(to.y()))
    }

    #[inline(always)]
    pub fn across(self, columns: u16, rows: u16) -> u64 {
        let longer = u64::from(columns.max(rows));
        let shorter = u64::from(columns.min(rows));
        longer * self.straight + shorter * (self.diagonal - self.straight)
    }

    /// `cost` in straight steps. The whole ones are split off first, so that a whole number stays one.
    pub fn in_steps(self, cost: u64) -> f64 {
        let straight = self.straight.max(1);
        (cost / straight) as f64 + (cost % straight) as f64 / straight as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::grid::MAX_SIDE;

    #[test]
    fn every_scale_is_a_convergent_and_the_finest_outnumbers_the_largest_map() {
        let scales = core::iter::successors(Some(Scale::FINEST), |scale| Some(scale.previous_convergent()));
        let mut has_met_fine = false;
        for scale in scales.take_while(|&scale| scale != Scale::COARSE) {
            // Pell's equation.
            assert_eq!(scale.diagonal.pow(2).abs_diff(2 * scale.straight.pow(2)), 1);
            has_met_fine |= scale == Scale::FINE;
        }
        assert!(has_met_fine);
        assert!(Scale::FINEST.straight > u64::from(MAX_SIDE).pow(2));
    }
}
