//! The state that all methods share: where the search stands, and the best that it has seen.

use super::{Candidate, Cost, DeadEnd, Outcome};
use crate::{Ending, Random};

/// What a [`Method`](super::Method) works on: the current candidate, the random numbers and the counts.
///
/// The walk keeps the best candidate by itself. Once it has reached a goal it stays there, and
/// ignores further changes.
#[derive(Clone, Debug)]
pub struct Walk<C> {
    current: C,
    cost: Cost,
    random: Random,
    outcome: Outcome,
    saved: C,
    /// The best is `current`, and `saved` is stale. A run of improvements thus copies nothing.
    stands_on_best: bool,
}

impl<C> Walk<C> {
    /// Where the search stands.
    #[inline]
    pub const fn current(&self) -> &C {
        &self.current
    }

    /// The cost of the current candidate.
    #[inline]
    pub const fn cost(&self) -> Cost {
        self.cost
    }

    /// The counts so far, and the best cost.
    #[inline]
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The search's random numbers. A method that draws from no others repeats for a seed.
    #[inline]
    pub const fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    /// Both at once, to choose among neighbours at random.
    #[inline]
    pub const fn current_and_random(&mut self) -> (&C, &mut Random) {
        (&self.current, &mut self.random)
    }

    /// Adds one to [`Outcome::steps`]. Nothing else does, since each method says what its step is.
    #[inline]
    pub const fn count_step(&mut self) {
        self.outcome.steps += 1;
    }

    /// Ends the search, unless it has ended already.
    pub const fn give_up(&mut self, reason: DeadEnd) {
        if self.outcome.is_paused() {
            self.outcome.gave_up = Some(reason);
        }
    }

    /// Ends the search as [`Ending::OutOfStorage`], unless it has ended already.
    pub const fn run_out_of_storage(&mut self) {
        if self.outcome.is_paused() {
            self.outcome.ending = Ending::OutOfStorage;
        }
    }

    pub(super) const fn best(&self) -> &C {
        if self.stands_on_best { &self.current } else { &self.saved }
    }

    pub(super) fn into_best(self) -> C {
        if self.stands_on_best { self.current } else { self.saved }
    }
}

impl<C: Candidate> Walk<C> {
    pub(super) fn new(start: C, random: Random) -> Self {
        let cost = start.cost();
        let outcome = Outcome::fresh(cost);
        let mut walk =
            Self { saved: start.clone(), current: start, cost, random, outcome, stands_on_best: false };
        walk.arrive(cost);
        walk
    }

    /// A random move and its delta. With no move to make, the search gives up.
    // As a call it would add a tenth to a step of annealing.
    #[inline(always)]
    pub fn propose(&mut self) -> Option<(C::Move, Cost)> {
        let Some(change) = self.current.propose(&mut self.random) else {
            self.give_up(DeadEnd::LocalOptimum);
            return None;
        };
        Some((change, self.current.delta(change)))
    }

    /// Makes `change`, whose [`delta`](Candidate::delta) is `delta`.
    #[inline]
    pub fn apply(&mut self, change: C::Move, delta: Cost) {
        if self.outcome.ending == Ending::Solved {
            return;
        }
        if delta > 0 {
            self.save_best();
        }
        self.current.apply(change);
        self.arrive(self.cost.saturating_add(delta));
    }

    /// Lets `change` make any candidate of the current one. It returns the new cost.
    #[inline]
    pub fn replace(&mut self, change: impl FnOnce(&mut C, &mut Random) -> Cost) {
        if self.outcome.ending == Ending::Solved {
            return;
        }
        self.save_best();
        let cost = change(&mut self.current, &mut self.random);
        self.arrive(cost);
    }

    /// Goes to a random candidate.
    pub fn randomize(&mut self) {
        self.replace(|current, random| {
            current.randomize(random);
            current.cost()
        });
    }

    /// Goes to a random candidate, and adds one to [`Outcome::restarts`].
    pub fn restart(&mut self) {
        self.outcome.restarts = self.outcome.restarts.saturating_add(1);
        self.randomize();
    }

    /// Must come before `current` gets worse or is overwritten.
    #[inline]
    fn save_best(&mut self) {
        if self.stands_on_best {
            self.saved.clone_from(&self.current);
            self.stands_on_best = false;
        }
    }

    /// Must follow every change of `current`.
    #[inline]
    fn arrive(&mut self, cost: Cost) {
        self.cost = cost;
        let is_goal = self.current.is_goal();
        if is_goal || cost < self.outcome.cost {
            self.outcome.cost = cost;
            self.stands_on_best = true;
        }
        if is_goal {
            self.outcome.ending = Ending::Solved;
            self.outcome.gave_up = None;
        }
    }
}
