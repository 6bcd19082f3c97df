//! A guess at the cost still to come, for beam search. It is not admissible.

use super::{Factory, Progress, Routing};
use crate::path::{Cost, Problem};

/// The whole of a route, in the units that guesses and steps are counted in.
const WHOLE: f32 = (1 << 24) as f32;

/// The dearest group says little about which of two states is further on, so this takes the root
/// mean square over all groups, scaled so that at the start it is the cost of the best known route.
pub(super) struct Guided<'a, const W: usize> {
    routing: Routing<'a, W>,
    per_cost: f32,
    per_spread: f32,
}

impl<'a, const W: usize> Guided<'a, W> {
    pub fn new(routing: Routing<'a, W>, expected_cost: Cost) -> Self {
        let per_spread = WHOLE / spread(&routing, &routing.start()).unwrap_or(0.0).max(1.0);
        Self { routing, per_cost: WHOLE / expected_cost.max(1) as f32, per_spread }
    }
}

/// None at a dead end.
#[inline(never)]
fn spread<const W: usize>(routing: &Routing<W>, state: &Progress<W>) -> Option<f32> {
    let mut squares = 0u128;
    let mut greatest = 0;
    routing.group_costs(state, |cost| {
        squares += u128::from(u64::from(cost) * u64::from(cost));
        greatest = greatest.max(cost);
    });
    (greatest < Cost::MAX).then(|| libm::sqrtf(squares as f32))
}

impl<const W: usize> Problem for Guided<'_, W> {
    type State = Progress<W>;
    type Action = Factory;

    fn start(&self) -> Progress<W> {
        self.routing.start()
    }

    #[inline]
    fn is_goal(&self, state: &Progress<W>) -> bool {
        self.routing.is_goal(state)
    }

    #[inline(always)]
    fn successors(&self, state: &Progress<W>, mut visit: impl FnMut(Factory, Progress<W>, Cost)) {
        self.routing.successors(state, |factory, next, cost| {
            visit(factory, next, (cost as f32 * self.per_cost) as Cost)
        });
    }

    #[inline]
    fn estimate(&self, state: &Progress<W>) -> Cost {
        spread(&self.routing, state).map_or(Cost::MAX, |spread| (spread * self.per_spread) as Cost)
    }
}
