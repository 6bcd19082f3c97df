//! The search tree of best-first and beam search: every state seen, with the cheapest way to it.

mod reuse;

use super::allowance::Allowance;
use super::node::NO_NODE;
use super::problem::total;
use super::{Cost, Frontier, Index, Node, Outcome, Path, Problem, Storage};
use crate::Ending;
use crate::store::{Full, Store};

#[derive(Debug)]
pub(super) struct Tree<N, F, I> {
    pub storage: Storage<N, F, I>,
    allowance: Allowance,
    /// The entries in the queue, stale ones included.
    queue_len: usize,
    /// The node that was taken from the queue, but is not yet expanded.
    front: u32,
    /// The goal, or else the node with the least estimate.
    nearest: Rated,
    placement: Placement,
    cheaper_ways: CheaperWays,
    pub outcome: Outcome,
}

/// A node's number, and the estimate of its state.
#[derive(Clone, Copy, Debug)]
struct Rated {
    number: u32,
    estimate: Cost,
}

/// What decides a node's place in the queue.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub number: u32,
    pub cost: Cost,
    pub estimate: Cost,
}

/// What becomes of a cheaper way to a state that has been seen.
#[derive(Clone, Copy, Debug)]
enum CheaperWays {
    Queued,
    /// `least_total` is the least g(n) + h(n) of those so far.
    Dropped {
        least_total: Cost,
    },
}

/// Where a new node goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Placement {
    /// At the end of the store, also if it supersedes a node. So the numbers tell the nodes' ages.
    Append,
    /// The store is full: see [`reuse`]. No node before number `next` is superseded.
    Reuse { next: u32 },
}

/// What kept a node out of the tree or the queue.
#[derive(Clone, Copy)]
enum Shortage {
    /// The store of nodes is full, but its superseded nodes can make way.
    Nodes,
    /// The queue is full, but its stale entries can make way.
    Queue,
    /// Nothing can make way.
    Final,
}

impl<N, F: Frontier, I> Tree<N, F, I> {
    /// A tree of the start alone, as node 0. Nothing is queued yet.
    pub fn new<P: Problem>(problem: &P, mut storage: Storage<N, F, I>) -> Self
    where
        N: Store<Node<P::State, P::Action>>,
        I: Index<P::State>,
    {
        let allowance = storage.reset();
        let start = problem.start();
        let estimate = problem.estimate(&start);
        let mut tree = Self {
            storage,
            allowance,
            queue_len: 0,
            front: NO_NODE,
            nearest: Rated { number: 0, estimate },
            placement: Placement::Append,
            cheaper_ways: CheaperWays::Queued,
            outcome: Outcome::fresh(estimate),
        };
        if tree.add_start(Node::new(start, None, 0, NO_NODE)).is_err() {
            tree.outcome.ending = Ending::OutOfStorage;
        }
        tree
    }

    fn add_start<S, A>(&mut self, start: Node<S, A>) -> Result<(), Full>
    where
        N: Store<Node<S, A>>,
        I: Index<S>,
    {
        let Storage { nodes, index, .. } = &mut self.storage;
        let slot = slot_by_call(index, &start.state, nodes.items(), &mut self.allowance)?;
        self.allowance.take(const { size_of::<Node<S, A>>() + F::BYTES_PER_NODE })?;
        nodes.try_push(start)?;
        *slot = 0;
        Ok(())
    }

    #[inline]
    pub fn nodes<S, A>(&self) -> &[Node<S, A>]
    where
        N: Store<Node<S, A>>,
    {
        self.storage.nodes.items()
    }

    pub fn path<S, A>(&self) -> Path<'_, S, A>
    where
        N: Store<Node<S, A>>,
    {
        Path { nodes: self.nodes(), end: self.nearest.number }
    }

    /// From now on the first way to a state stands, even if a cheaper one turns up.
    pub const fn keep_first_ways(&mut self) {
        self.cheaper_ways = CheaperWays::Dropped { least_total: Cost::MAX };
    }

    /// Raises the lower bound of a tree that keeps first ways. A cheapest path leads through a node that
    /// is still open, or along a way that was dropped.
    pub fn bound_by_ways_not_taken<P: Problem>(&mut self, problem: &P)
    where
        N: Store<Node<P::State, P::Action>>,
    {
        let CheaperWays::Dropped { mut least_total } = self.cheaper_ways else { return };
        for node in self.nodes().iter().filter(|node| !node.is_closed()) {
            least_total = least_total.min(node.cost.saturating_add(problem.estimate(&node.state)));
        }
        self.outcome.lower_bound = self.outcome.lower_bound.max(least_total);
    }

