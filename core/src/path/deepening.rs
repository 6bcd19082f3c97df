//! Iterative deepening and IDA* with a transposition table.
//!
//! [`IdaStar`](super::IdaStar) follows every path within its bound, and on a map those are past counting.
//! This search keeps the best way to each state from one iteration to the next, and follows only that.

use super::allowance::Allowance;
use super::node::{NO_NODE, Waiting, recount};
use super::problem::total;
use super::{Cost, Frontier, Index, Node, Outcome, Path, Problem, Storage, Visit};
use crate::store::{Full, Store};
use crate::{Budget, Ending};

/// What the bound of an iteration limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    /// The depth. A node's `cost` is then its depth too.
    Steps,
    /// g(n) + h(n).
    Total,
}

/// A node is open for as long as it is on the stack.
#[derive(Debug)]
pub(super) struct Deepening<P, N, F, I> {
    problem: P,
    measure: Measure,
    table: Table<N, F, I>,
    bound: Cost,
    /// The least measure that this iteration has cut off.
    next_bound: Cost,
    /// The node that was taken from the stack, but is not yet expanded. In the end it is the goal.
    front: u32,
    cheapest_step: Cost,
    outcome: Outcome,
}

/// The best way to each state, and the stack.
#[derive(Debug)]
struct Table<N, F, I> {
    storage: Storage<N, F, I>,
    allowance: Allowance,
    height: u64,
}

impl<P, N, F, I> Deepening<P, N, F, I>
where
    P: Problem,
    N: Store<Node<P::State, P::Action>>,
    F: Frontier,
    I: Index<P::State>,
{
    pub fn new(problem: P, measure: Measure, mut storage: Storage<N, F, I>) -> Self {
        let allowance = storage.reset();
        let mut table = Table { storage, allowance, height: 0 };
        let mut outcome = Outcome::fresh(0);
        if table.offer(Node::new(problem.start(), None, 0, NO_NODE)).is_err() {
            outcome.ending = Ending::OutOfStorage;
        }
        let bound = if measure == Measure::Total { problem.estimate(&problem.start()) } else { 0 };
        Self {
            problem,
            measure,
            table,
            bound,
            next_bound: Cost::MAX,
            front: NO_NODE,
            cheapest_step: Cost::MAX,
            outcome,
        }
    }

    pub fn run(&mut self, budget: &mut Budget, observer: impl FnMut(Visit<P::State>)) -> Outcome {
        if self.outcome.is_paused() {
            self.outcome.ending = self.search(budget, observer).unwrap_or(Ending::OutOfStorage);
            self.outcome.lower_bound = match self.measure {
                // Every path begins with so many steps, all of which have been seen.
                Measure::Steps => self.bound.saturating_mul(self.cheapest_step),
                Measure::Total => self.bound,
            };
        }
        self.outcome
    }

    pub fn path(&self) -> Path<'_, P::State, P::Action> {
        let end = if self.outcome.cost.is_some() { self.front } else { 0 };
        Path { nodes: self.table.storage.nodes.items(), end }
    }

    pub fn waiting(&self) -> Waiting<'_, P::State, P::Action> {
        Waiting { nodes: self.table.storage.nodes.items(), front: self.front }
    }

    pub fn into_storage(self) -> Storage<N, F, I> {
        self.table.storage
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn search(
        &mut self,
        budget: &mut Budget,
        mut observer: impl FnMut(Visit<P::State>),
    ) -> Result<Ending, Full> {
        loop {
            let Some(node) = self.table.storage.nodes.items().get(self.front as usize).cloned() else {
                match self.table.pop() {
                    Some(number) => self.front = number,
                    None if self.next_bound == Cost::MAX => return Ok(self.outcome.exhausted()),
                    None => self.begin_iteration(),
                }
                continue;
            };
            let estimate =
                if self.measure == Measure::Total { self.problem.estimate(&node.state) } else { 0 };
            match total(node.cost, estimate) {
                None => self.outcome.has_overflowed |= estimate < Cost::MAX,
                Some(total) if total > self.bound => self.next_bound = self.next_bound.min(total),
                Some(_) => {
                    let is_goal = self.problem.is_goal(&node.state);
                    if !is_goal && !budget.spend() {
                        return Ok(Ending::OutOfBudget);
                    }
                    observer(Visit { state: &node.state, cost: node.cost, estimate });
                    if is_goal {
                        return Ok(self.accept_front_as_goal());
                    }
                    self.expand_front(&node)?;
                }
            }
            self.front = NO_NODE;
        }
    }

    fn begin_iteration(&mut self) {
        self.bound = core::mem::replace(&mut self.next_bound, Cost::MAX);
        self.front = 0;
    }

    fn accept_front_as_goal(&mut self) -> Ending {
        let cost = recount(&self.problem, self.table.storage.nodes.items_mut(), self.front);
        if cost == Cost::MAX {
            self.outcome.has_overflowed = true;
            return Ending::OutOfStorage;
        }
        self.outcome.cost = Some(cost);
        Ending::Solved
    }

    fn expand_front(&mut self, node: &Node<P::State, P::Action>) -> Result<(), Full> {
        self.outcome.expanded += 1;
        let mut result = Ok(());
        self.problem.successors_after(&node.state, node.action, |action, state, step| {
            self.outcome.generated += 1;
            if result.is_ok() && step < Cost::MAX {
                self.cheapest_step = self.cheapest_step.min(step);
                let step = if self.measure == Measure::Steps { 1 } else { step };
                match total(node.cost, step) {
                    Some(cost) => result = self.table.offer(Node::new(state, Some(action), cost, self.front)),
                    None => self.outcome.has_overflowed = true,
                }
            }
        });
        self.outcome.max_queue = self.outcome.max_queue.max(self.table.height);
        result
    }
}

impl<N, F: Frontier, I> Table<N, F, I> {
    /// Puts `node` on the stack if it is the best way to its state: a new one, or the one that was kept.
    fn offer<S, A>(&mut self, node: Node<S, A>) -> Result<(), Full>
    where
        N: Store<Node<S, A>>,
        I: Index<S>,
    {
        let Storage { nodes, index, frontier, .. } = &mut self.storage;
        let slot = index.slot(&node.state, nodes.items(), &mut self.allowance)?;
        if let Some(seen) = nodes.items_mut().get_mut(*slot as usize) {
            let is_on_stack = !seen.is_closed();
            if node.cost < seen.cost {
                *seen = node;
            } else if node.cost == seen.cost && node.parent() == seen.parent() {
                seen.reopen();
            } else {
                return Ok(());
            }
            if is_on_stack {
                return Ok(());
            }
        } else {
            let number =
                nodes.items().len().try_into().ok().filter(|&number| number < NO_NODE).ok_or(Full)?;
            self.allowance.take(size_of::<Node<S, A>>() + F::BYTES_PER_NODE)?;
            nodes.try_push(node)?;
            *slot = number;
        }
        self.height += 1;
        // A state keeps its node, so the node's number does not tell that it is the newest.
        let priority = if F::STACKS_EQUALS { 0 } else { Cost::MAX - self.height as Cost };
        frontier.push(priority, *slot, &mut self.allowance)
    }

    fn pop<S, A>(&mut self) -> Option<u32>
    where
        N: Store<Node<S, A>>,
    {
        let number = self.storage.frontier.pop()?;
        self.height -= 1;
        self.storage.nodes.items_mut().get_mut(number as usize)?.close();
        Some(number)
    }
}
