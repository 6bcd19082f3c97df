//! What a finder answers.

use core::fmt;

use super::reached::Node;
use crate::path::node::append_reversed;
use crate::store::{Full, Store};

/// A path from the start that a [`Finder`](super::Finder) has found.
#[derive(Debug)]
pub struct Route<'a, S, C> {
    pub(super) nodes: &'a [Node<S, C>],
    pub(super) end: &'a Node<S, C>,
}

impl<'a, S, C: Copy> Route<'a, S, C> {
    /// The sum of its steps.
    pub const fn cost(&self) -> C {
        self.end.cost
    }

    /// The state that it leads to.
    pub const fn end(&self) -> &'a S {
        &self.end.state
    }

    /// The states from the end back to the start.
    pub fn states_back(&self) -> impl Iterator<Item = &'a S> + use<'a, S, C> {
        let nodes = self.nodes;
        core::iter::successors(Some(self.end), |node| nodes.get(node.parent() as usize))
            .map(|node| &node.state)
    }

    /// Appends the states to `states`, the start first. If they do not fit, it appends none.
    pub fn states_into(&self, states: &mut (impl Store<S> + ?Sized)) -> Result<(), Full>
    where
        S: Clone,
    {
        append_reversed(self.states_back().cloned(), states)
    }

    /// With `alloc`: the states from the start to the end, both included.
    #[cfg(feature = "alloc")]
    pub fn states(&self) -> alloc::vec::Vec<S>
    where
        S: Clone,
    {
        let mut states = alloc::vec::Vec::with_capacity(16);
        states.extend(self.states_back().cloned());
        states.reverse();
        states
    }
}

/// Why a search has no path to give. Only `Unreachable` proves that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoPath {
    /// No path leads to a goal.
    Unreachable,
    /// A step's cost or an estimate was negative or NaN.
    BadCost,
    /// There may be a path, but its cost does not fit the type.
    Overflow,
    /// The budget has ended. The search is paused, and can be run again.
    OutOfBudget,
    /// The storage is full.
    OutOfStorage,
}

impl From<Full> for NoPath {
    #[inline]
    fn from(_: Full) -> Self {
        Self::OutOfStorage
    }
}

impl fmt::Display for NoPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreachable => "no path leads to a goal",
            Self::BadCost => "a cost or an estimate is negative or NaN",
            Self::Overflow => "the cost of a path does not fit its type",
            Self::OutOfBudget => "the budget has ended",
            Self::OutOfStorage => "the storage is full",
        })
    }
}

impl core::error::Error for NoPath {}