    /// Whether the nodes still stand in the order of their making.
    pub fn is_in_order(&self) -> bool {
        self.placement == Placement::Append
    }

    #[inline(always)]
    fn enqueue(&mut self, priority: Cost, number: u32) -> Result<(), Full> {
        self.storage.frontier.push(priority, number, &mut self.allowance)?;
        self.queue_len += 1;
        self.outcome.max_queue = self.outcome.max_queue.max(self.queue_len as u64);
        Ok(())
    }

    /// Replaces the queue by the open nodes from number `first` on, but for the dead ends.
    /// `priority` is as in [`expand_front`](Self::expand_front).
    #[cfg_attr(feature = "std", inline(never))]
    pub fn queue_open_nodes<P: Problem>(
        &mut self,
        problem: &P,
        first: u32,
        priority: impl Fn(Candidate) -> Option<Cost>,
    ) -> Result<(), Full>
    where
        N: Store<Node<P::State, P::Action>>,
        I: Index<P::State>,
    {
        self.storage.frontier.clear();
        self.queue_len = 0;
        self.front = NO_NODE;
        let mut number = first;
        while let Some(node) = self.nodes().get(number as usize) {
            if !node.is_closed() {
                let estimate = problem.estimate(&node.state);
                if total(node.cost, estimate).is_some()
                    && let Some(priority) = priority(Candidate { number, cost: node.cost, estimate })
                {
                    self.enqueue(priority, number)?;
                }
            }
            number += 1;
        }
        Ok(())
    }

    /// The best waiting node. It stays in front until it is expanded, also across a pause.
    #[inline]
    pub fn front<S: Clone, A: Copy>(&mut self) -> Option<Node<S, A>>
    where
        N: Store<Node<S, A>>,
    {
        loop {
            match self.nodes().get(self.front as usize) {
                Some(node) if !node.is_closed() => return Some(node.clone()),
                _ => self.front = self.storage.frontier.pop()?,
            }
            self.queue_len -= 1;
        }
    }

    #[inline]
    pub const fn front_number(&self) -> u32 {
        self.front
    }

    /// Puts `front` back into the queue by the estimate that it has now, unless that makes it a dead end.
    /// `priority` is as in [`expand_front`](Self::expand_front).
    #[inline]
    pub fn requeue_front<P: Problem>(
        &mut self,
        problem: &P,
        front: &Node<P::State, P::Action>,
        priority: impl Fn(Candidate) -> Option<Cost>,
    ) -> Result<(), Full> {
        // A reused node may have a second entry in the queue, which would now come too early.
        if !self.is_in_order() {
            return Err(Full);
        }
        let number = core::mem::replace(&mut self.front, NO_NODE);
        let estimate = problem.estimate(&front.state);
        if total(front.cost, estimate).is_none() {
            self.outcome.has_overflowed |= estimate < Cost::MAX;
            return Ok(());
        }
        match priority(Candidate { number, cost: front.cost, estimate }) {
            Some(priority) => self.enqueue(priority, number),
            None => Ok(()),
        }
    }

    pub fn accept_front_as_goal(&mut self, cost: Cost) {
        self.nearest = Rated { number: self.front, estimate: 0 };
        self.outcome.cost = Some(cost);
    }

    /// Adds the successors of `front` that are new, or cheaper than before. `priority` maps each
    /// to a place in the queue, or to `None` to leave it unqueued.
    #[inline]
    pub fn expand_front<P: Problem>(
        &mut self,
        problem: &P,
        front: &Node<P::State, P::Action>,
        priority: impl Fn(Candidate) -> Option<Cost> + Copy,
    ) -> Result<(), Full>
    where
        N: Store<Node<P::State, P::Action>>,
        I: Index<P::State>,
    {
        let parent = core::mem::replace(&mut self.front, NO_NODE);
        if let Some(node) = self.storage.nodes.items_mut().get_mut(parent as usize) {
            node.close();
        }
        self.outcome.expanded += 1;
        let generated_before = self.outcome.generated;
        while let Err(shortage) = self.add_successors(problem, front, parent, priority) {
            core::hint::cold_path();
            self.make_room(problem, shortage, priority)?;
            // The next attempt passes over the successors that this one added: they are no cheaper.
            self.outcome.generated = generated_before;
        }
        Ok(())
    }

