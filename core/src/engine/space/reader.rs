//! Asks a space for its steps within the limits, and for each estimate only once.

use std::prelude::v1::*;
use std::time::Instant;

use super::{Number, Space};
use crate::Ending;
use crate::engine::Limits;
use crate::store::{Full, Store};

/// Below this, floats hold all whole numbers.
const EXACT_IN_FLOATS: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// The successors of one state may never end, so the clock is read once in so many.
const STEPS_TO_A_POLL: usize = 64;

pub(super) struct Reader<'a> {
    pub space: &'a mut dyn Space,
    pub limits: Limits,
    began: Instant,
    is_informed: bool,
    /// For each state so far, if the search is informed.
    estimates: Vec<Number>,
    /// The states that the space has met.
    pub states: usize,
    space_bytes: usize,
    has_real_costs: bool,
    has_dead_ends: bool,
}

impl<'a> Reader<'a> {
    pub fn new(space: &'a mut dyn Space, is_informed: bool, limits: Limits) -> Self {
        let began = Instant::now();
        let estimates = if is_informed { std::vec![space.estimate(0)] } else { Vec::new() };
        Self {
            space,
            limits,
            began,
            is_informed,
            estimates,
            states: 1,
            space_bytes: 0,
            has_real_costs: false,
            has_dead_ends: false,
        }
    }

    /// Appends the steps from `state` to `steps`, without those that are infinite or lead to a dead end.
    /// The search has `search_bytes` beside those.
    #[inline]
    pub fn read_steps<C>(
        &mut self,
        state: u32,
        steps: &mut Vec<(u32, C)>,
        search_bytes: usize,
        convert: impl Fn(Number) -> C,
    ) -> Result<(), Ending> {
        let first = steps.len();
        let room = self.limits.memory.saturating_sub(search_bytes + size_of_val(&self.estimates[..]));
        let mut met = 0;
        let mut result = Ok(());
        let mut visit = |next: u32, cost: Number, space_bytes| {
            met += 1;
            self.states = self.states.max(next as usize + 1);
            self.space_bytes = space_bytes;
            if !cost.is_infinite() {
                self.has_real_costs |= matches!(cost, Number::Real(_));
                result = steps.try_push((next, convert(cost))).map_err(|Full| Ending::OutOfStorage);
            }
            if space_bytes + size_of_val(&steps[..]) > room {
                result = Err(Ending::OutOfStorage);
            } else if met % STEPS_TO_A_POLL == 0 && self.limits.have_struck(self.began) {
                result = Err(Ending::OutOfBudget);
            }
            result.is_ok()
        };
        self.space.successors(state, &mut visit).map_err(|Full| Ending::OutOfStorage)?;
        result?;
        if self.is_informed {
            self.estimate_new_states()?;
            self.drop_dead_ends(steps, first);
        }
        Ok(())
    }

    #[inline]
    pub fn estimate(&self, state: u32) -> Number {
        self.estimates.get(state as usize).copied().unwrap_or(Number::Whole(0))
    }

    /// Those of the states and their estimates.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.space_bytes + size_of_val(&self.estimates[..])
    }

    /// A sum of the steps so far, as a whole number if they all are and it is exact.
    pub fn number(&self, sum: f64) -> Number {
        if self.has_real_costs || sum >= EXACT_IN_FLOATS {
            Number::Real(sum)
        } else {
            Number::Whole(sum as u128)
        }
    }

    /// Whether `sum` is a float though no step was.
    pub const fn has_rounded_whole_costs(&self, sum: Number) -> bool {
        !self.has_real_costs && matches!(sum, Number::Real(_))
    }

    fn estimate_new_states(&mut self) -> Result<(), Ending> {
        for (met, state) in (1..).zip(self.estimates.len()..self.states) {
            if met % STEPS_TO_A_POLL == 0 && self.limits.have_struck(self.began) {
                return Err(Ending::OutOfBudget);
            }
            let estimate = self.space.estimate(state as u32);
            self.estimates.try_push(estimate).map_err(|Full| Ending::OutOfStorage)?;
            self.has_dead_ends |= estimate.is_infinite();
        }
        Ok(())
    }

    #[inline]
    fn drop_dead_ends<C>(&self, steps: &mut Vec<(u32, C)>, first: usize) {
        if self.has_dead_ends {
            steps.extract_if(first.., |&mut (next, _)| self.estimate(next).is_infinite()).for_each(drop);
        }
    }
}
