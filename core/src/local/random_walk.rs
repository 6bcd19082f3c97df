//! Random search: the baseline that the other methods must beat.

use super::{Candidate, DeadEnd, Method, Outcome, Walk};

/// Makes every move that is proposed. A step, and a node of the budget, is one move.
#[doc(alias("random search"))]
#[derive(Clone, Copy, Debug)]
pub struct RandomWalk {
    steps: u64,
}

impl RandomWalk {
    /// A walk that gives up after `steps` moves.
    pub const fn new(steps: u64) -> Self {
        Self { steps }
    }
}

impl<C: Candidate> Method<C> for RandomWalk {
    #[inline]
    fn dead_end(&self, outcome: &Outcome) -> Option<DeadEnd> {
        outcome.out_of_steps(self.steps)
    }

    #[inline]
    fn advance(&mut self, walk: &mut Walk<C>) {
        if let Some((change, delta)) = walk.propose() {
            walk.count_step();
            walk.apply(change, delta);
        }
    }
}
