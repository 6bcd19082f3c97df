//! Finds the node of a state that has been seen before.

use core::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::allowance::Allowance;
use super::node::{NO_NODE, Node};
use super::sealed::Sealed;
use crate::store::{Full, SliceStore, Store};

/// A map from states to nodes: [`SliceIndex`], [`ArrayIndex`], [`DenseIndex`] or, with `alloc`,
/// `HashIndex`. The choice changes speed and nothing else.
pub trait Index<S>: Sealed {
    /// Whether `prefetch` does anything.
    #[doc(hidden)]
    const PREFETCHES: bool = false;

    /// Starts to load what `slot` will read for `state`.
    #[doc(hidden)]
    #[inline(always)]
    fn prefetch(&self, _state: &S) {}

    /// The number of the node that holds `state`; for a new state, a slot that holds `NO_NODE`. It
    /// takes what it adds to its `bytes` from `allowance`.
    #[doc(hidden)]
    fn slot<A>(
        &mut self,
        state: &S,
        nodes: &[Node<S, A>],
        allowance: &mut Allowance,
    ) -> Result<&mut u32, Full>;

    #[doc(hidden)]
    fn clear(&mut self);

    /// What it has allocated.
    #[doc(hidden)]
    #[inline]
    fn bytes(&self) -> usize {
        0
    }
}

impl<S, I: Index<S>> Index<S> for &mut I {
    const PREFETCHES: bool = I::PREFETCHES;

    #[inline(always)]
    fn prefetch(&self, state: &S) {
        I::prefetch(self, state);
    }

    #[inline(always)]
    fn slot<A>(
        &mut self,
        state: &S,
        nodes: &[Node<S, A>],
        allowance: &mut Allowance,
    ) -> Result<&mut u32, Full> {
        I::slot(self, state, nodes, allowance)
    }

    fn clear(&mut self) {
        I::clear(self);
    }

    #[inline(always)]
    fn bytes(&self) -> usize {
        I::bytes(self)
    }
}

#[inline]
pub(super) fn holds<S: Eq, A>(nodes: &[Node<S, A>], node: u32, state: &S) -> bool {
    nodes.get(node as usize).is_some_and(|node| node.state == *state)
}

/// A hash table in a slice, by open addressing. It is full at seven eighths; twice as many slots
/// as nodes keep it fast.
#[derive(Debug)]
pub struct SliceIndex<'a> {
    slots: &'a mut [u32],
    /// How many more states it takes.
    room: usize,
}

impl<'a> SliceIndex<'a> {
    /// An index in `slots`, whatever they hold now.
    pub const fn new(slots: &'a mut [u32]) -> Self {
        Self { slots, room: 0 }
    }
}

impl Sealed for SliceIndex<'_> {}

impl<S: Eq + Hash> Index<S> for SliceIndex<'_> {
    #[inline]
    fn slot<A>(&mut self, state: &S, nodes: &[Node<S, A>], _: &mut Allowance) -> Result<&mut u32, Full> {
        probe(self.slots, &mut self.room, state, nodes)
    }

    fn clear(&mut self) {
        self.room = empty(self.slots);
    }
}

/// A [`SliceIndex`] that owns its slots: two for each of `STATES` states.
#[derive(Debug)]
pub struct ArrayIndex<const STATES: usize> {
    slots: [[u32; 2]; STATES],
    /// How many more states it takes.
    room: usize,
}

impl<const STATES: usize> ArrayIndex<STATES> {
    /// An empty index.
    pub const fn new() -> Self {
        Self { slots: [[0; 2]; STATES], room: 0 }
    }
}

impl<const STATES: usize> Default for ArrayIndex<STATES> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const STATES: usize> Sealed for ArrayIndex<STATES> {}

impl<S: Eq + Hash, const STATES: usize> Index<S> for ArrayIndex<STATES> {
    #[inline]
    fn slot<A>(&mut self, state: &S, nodes: &[Node<S, A>], _: &mut Allowance) -> Result<&mut u32, Full> {
        probe(self.slots.as_flattened_mut(), &mut self.room, state, nodes)
    }

    fn clear(&mut self) {
        self.room = empty(self.slots.as_flattened_mut());
    }
}

/// Finds the slot of `state` by linear probing. A new state takes one from `room`.
#[inline]
fn probe<'a, S: Eq + Hash, A>(
    slots: &'a mut [u32],
    room: &mut usize,
    state: &S,
    nodes: &[Node<S, A>],
) -> Result<&'a mut u32, Full> {
    // Scaling uses the hash's high bits, so they are mixed once more.
    let hash = (FxBuildHasher.hash_one(state) as u32).wrapping_mul(0x9e37_79b9);
    let mut at = ((u64::from(hash) * slots.len() as u64) >> 32) as usize;
    loop {
        let node = *slots.get(at).ok_or(Full)?;
        if node == NO_NODE {
            *room = room.checked_sub(1).ok_or(Full)?;
            break;
        }
        if holds(nodes, node, state) {
            break;
        }
        at = if at + 1 == slots.len() { 0 } else { at + 1 };
    }
    slots.get_mut(at).ok_or(Full)
}

/// Empties `slots`, and returns how many states they take.
fn empty(slots: &mut [u32]) -> usize {
    slots.fill(NO_NODE);
    // At least one slot stays empty, which ends every probe.
    slots.len() - slots.len().div_ceil(8)
}

/// A slot for every state, for problems that can number their states. It is the fastest index.
#[derive(Debug)]
pub struct DenseIndex<'a, F> {
    slots: &'a mut [u32],
    number: F,
}

impl<'a, F> DenseIndex<'a, F> {
    /// `number` gives each state its own place in `slots`. They may hold anything, and only those
    /// of states that the search reaches are touched.
    pub const fn new<S>(slots: &'a mut [u32], number: F) -> Self
    where
        F: Fn(&S) -> usize,
    {
        Self { slots, number }
    }
}

impl<F> Sealed for DenseIndex<'_, F> {}

impl<S: Eq, F: Fn(&S) -> usize> Index<S> for DenseIndex<'_, F> {
    #[inline]
    fn slot<A>(&mut self, state: &S, nodes: &[Node<S, A>], _: &mut Allowance) -> Result<&mut u32, Full> {
        let slot = self.slots.get_mut((self.number)(state)).ok_or(Full)?;
        if !holds(nodes, *slot, state) {
            *slot = NO_NODE;
        }
        Ok(slot)
    }

    fn clear(&mut self) {}
}

/// For states that are numbered in the order in which they are met. Its slots need no values at first.
#[derive(Debug)]
pub(crate) struct NumberedIndex<'a>(pub SliceStore<'a, u32>);

impl Sealed for NumberedIndex<'_> {}

impl Index<u32> for NumberedIndex<'_> {
    #[inline]
    fn slot<A>(&mut self, state: &u32, _: &[Node<u32, A>], _: &mut Allowance) -> Result<&mut u32, Full> {
        while self.0.items().len() <= *state as usize {
            self.0.try_push(NO_NODE)?;
        }
        self.0.items_mut().get_mut(*state as usize).ok_or(Full)
    }

    fn clear(&mut self) {
        self.0.keep_first(0);
    }
}
