//! Steepest-ascent hill climbing, with sideways moves and restarts.

use super::{Cost, DeadEnd, Method, Neighbours, Outcome, Walk};
use crate::Random;

/// Moves to the cheapest neighbour, ties at random, while that is an improvement.
///
/// A step is one move. A node of the budget is one look at all neighbours, or a restart; where
/// neighbours are many, [poll](crate::Budget::poll_every) the stop check at every node.
#[doc(alias("steepest ascent", "steepest descent", "random restart"))]
#[derive(Clone, Copy, Debug)]
pub struct HillClimbing {
    sideways: u32,
    restarts: u32,
    steps_per_climb: u64,
    climb: Climb,
}

#[derive(Clone, Copy, Debug)]
struct Climb {
    steps: u64,
    sideways_in_a_row: u32,
    stuck: Option<DeadEnd>,
}

impl Climb {
    const FRESH: Self = Self { steps: 0, sideways_in_a_row: 0, stuck: None };
}

impl HillClimbing {
    /// One climb, of any length, with no sideways move.
    pub const fn new() -> Self {
        Self { sideways: 0, restarts: 0, steps_per_climb: u64::MAX, climb: Climb::FRESH }
    }

    /// Allows up to `moves` level moves in a row.
    #[must_use]
    pub const fn sideways(mut self, moves: u32) -> Self {
        self.sideways = moves;
        self
    }

    /// When a climb ends short of a goal, begins again at a random candidate, up to `times` times.
    #[must_use]
    pub const fn restarts(mut self, times: u32) -> Self {
        self.restarts = times;
        self
    }

    /// Ends each climb after `steps` moves.
    #[must_use]
    pub const fn steps_per_climb(mut self, steps: u64) -> Self {
        self.steps_per_climb = steps;
        self
    }

    fn end_of_climb(&self) -> Option<DeadEnd> {
        if self.climb.stuck.is_none() && self.climb.steps >= self.steps_per_climb {
            return Some(DeadEnd::OutOfSteps);
        }
        self.climb.stuck
    }
}

impl Default for HillClimbing {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Neighbours> Method<C> for HillClimbing {
    fn dead_end(&self, outcome: &Outcome) -> Option<DeadEnd> {
        let may_restart = outcome.restarts < self.restarts;
        if may_restart { None } else { self.end_of_climb() }
    }

    #[inline(always)]
    fn advance(&mut self, walk: &mut Walk<C>) {
        if self.end_of_climb().is_some() {
            self.climb = Climb::FRESH;
            walk.restart();
            return;
        }
        let climb = &mut self.climb;
        let (current, random) = walk.current_and_random();
        match steepest(current, random) {
            None => climb.stuck = Some(DeadEnd::LocalOptimum),
            Some((_, 0)) if climb.sideways_in_a_row >= self.sideways => climb.stuck = Some(DeadEnd::Plateau),
            Some((change, delta)) => {
                climb.sideways_in_a_row = if delta == 0 { climb.sideways_in_a_row + 1 } else { 0 };
                climb.steps += 1;
                walk.count_step();
                walk.apply(change, delta);
            }
        }
    }
}

/// The move of least delta, unless every move raises the cost.
fn steepest<C: Neighbours>(candidate: &C, random: &mut Random) -> Option<(C::Move, Cost)> {
    let mut chosen = None;
    let mut least = 0;
    let mut ties = 0u32;
    candidate.neighbours(|change| {
        let delta = candidate.delta(change);
        if delta <= least {
            ties = if delta < least { 1 } else { ties.saturating_add(1) };
            least = delta;
            // The k-th of equals takes over with chance 1/k, which leaves all equally likely.
            if ties == 1 || random.below(ties) == 0 {
                chosen = Some(change);
            }
        }
    });
    chosen.map(|change| (change, least))
}
