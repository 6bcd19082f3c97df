//! The states that a finder has reached, with the cheapest way to each so far.

use core::hash::Hash;

use super::Room;
use super::probing::{Probing, Size};
use crate::store::{Full, Store};

const CLOSED: u32 = 1 << 31;
const SUPERSEDED: u32 = 1 << 30;
/// Node numbers have 30 bits, and this one is never given out.
pub const NO_NODE: u32 = SUPERSEDED - 1;

/// The nodes that the table first has room for.
const FIRST_ROOM: usize = 64;
/// A table with room for this many doubles, to save memory; a smaller one grows fourfold, to save time.
const LARGE: usize = 1 << 18;

#[derive(Debug)]
pub struct Node<S, C> {
    pub state: S,
    pub cost: C,
    /// The parent's number, and the two flags.
    parent: u32,
}

impl<S, C> Node<S, C> {
    #[inline(always)]
    pub const fn parent(&self) -> u32 {
        self.parent & NO_NODE
    }

    /// Whether it has been expanded. The queue's entries for it are then stale.
    #[inline(always)]
    pub const fn is_closed(&self) -> bool {
        self.parent & CLOSED != 0
    }

    #[inline(always)]
    pub const fn close(&mut self) {
        self.parent |= CLOSED;
    }

    /// Whether a later node holds the same state at a lower cost.
    #[inline(always)]
    pub const fn is_superseded(&self) -> bool {
        self.parent & SUPERSEDED != 0
    }
}

/// The nodes, and a hash table of them by open addressing that is at most half full.
pub struct Reached<S, C, R: Room> {
    pub nodes: R::List<Node<S, C>>,
    /// Two slots for each node that there is room for. An empty one is 0. Another has its node's number
    /// plus one under `number_mask`, and bits of the state's hash above that.
    slots: R::List<[u32; 2]>,
    size: Size,
    number_mask: u32,
    pub memory_limit: usize,
}

/// Where the probing for a state has ended.
#[derive(Clone, Copy)]
struct Probe {
    slot: usize,
    tag: u32,
    /// `NO_NODE` for a new state.
    node: u32,
}

impl<S, C, R: Room> Reached<S, C, R> {
    pub const fn new(nodes: R::List<Node<S, C>>, slots: R::List<[u32; 2]>) -> Self {
        Self { nodes, slots, size: Size::EMPTY, number_mask: 0, memory_limit: usize::MAX }
    }

    #[inline(always)]
    pub fn bytes(&self) -> usize {
        size_of_val(self.nodes.items()) + size_of_val(self.slots.items())
    }
}

impl<S: Eq + Hash, C: Copy + PartialOrd, R: Room> Reached<S, C, R> {
    /// The table begins small again, so a search pays nothing for the size of those before it.
    pub fn clear(&mut self) {
        self.nodes.keep_first(0);
        self.slots.keep_first(0);
    }

    /// The number of the node that holds `state`.
    #[inline]
    pub fn find(&self, state: &S) -> Option<u32> {
        Some(self.probe(state).node).filter(|&node| node != NO_NODE)
    }

    /// Keeps this way to `state` if it is the first or the cheapest so far, and then returns its node.
    #[inline(always)]
    pub fn offer(&mut self, state: S, cost: C, parent: u32) -> Result<Option<(u32, &S)>, Full> {
        let mut probe = self.probe(&state);
        if let Some(seen) = self.nodes.items_mut().get_mut(probe.node as usize) {
            if seen.cost <= cost {
                return Ok(None);
            }
            if !seen.is_closed() {
                seen.cost = cost;
                seen.parent = parent;
                return Ok(self.numbered(probe.node));
            }
            // An expanded node stays as it is, so that each cost is that of the path behind it.
            core::hint::cold_path();
        }
        let number = self.nodes.items().len();
        if number >= self.slots.items().len() {
            self.grow()?;
            probe = self.probe(&state);
        }
        self.nodes.try_push(Node { state, cost, parent })?;
        if let Some(seen) = self.nodes.items_mut().get_mut(probe.node as usize) {
            seen.parent |= SUPERSEDED;
        }
        let slot = self.slots.items_mut().as_flattened_mut().get_mut(probe.slot).ok_or(Full)?;
        *slot = probe.tag | (number as u32 + 1);
        Ok(self.numbered(number as u32))
    }

    #[inline(always)]
    fn numbered(&self, number: u32) -> Option<(u32, &S)> {
        Some((number, &self.nodes.items().get(number as usize)?.state))
    }

    #[inline(always)]
    fn probe(&self, state: &S) -> Probe {
        let slots = self.slots.items().as_flattened();
        let mut probing = Probing::of(state, self.size);
        let tag = probing.tag() & !self.number_mask;
        while let Some(&content) = slots.get(probing.slot())
            && content != 0
        {
            // With another tag this is beyond all nodes, so one test serves for both.
            let node = (content ^ tag).wrapping_sub(1);
            if self.nodes.items().get(node as usize).is_some_and(|node| node.state == *state) {
                return Probe { slot: probing.slot(), tag, node };
            }
            probing.advance();
        }
        Probe { slot: probing.slot(), tag, node: NO_NODE }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) -> Result<(), Full> {
        let len = self.nodes.items().len();
        let wanted = len.saturating_mul(if len < LARGE { 4 } else { 2 }).max(FIRST_ROOM);
        let affordable = self.memory_limit / (size_of::<Node<S, C>>() + size_of::<[u32; 2]>());
        let room = wanted.min(affordable).min(R::CAPACITY).min(NO_NODE as usize);
        if room <= len {
            return Err(Full);
        }
        R::reserve(&mut self.nodes, room);
        R::refill(&mut self.slots, [0; 2], room);
        if self.slots.items().len() < room {
            return Err(Full);
        }
        self.size = Size::of(2 * room as u32);
        self.number_mask = u32::MAX >> (room as u32 | 1).leading_zeros();
        let slots = self.slots.items_mut().as_flattened_mut();
        for (number, node) in self.nodes.items().iter().enumerate().filter(|(_, node)| !node.is_superseded())
        {
            let mut probing = Probing::of(&node.state, self.size);
            while slots.get(probing.slot()).is_some_and(|&content| content != 0) {
                probing.advance();
            }
            *slots.get_mut(probing.slot()).ok_or(Full)? =
                probing.tag() & !self.number_mask | (number as u32 + 1);
        }
        Ok(())
    }
}
