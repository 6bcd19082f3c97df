//! Settings under which the generic searches solve queens, as functions of N.

use crate::local::{Annealing, Cooling, Schedule};

/// Settings under which the generic searches do well on `n` queens. A later release may tune them anew.
/// For a problem of your own, [`Annealing::auto`] chooses temperatures.
///
/// Annealing's temperatures fall as 1 / ln N. A board has some N² moves that add a conflict for
/// the few that remove one, so e^(−1/T) must be near 1 / N² for the last conflicts to go.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    n: u32,
}

impl Tuning {
    /// The members of a population.
    pub const POPULATION: u32 = 32;
    /// The boards in a beam.
    pub const BEAM_WIDTH: u16 = 4;
    /// The start of logarithmic cooling, which slows as the steps grow and so needs no N.
    pub const LOGARITHMIC_START: f32 = 1.5;
    /// The steps of a random walk: ample for 6 queens, and nearly always enough for 8.
    pub const RANDOM_STEPS: u64 = 1_000_000;
    /// The steps after which the textbook's code ends its [schedule](Self::textbook).
    pub const TEXTBOOK_STEPS: u64 = 100;

    /// For comparison, the default [`Schedule`] of the textbook's code (aima-python), which takes no
    /// account of N: T = 20 e^(−0.005 step).
    pub fn textbook(step: u64, _steps: u64) -> f32 {
        20.0 * libm::expf(-0.005 * step as f32)
    }

    /// The settings for `n` queens.
    pub const fn new(n: u32) -> Self {
        Self { n }
    }

    /// The start of linear and geometric cooling: 0.5 / ln N.
    pub fn start_temperature(self) -> f32 {
        0.5 / self.ln()
    }

    /// Geometric cooling from `start` to 0.3 / ln N, or to three fifths of `start` if that is less.
    pub fn geometric(self, start: f32) -> Cooling {
        Cooling::geometric(start, (0.3 / self.ln()).min(0.6 * start))
    }

    /// The steps of annealing: 100 N² + 100,000 proposals.
    pub const fn annealing_steps(self) -> u64 {
        (self.n as u64 * self.n as u64).saturating_mul(100).saturating_add(100_000)
    }

    /// Annealing by `schedule` over `steps` steps, with each temperature held for N of them.
    pub const fn annealing_by<S: Schedule>(self, schedule: S, steps: u64) -> Annealing<S> {
        Annealing::new(schedule, steps).hold(self.n)
    }

    /// Geometric cooling over 100 N² + 100,000 proposals.
    pub fn annealing(self) -> Annealing<Cooling> {
        self.annealing_by(self.geometric(self.start_temperature()), self.annealing_steps())
    }

    /// The rounds of a beam: 2N + 200.
    pub const fn beam_rounds(self) -> u64 {
        2 * self.n as u64 + 200
    }

    /// The steps of the genetic algorithm: 2,000 N + 50,000 children.
    pub const fn genetic_steps(self) -> u64 {
        2_000 * self.n as u64 + 50_000
    }

    fn ln(self) -> f32 {
        libm::logf(self.n.max(2) as f32)
    }
}
