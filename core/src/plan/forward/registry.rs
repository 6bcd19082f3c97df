//! Gives each state a number, so that the path search handles states of any width as four bytes.

use core::hash::Hasher;

use rustc_hash::FxHasher;

use super::tables::NONE;
use crate::Arena;
use crate::plan::bits;
use crate::store::{Full, SliceStore, Store};

/// States are numbered from 0 in the order in which they are met.
pub type StateId = u32;

const FIRST_SLOTS: usize = 256;

#[derive(Debug)]
pub struct Registry<'a> {
    words: SliceStore<'a, u64>,
    /// The words of one state.
    width: usize,
    /// A hash table with open addressing, at most half full. It grows, so that a short search touches
    /// little of a large block.
    slots: SliceStore<'a, StateId>,
    len: usize,
    capacity: usize,
}

impl<'a> Registry<'a> {
    pub const fn bytes_per_state(width: usize) -> usize {
        width * size_of::<u64>() + 2 * size_of::<StateId>()
    }

    pub fn new(width: usize, capacity: usize, arena: &mut Arena<'a>) -> Result<Self, Full> {
        let words = arena.store(width * capacity)?;
        let slots = arena.store(2 * capacity + 1)?;
        let mut registry = Self { words, width, slots, len: 0, capacity };
        registry.grow();
        Ok(registry)
    }

    pub const fn capacity(&self) -> usize {
        self.capacity
    }

    #[inline]
    pub fn get(&self, id: StateId) -> &[u64] {
        bits::part(self.words.items(), id as usize * self.width, self.width)
    }

    /// The number of `state`, which is the next free one if it is new.
    #[inline]
    pub fn insert(&mut self, state: &[u64]) -> Result<StateId, Full> {
        let (place, found) = self.find(state);
        if found != NONE {
            return Ok(found);
        }
        if self.len == self.capacity {
            return Err(Full);
        }
        let id = self.len as StateId;
        state.iter().try_for_each(|&word| self.words.try_push(word))?;
        *self.slots.items_mut().get_mut(place).ok_or(Full)? = id;
        self.len += 1;
        if 2 * self.len > self.slots.items().len() {
            self.grow();
        }
        Ok(id)
    }

    /// The slot where `state` is or belongs, and what it holds.
    #[inline(always)]
    fn find(&self, state: &[u64]) -> (usize, StateId) {
        let slots = self.slots.items();
        let mut hasher = FxHasher::default();
        // Each word's high half is folded down, since the hash only carries bits upwards.
        state.iter().for_each(|&word| hasher.write_u64(word ^ word >> 32));
        let hash = (hasher.finish() as u32).wrapping_mul(0x9e37_79b9);
        let mut place = ((u64::from(hash) * slots.len() as u64) >> 32) as usize;
        loop {
            let id = slots.get(place).copied().unwrap_or(NONE);
            if id == NONE || bits::same(self.get(id), state) {
                return (place, id);
            }
            place = if place + 1 == slots.len() { 0 } else { place + 1 };
        }
    }

    /// Enters all states into a table of four times the size, or the largest that fits.
    #[cold]
    fn grow(&mut self) {
        let len = self.slots.items().len().saturating_mul(4).max(FIRST_SLOTS);
        self.slots.keep_first(0);
        while self.slots.items().len() < len && self.slots.try_push(NONE).is_ok() {}
        for id in 0..self.len as StateId {
            let (place, _) = self.find(self.get(id));
            if let Some(slot) = self.slots.items_mut().get_mut(place) {
                *slot = id;
            }
        }
    }
}
