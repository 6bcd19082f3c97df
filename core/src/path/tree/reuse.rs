//! How a search goes on in full stores, so that n states never need more than n nodes and n places
//! in the queue.
//!
//! A full queue is made anew from the open nodes, which drops its stale entries. Once the store of
//! nodes is full, a cheaper way to a state overwrites that state's node, and a new state overwrites a
//! node that was superseded earlier.

use super::{Candidate, Placement, Shortage, Tree, slot_by_call};
use crate::path::node::{NO_NODE, recount};
use crate::path::{Cost, Frontier, Index, Node, Problem, Storage};
use crate::store::{Full, Store};

/// Writes `node` over node `seen`, or over the first superseded node from number `next` on if `seen`
/// is `NO_NODE`. Returns its number.
#[inline]
pub fn overwrite<S, A>(nodes: &mut [Node<S, A>], seen: u32, next: &mut u32, node: Node<S, A>) -> Option<u32> {
    let mut number = seen;
    if seen == NO_NODE {
        while !nodes.get(*next as usize)?.is_superseded() {
            *next += 1;
        }
        number = *next;
    }
    *nodes.get_mut(number as usize)? = node;
    Some(number)
}

impl<N, F: Frontier, I> Tree<N, F, I> {
    /// Ends `shortage` if it can.
    #[cold]
    pub(super) fn make_room<P: Problem>(
        &mut self,
        problem: &P,
        shortage: Shortage,
        priority: impl Fn(Candidate) -> Option<Cost>,
    ) -> Result<(), Full>
    where
        N: Store<Node<P::State, P::Action>>,
        I: Index<P::State>,
    {
        match shortage {
            Shortage::Final => return Err(Full),
            Shortage::Nodes => self.release_superseded_nodes().ok_or(Full)?,
            Shortage::Queue => {}
        }
        self.queue_open_nodes(problem, 0, priority)
    }

    /// Turns each link to a superseded node into one to the node that now holds its state.
    fn release_superseded_nodes<S, A>(&mut self) -> Option<()>
    where
        N: Store<Node<S, A>>,
        I: Index<S>,
    {
        // Node 0 is the start, which has no parent.
        for number in 1..self.nodes().len() {
            let parent = self.current(self.nodes().get(number)?.parent())?;
            self.storage.nodes.items_mut().get_mut(number)?.set_parent(parent);
        }
        self.nearest.number = self.current(self.nearest.number)?;
        self.placement = Placement::Reuse { next: 0 };
        Some(())
    }

    /// The number of the cheapest node with the state of node `number`.
    fn current<S, A>(&mut self, number: u32) -> Option<u32>
    where
        N: Store<Node<S, A>>,
        I: Index<S>,
    {
        let Storage { nodes, index, .. } = &mut self.storage;
        let node = nodes.items().get(number as usize)?;
        if !node.is_superseded() {
            return Some(number);
        }
        slot_by_call(index, &node.state, nodes.items(), &mut self.allowance).ok().copied()
    }

    /// Adds up the cost of the path to the goal afresh if nodes were overwritten. The way to one of
    /// the goal's ancestors may then have become cheaper without the goal being told.
    pub fn recount_cost<P: Problem>(&mut self, problem: &P)
    where
        N: Store<Node<P::State, P::Action>>,
    {
        if self.is_in_order() {
            return;
        }
        self.outcome.cost = Some(recount(problem, self.storage.nodes.items_mut(), self.nearest.number));
    }
}