    /// One attempt to expand `node`, whose number is `parent`.
    #[inline(always)]
    fn add_successors<P: Problem>(
        &mut self,
        problem: &P,
        node: &Node<P::State, P::Action>,
        parent: u32,
        priority: impl Fn(Candidate) -> Option<Cost> + Copy,
    ) -> Result<(), Shortage>
    where
        N: Store<Node<P::State, P::Action>>,
        I: Index<P::State>,
    {
        let mut result = Ok(());
        // Each child waits for the next to be made, so that their cache misses overlap.
        let mut waiting = None;
        problem.successors_after(
            &node.state,
            node.action,
            #[inline(always)]
            |action, state, step| {
                self.outcome.generated += 1;
                if result.is_err() || step == Cost::MAX {
                    return;
                }
                self.storage.index.prefetch(&state);
                let child = Node::new(state, Some(action), node.cost.saturating_add(step), parent);
                if let Some(child) = if I::PREFETCHES { waiting.replace(child) } else { Some(child) } {
                    result = self.add_and_enqueue(problem, child, priority);
                }
            },
        );
        result?;
        match waiting {
            Some(last) if I::PREFETCHES => self.add_and_enqueue(problem, last, priority),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn add_and_enqueue<P: Problem>(
        &mut self,
        problem: &P,
        node: Node<P::State, P::Action>,
        priority: impl Fn(Candidate) -> Option<Cost>,
    ) -> Result<(), Shortage>
    where
        N: Store<Node<P::State, P::Action>>,
        I: Index<P::State>,
    {
        let cost = node.cost;
        if let Some(Rated { number, estimate }) = self.add(problem, node)?
            && let Some(priority) = priority(Candidate { number, cost, estimate })
        {
            self.enqueue(priority, number).map_err(|Full| Shortage::Queue)?;
        }
        Ok(())
    }

    /// Returns the new node if it is worth expanding: it is an improvement, and no dead end.
    #[inline(always)]
    fn add<P: Problem>(
        &mut self,
        problem: &P,
        node: Node<P::State, P::Action>,
    ) -> Result<Option<Rated>, Shortage>
    where
        N: Store<Node<P::State, P::Action>>,
        I: Index<P::State>,
    {
        let Storage { nodes, index, .. } = &mut self.storage;
        let slot =
            index.slot(&node.state, nodes.items(), &mut self.allowance).map_err(|Full| Shortage::Final)?;
        let cost = node.cost;
        let seen = nodes.items().get(*slot as usize);
        if seen.is_some_and(|seen| seen.cost <= cost) {
            return Ok(None);
        }
        let estimate = problem.estimate(&node.state);
        if let CheaperWays::Dropped { least_total } = &mut self.cheaper_ways
            && seen.is_some()
        {
            *least_total = cost.saturating_add(estimate).min(*least_total);
            return Ok(None);
        }
        // A dead end is kept too, though never queued, because the index now has its slot.
        let number = match &mut self.placement {
            Placement::Append => {
                let bytes = const { size_of::<Node<P::State, P::Action>>() + F::BYTES_PER_NODE };
                self.allowance.take(bytes).map_err(|Full| Shortage::Final)?;
                append(nodes, *slot, node)?
            }
            Placement::Reuse { next } => {
                core::hint::cold_path();
                // The memory limit counts one entry of the queue for each node.
                if self.queue_len >= nodes.items().len() {
                    return Err(Shortage::Queue);
                }
                reuse::overwrite(nodes.items_mut(), *slot, next, node).ok_or(Shortage::Final)?
            }
        };
        *slot = number;
        let added = Rated { number, estimate };
        if estimate < self.nearest.estimate {
            self.nearest = added;
        }
        if total(cost, estimate).is_none() {
            core::hint::cold_path();
            self.outcome.has_overflowed |= estimate < Cost::MAX;
            return Ok(None);
        }
        Ok(Some(added))
    }
}

/// [`Index::slot`] outside the inner loop, where an inlined copy would only take time to compile.
#[cfg_attr(feature = "std", inline(never))]
fn slot_by_call<'a, S, A>(
    index: &'a mut impl Index<S>,
    state: &S,
    nodes: &[Node<S, A>],
    allowance: &mut Allowance,
) -> Result<&'a mut u32, Full> {
    index.slot(state, nodes, allowance)
}

/// Appends `node` and returns its number. It supersedes node `seen`, unless that is `NO_NODE`.
#[inline(always)]
fn append<S, A>(nodes: &mut impl Store<Node<S, A>>, seen: u32, node: Node<S, A>) -> Result<u32, Shortage> {
    let number = nodes.items().len();
    if number >= NO_NODE as usize {
        return Err(Shortage::Final);
    }
    nodes.try_push(node).map_err(|Full| Shortage::Nodes)?;
    if let Some(seen) = nodes.items_mut().get_mut(seen as usize) {
        seen.supersede();
    }
    Ok(number as u32)
}
