//! The slots of a transposition table. A key may sit in either slot of a pair.

use super::table::Entry;
use crate::processor::prefetch;

/// A position's key, and among how many of the first slots it may lie.
#[derive(Clone, Copy)]
pub struct Key {
    pub hash: u64,
    pub most_slots: u32,
}

impl Key {
    #[inline(always)]
    pub const fn anywhere(hash: u64) -> Self {
        Self { hash, most_slots: u32::MAX }
    }
}

pub struct SlotPairs<'a, M>(&'a mut [Entry<M>]);

impl<'a, M> SlotPairs<'a, M> {
    #[inline(always)]
    pub fn new(entries: &'a mut [Entry<M>]) -> Self {
        Self(entries)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.0.as_ptr().wrapping_add(self.home(key)));
    }

    #[inline(always)]
    pub fn find(&self, key: Key) -> Option<&Entry<M>> {
        let home = self.home(key);
        let holder =
            |at| self.0.get(at).filter(|entry: &&Entry<M>| entry.key == key.hash && entry.depth != 0);
        holder(home).or_else(|| holder(home ^ 1))
    }

    /// The slot that has `key` already, or else the one whose entry has the less `worth`.
    #[inline(always)]
    pub fn slot_for(&mut self, key: Key, worth: impl Fn(&Entry<M>) -> u16) -> Option<&mut Entry<M>> {
        let home = self.home(key);
        let loss = |at: usize| match self.0.get(at) {
            Some(entry) if entry.key == key.hash => -1,
            Some(entry) => worth(entry).into(),
            None => i32::MAX,
        };
        let at = if loss(home ^ 1) < loss(home) { home ^ 1 } else { home };
        self.0.get_mut(at)
    }

    /// In 64-bit arithmetic, so that every target picks the same slot.
    #[inline(always)]
    fn home(&self, key: Key) -> usize {
        let slots = key.most_slots.min(self.0.len() as u32);
        (((key.hash >> 32) * u64::from(slots)) >> 32) as usize
    }
}
