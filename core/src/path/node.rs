//! The nodes of a search tree, and the path that leads through them.

use super::{Cost, Problem};
use crate::store::{Full, Store};

/// Node numbers have 31 bits, and this one is never given out.
pub(super) const NO_NODE: u32 = u32::MAX >> 1;
const CLOSED: u32 = !NO_NODE;

/// A state and the way that it was reached. Only its size matters to a caller.
#[derive(Clone, Copy, Debug)]
pub struct Node<S, A> {
    pub(super) state: S,
    pub(super) action: Option<A>,
    pub(super) cost: Cost,
    /// The parent's number, and the flag `CLOSED` in the top bit.
    parent: u32,
}

impl<S, A> Node<S, A> {
    /// An open node.
    #[inline]
    pub(super) const fn new(state: S, action: Option<A>, cost: Cost, parent: u32) -> Self {
        Self { state, action, cost, parent }
    }

    #[inline]
    pub(super) const fn parent(&self) -> u32 {
        self.parent & NO_NODE
    }

    pub(super) const fn set_parent(&mut self, parent: u32) {
        self.parent = self.parent & CLOSED | parent;
    }

    /// Whether it has been expanded or superseded. The queue's entries for it are then stale.
    #[inline]
    pub(super) const fn is_closed(&self) -> bool {
        self.parent & CLOSED != 0
    }

    #[inline]
    pub(super) const fn close(&mut self) {
        self.parent |= CLOSED;
    }

    #[inline]
    pub(super) const fn reopen(&mut self) {
        self.parent &= !CLOSED;
    }

    /// Whether a later node holds the same state at a lower cost. No node that costs `Cost::MAX` is
    /// ever expanded, so that cost can mark the superseded ones among the closed.
    #[inline]
    pub(super) const fn is_superseded(&self) -> bool {
        self.is_closed() && self.cost == Cost::MAX
    }

    #[inline]
    pub(super) const fn supersede(&mut self) {
        self.close();
        self.cost = Cost::MAX;
    }
}

/// The way from the start to the goal or, short of one, to the state with the least estimate.
#[derive(Debug)]
pub struct Path<'a, S, A> {
    pub(super) nodes: &'a [Node<S, A>],
    pub(super) end: u32,
}

impl<'a, S, A: Copy> Path<'a, S, A> {
    /// The states from the end back to the start.
    pub fn states_back(&self) -> impl Iterator<Item = &'a S> + use<'a, S, A> {
        self.nodes_back().map(|node| &node.state)
    }

    /// Appends the actions to `actions`, first one first. If they do not fit, it appends none.
    pub fn actions_into(&self, actions: &mut (impl Store<A> + ?Sized)) -> Result<(), Full> {
        append_reversed(self.nodes_back().map_while(|node| node.action), actions)
    }

    /// With `alloc`: the states from the start to the end, both included.
    #[cfg(feature = "alloc")]
    pub fn states(&self) -> alloc::vec::Vec<S>
    where
        S: Clone,
    {
        let mut states: alloc::vec::Vec<S> = self.states_back().cloned().collect();
        states.reverse();
        states
    }

    /// With `alloc`: the actions, first one first.
    #[cfg(feature = "alloc")]
    pub fn actions(&self) -> alloc::vec::Vec<A> {
        let mut actions: alloc::vec::Vec<A> = self.nodes_back().map_while(|node| node.action).collect();
        actions.reverse();
        actions
    }

    fn nodes_back(&self) -> impl Iterator<Item = &'a Node<S, A>> + use<'a, S, A> {
        let nodes = self.nodes;
        core::iter::successors(nodes.get(self.end as usize), |node| nodes.get(node.parent() as usize))
    }
}

/// The open nodes of a search, and the one that it has taken from the queue.
pub(super) struct Waiting<'a, S, A> {
    pub nodes: &'a [Node<S, A>],
    pub front: u32,
}

impl<'a, S, A> Waiting<'a, S, A> {
    /// The front, and then the others.
    pub fn states_and_costs(self) -> impl Iterator<Item = (&'a S, Cost)> {
        let front = self.front as usize;
        let others =
            self.nodes.iter().enumerate().filter(move |(number, node)| *number != front && !node.is_closed());
        let nodes = self.nodes.get(front).into_iter().chain(others.map(|(_, node)| node));
        nodes.map(|node| (&node.state, node.cost))
    }
}

/// Adds up the steps of the path to node `end`.
#[cfg_attr(feature = "std", inline(never))]
pub(super) fn recount<P: Problem>(problem: &P, nodes: &mut [Node<P::State, P::Action>], end: u32) -> Cost {
    let mut number = end as usize;
    let mut cost: Cost = 0;
    while let Some(node) = nodes.get(number)
        && let Some(parent) = nodes.get(node.parent() as usize)
    {
        // Actions cannot be compared, so the path takes the cheapest that joins the two states.
        let mut cheapest_step = Cost::MAX;
        let mut cheapest_action = node.action;
        problem.successors(&parent.state, |action, state, step| {
            if step < cheapest_step && state == node.state {
                cheapest_step = step;
                cheapest_action = Some(action);
            }
        });
        cost = cost.saturating_add(cheapest_step);
        let Some(node) = nodes.get_mut(number) else { break };
        node.action = cheapest_action;
        number = node.parent() as usize;
    }
    cost
}

/// Appends all of `items` to `store`, last one first, or else none of them.
pub(crate) fn append_reversed<T>(
    items: impl Iterator<Item = T>,
    store: &mut (impl Store<T> + ?Sized),
) -> Result<(), Full> {
    let before = store.items().len();
    for item in items {
        if store.try_push(item).is_err() {
            store.keep_first(before);
            return Err(Full);
        }
    }
    let mut rest = store.items_mut().get_mut(before..).unwrap_or_default();
    // `reverse` keeps a bounds check when optimised for size.
    while let [first, middle @ .., last] = rest {
        core::mem::swap(first, last);
        rest = middle;
    }
    Ok(())
}
