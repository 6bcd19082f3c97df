//! The one driver of all local searches: it pays the budget, pauses and reports.

use super::{Candidate, Member, Method, Outcome, Walk};
use crate::{Budget, Random};

/// A local search in progress.
#[doc(alias("optimizer", "optimiser", "local search"))]
#[derive(Clone, Debug)]
pub struct Search<C, M> {
    method: M,
    walk: Walk<C>,
}

impl<C: Candidate, M: Method<C>> Search<C, M> {
    /// A search that begins at `start`, just as it is, and draws every choice from `random`.
    pub fn new(method: M, start: C, random: Random) -> Self {
        Self { method, walk: Walk::new(start, random) }
    }

    /// Like [`new`](Self::new), but begins at a random candidate of `any`'s problem.
    pub fn from_random(method: M, mut any: C, mut random: Random) -> Self {
        any.randomize(&mut random);
        Self::new(method, any, random)
    }

    /// Searches until it reaches a goal, gives up, or `budget` ends.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        self.run_observed(budget, |_| {})
    }

    /// Like [`run`](Self::run), and shows `observer` the search after each node of the budget.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn run_observed(&mut self, budget: &mut Budget, mut observer: impl FnMut(&Self)) -> Outcome {
        while self.walk.outcome().is_paused() {
            if let Some(reason) = self.method.dead_end(&self.walk.outcome()) {
                self.walk.give_up(reason);
                break;
            }
            if !budget.spend() {
                break;
            }
            self.method.advance(&mut self.walk);
            observer(self);
        }
        self.walk.outcome()
    }

    /// How the search stands.
    pub const fn outcome(&self) -> Outcome {
        self.walk.outcome()
    }

    /// The goal or, short of one, the cheapest candidate seen.
    pub fn best(&self) -> &C {
        self.walk.best()
    }

    /// Where the search stands: for a beam its leader, for a population the latest child.
    pub const fn current(&self) -> &C {
        self.walk.current()
    }

    /// The beam or the population. The other methods have none.
    pub fn members(&self) -> &[Member<C>] {
        self.method.members()
    }

    /// Ends the search, and hands over its [`best`](Self::best) candidate.
    pub fn into_best(self) -> C {
        self.walk.into_best()
    }

    /// Ends the search, and hands over its [`best`](Self::best) candidate and its method, which may
    /// have storage to give back.
    ///
    /// ```
    /// use thimble_core::local::{Beam, Candidate, Search};
    /// use thimble_core::problems::queens::{Board, board_cells};
    /// use thimble_core::{Budget, Random};
    ///
    /// let mut places = heapless::Vec::<_, 20>::new();
    /// for n in [6, 8] {
    ///     let board = Board::new(n, [0; board_cells(8)])?;
    ///     let mut search = Search::from_random(Beam::new(10, 100, places), board, Random::new(1));
    ///     search.run(&mut Budget::unlimited());
    ///     let (best, beam) = search.into_parts();
    ///     assert!(best.is_goal());
    ///     places = beam.into_storage();
    /// }
    /// # Ok::<(), thimble_core::problems::queens::Error>(())
    /// ```
    pub fn into_parts(self) -> (C, M) {
        (self.walk.into_best(), self.method)
    }
}
