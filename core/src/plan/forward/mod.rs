//! Forward search: from the first state to the goals, on the general path search.

#[cfg(feature = "std")]
mod elimination;
mod estimator;
mod exploration;
mod fact_queue;
mod facts;
mod ff;
mod guide;
mod landmarks;
mod lm_cut;
mod marks;
mod method;
mod ranking;
mod records;
mod registry;
mod relaxation;
mod rules;
mod scale;
mod space;
mod tables;

use core::mem::MaybeUninit;

use guide::Guide;
pub use method::{Heuristic, Method};
use registry::StateId;
use rules::Rules;
use scale::Scale;
use space::Space;

use super::adl::{Adl, Plain};
use super::{Cost, Error, Strips};
use crate::path::{
    Alternation, BestFirst, Node, NumberedIndex, Outcome, QueueingFunction, Storage, general_search,
};
use crate::store::{Full, SliceStore, Store};
use crate::{Arena, Budget};

type Search<'a> =
    BestFirst<Space<'a>, SliceStore<'a, Node<StateId, u32>>, Alternation<'a>, NumberedIndex<'a>>;

/// The most fluents, actions and states. Sums of a few such numbers still fit 32 bits.
const MAX_ITEMS: usize = 1 << 30;

/// About how many steps of work may lie between two polls of the budget.
const STEPS_PER_POLL: usize = 1 << 17;

/// A heuristic search from the first state, ready to run or paused. See the [module](super) for an example.
///
/// It keeps all in one block of memory, of which it touches only what it uses. The tables take about 140
/// bytes for an action with seven fluents. Each state takes 64 bytes, or 88 in a greedy search, and 8 more
/// for each 64 fluents after the first 64. LM-cut keeps a third of the block for landmarks.
///
/// A node of the budget is an expansion or, in A*, a step of a state's evaluation.
#[derive(Debug)]
pub struct Forward<'a> {
    search: Search<'a>,
    method: Method,
    scale: Scale,
    first_estimate: Cost,
    size: usize,
}

impl<'a> Forward<'a> {
    /// Reads `problem` into `block`, and evaluates its first state.
    pub fn new(
        problem: &dyn Strips,
        method: Method,
        block: &'a mut [MaybeUninit<u8>],
    ) -> Result<Self, Error> {
        // Each takes more than a byte, so such a problem is refused unread.
        if problem.fluents().max(problem.actions()) as usize > block.len().min(MAX_ITEMS) {
            return Err(Error::OutOfStorage);
        }
        super::strips::check_fluents(problem)?;
        Self::of_adl(&Plain(problem), method, block).map_err(|Full| Error::OutOfStorage)
    }

    pub(crate) fn of_adl(
        problem: &dyn Adl,
        method: Method,
        block: &'a mut [MaybeUninit<u8>],
    ) -> Result<Self, Full> {
        let arena = &mut Arena::new(block);
        let rules = Rules::new(problem, arena)?;
        let size = rules.size();
        let (queueing_function, scale) = match method {
            Method::AStar(Heuristic::Blind) => (QueueingFunction::UniformCost, Scale::NONE),
            Method::AStar(_) => (QueueingFunction::AStar, Scale::for_costs(rules.costs.values())),
            Method::Greedy(_) => (QueueingFunction::Greedy, Scale::NONE),
            Method::Bfs => (QueueingFunction::BreadthFirst, Scale::NONE),
        };
        let guide = Guide::new(method, &rules, arena)?;
        let has_one_queue = queueing_function != QueueingFunction::Greedy;
        let node_and_slot = size_of::<Node<StateId, u32>>() + size_of::<u32>();
        let search_bytes_per_state = node_and_slot + Alternation::bytes_per_node(has_one_queue);
        let mut space = Space::new(rules, guide, scale, search_bytes_per_state, arena)?;
        let first_estimate = space.first_estimate();

        let states = space.capacity();
        let frontier = Alternation::new(has_one_queue, states, arena)?;
        let storage = Storage::new(arena.store(states)?, frontier, NumberedIndex(arena.store(states)?));
        let search = general_search(space, queueing_function).on(storage);
        Ok(Self { search, method, scale, first_estimate, size })
    }

    /// Searches until it ends or `budget` does. On a large problem it polls `budget` more often than that
    /// would by itself.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        let nodes_per_poll = self.nodes_in(STEPS_PER_POLL);
        budget.lend(u64::MAX, |budget| {
            budget.poll_at_least_every(nodes_per_poll);
            self.search.run(budget);
        });
        self.outcome()
    }

    /// How the search stands. Its lower bound is 0 for a greedy search, and with a heuristic that is not
    /// admissible.
    pub fn outcome(&self) -> Outcome {
        let mut outcome = self.search.outcome();
        outcome.cost = outcome.cost.map(|cost| self.scale.undo(cost));
        outcome.lower_bound = match self.method {
            Method::AStar(Heuristic::Ff) | Method::Greedy(_) => 0,
            Method::AStar(_) | Method::Bfs => self.scale.undo(outcome.lower_bound),
        };
        outcome
    }

    /// The heuristic's value for the first state, or `Cost::MAX` if that shows that there is no plan. In a
    /// greedy search, FF counts each action as 1.
    pub const fn estimate(&self) -> Cost {
        self.first_estimate
    }

    /// Appends the actions of the plan to `actions`, once there is one. If they do not fit, it appends none.
    pub fn plan_into(&self, actions: &mut (impl Store<u32> + ?Sized)) -> Result<(), Full> {
        match self.search.outcome().cost {
            Some(_) => self.search.path().actions_into(actions),
            None => Ok(()),
        }
    }

    /// Takes actions out of `plan` that it can do without, for as long as `budget` has not ended.
    #[cfg(feature = "std")]
    pub(crate) fn shorten(&self, plan: &mut alloc::vec::Vec<u32>, budget: &mut Budget) {
        elimination::shorten(&self.search.problem().rules, plan, budget);
    }

    /// About how many nodes take `steps` steps of work. It is at least 1.
    pub(crate) fn nodes_in(&self, steps: usize) -> u32 {
        (steps / self.size.max(1)).max(1) as u32
    }
}
