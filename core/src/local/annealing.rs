//! Simulated annealing.

use super::{Candidate, Cooling, Cost, DeadEnd, Method, Outcome, Schedule, Walk, calibration};
use crate::Random;

/// How often [`Annealing::auto`] lowers the temperature.
const AUTO_STAGES: u64 = 1024;

/// Proposes random moves, and takes one that raises the cost by d with chance exp(−d / T).
///
/// A step, and a node of the budget, is one proposal, whether or not it is taken.
#[doc(alias("simulated annealing", "SA", "Metropolis"))]
#[derive(Clone, Copy, Debug)]
pub struct Annealing<S> {
    schedule: S,
    steps: u64,
    hold: u32,
    /// Steps until the schedule is asked again.
    held_for: u32,
    temperature: f32,
    /// The chance of the least rise, 1, out of 2^32. Most draws fail it, and need no `exp`.
    best_chance: u32,
}

impl Annealing<Cooling> {
    /// Annealing over `steps` steps, at temperatures that suit the problem of `any`, whatever the
    /// scale of its costs.
    ///
    /// It tries 256 random moves on a random copy of `any`, at no charge to a budget. Cooling is
    /// geometric. At the start a rise of the mean size is taken one time in ten, and at the end
    /// even the least rise only one time in `steps`.
    ///
    /// ```
    /// use thimble_core::local::{Annealing, Search};
    /// use thimble_core::problems::queens::{Board, board_cells};
    /// use thimble_core::{Budget, Ending, Random};
    ///
    /// let board = Board::new(30, [0; board_cells(30)])?;
    /// let mut search = Search::from_random(Annealing::auto(&board, 200_000), board, Random::new(1));
    /// assert_eq!(search.run(&mut Budget::unlimited()).ending, Ending::Solved);
    /// # Ok::<(), thimble_core::problems::queens::Error>(())
    /// ```
    #[doc(alias("calibrate", "initial temperature"))]
    pub fn auto<C: Candidate>(any: &C, steps: u64) -> Self {
        let hold = u32::try_from(steps / AUTO_STAGES).unwrap_or(u32::MAX);
        Self::new(calibration::cooling_for(any, steps), steps).hold(hold)
    }
}

impl<S: Schedule> Annealing<S> {
    /// Cools by `schedule` over `steps` steps, and then gives up.
    pub const fn new(schedule: S, steps: u64) -> Self {
        Self { schedule, steps, hold: 1, held_for: 0, temperature: 0.0, best_chance: 0 }
    }

    /// Holds each temperature for `steps` steps, which saves computing it. 0 counts as 1.
    #[must_use]
    pub const fn hold(mut self, steps: u32) -> Self {
        self.hold = if steps == 0 { 1 } else { steps };
        self
    }

    /// Out of 2^32.
    fn chance(&self, rise: Cost) -> u32 {
        if self.temperature > 0.0 {
            (libm::expf(-(rise as f32) / self.temperature) * 4_294_967_296.0) as u32
        } else {
            0
        }
    }

    #[inline]
    fn accepts(&self, rise: Cost, random: &mut Random) -> bool {
        let draw = (random.next_u64() >> 32) as u32;
        draw < self.best_chance && draw < self.chance(rise)
    }
}

impl<C: Candidate, S: Schedule> Method<C> for Annealing<S> {
    #[inline]
    fn dead_end(&self, outcome: &Outcome) -> Option<DeadEnd> {
        outcome.out_of_steps(self.steps)
    }

    #[inline(always)]
    fn advance(&mut self, walk: &mut Walk<C>) {
        if self.held_for == 0 {
            self.held_for = self.hold;
            self.temperature = self.schedule.temperature(walk.outcome().steps, self.steps);
            self.best_chance = self.chance(1);
        }
        self.held_for -= 1;
        let Some((change, delta)) = walk.propose() else { return };
        walk.count_step();
        if delta <= 0 || self.accepts(delta, walk.random()) {
            walk.apply(change, delta);
        }
    }
}
