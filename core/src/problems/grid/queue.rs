//! A radix heap: a priority queue for keys that never fall below the last one taken.
//!
//! Keys that differ only in their lowest bits share a *rank*, and of those the newest comes first. So a
//! search may expand a cell before its cheapest way is known, and must then expand it again. That is rare,
//! and costs far less than the exact order would.
//!
//! A rank is read as digits of six bits. An entry waits at the level of the highest digit in which it
//! differs from the last rank taken, in the bucket of that digit. Entries are taken from level 0. When that
//! is empty, the first bucket in use is dealt out to the levels below it.

use super::lines::ones;
use super::marks::Room;
use crate::store::{Full, Store};

const DIGIT_BITS: u32 = 6;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// The end of a list.
const NONE: u32 = u32::MAX;

/// A cell that waits in the queue of a [`Search`](super::Search). Only its size matters to a caller.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub(super) key: u64,
    pub(super) item: u32,
    next: u32,
}

#[derive(Clone, Copy, Debug)]
struct Level {
    /// A bit for each bucket that has entries.
    in_use: u64,
    /// The newest entry of each bucket.
    heads: [u32; 64],
}

#[derive(Debug)]
pub(super) struct Queue<E> {
    entries: E,
    /// The entries from here on have not been used since the queue was cleared.
    fresh: u32,
    /// The list of entries that have been taken.
    spare: u32,
    /// The bits of a key that are not part of its rank.
    low_bits: u32,
    last_rank: u64,
    levels: [Level; LEVELS],
}

impl<E> Queue<E> {
    pub const fn new(entries: E) -> Self {
        let levels = [Level { in_use: 0, heads: [NONE; 64] }; LEVELS];
        Self { entries, fresh: 0, spare: NONE, low_bits: 0, last_rank: 0, levels }
    }
}

impl<E: Store<Entry>> Queue<E> {
    /// Empties it. From now on, keys that are `tolerance` or more apart come out in order.
    pub fn reset(&mut self, tolerance: u64) {
        for level in &mut self.levels {
            for digit in ones(core::mem::take(&mut level.in_use)) {
                level.heads[usize::from(digit % 64)] = NONE;
            }
        }
        self.fresh = 0;
        self.spare = NONE;
        self.low_bits = (tolerance | 1).ilog2();
        self.last_rank = 0;
    }

    /// No waiting key is less.
    #[inline]
    pub fn floor(&self) -> u64 {
        self.last_rank << self.low_bits
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, item: u32, room: &mut Room) -> Result<(), Full> {
        let mut index = self.spare;
        match self.entries.items().get(index as usize) {
            Some(spare) => self.spare = spare.next,
            None => index = self.fresh_entry(room)?,
        }
        let next = self.link(key, index);
        *self.entries.items_mut().get_mut(index as usize).ok_or(Full)? = Entry { key, item, next };
        Ok(())
    }

    /// The entry that [`pop`](Self::pop) will take, if that needs no dealing out.
    pub fn peek(&self) -> Option<&Entry> {
        let nearest = &self.levels[0];
        let index = nearest.heads.get(nearest.in_use.trailing_zeros() as usize)?;
        self.entries.items().get(*index as usize)
    }

    /// Takes the newest entry of the least rank.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        if self.levels[0].in_use == 0 {
            self.deal_out()?;
        }
        let nearest = &mut self.levels[0];
        let digit = nearest.in_use.trailing_zeros() as usize % 64;
        let index = nearest.heads[digit];
        let entry = self.entries.items_mut().get_mut(index as usize)?;
        let taken = *entry;
        entry.next = self.spare;
        self.spare = index;
        nearest.heads[digit] = taken.next;
        nearest.in_use ^= u64::from(taken.next == NONE) << digit;
        self.last_rank = self.last_rank & !63 | digit as u64;
        Some(taken)
    }

    /// Takes the next entry, if its rank is that of the last.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub fn pop_same_rank(&mut self) -> Option<Entry> {
        if self.levels[0].in_use >> (self.last_rank % 64) & 1 != 0 { self.pop() } else { None }
    }

    /// Moves the entries of the first bucket in use to lower levels, and the least of them to level 0.
    #[inline(never)]
    fn deal_out(&mut self) -> Option<()> {
        let level = self.levels.iter_mut().find(|level| level.in_use != 0)?;
        let digit = level.in_use.trailing_zeros() as usize % 64;
        let mut index = core::mem::replace(&mut level.heads[digit], NONE);
        level.in_use ^= 1 << digit;

        let entries = self.entries.items();
        let list =
            core::iter::successors(entries.get(index as usize), |entry| entries.get(entry.next as usize));
        self.last_rank = list.map(|entry| entry.key).min()? >> self.low_bits;
        while let Some(&entry) = self.entries.items().get(index as usize) {
            let next = self.link(entry.key, index);
            self.entries.items_mut().get_mut(index as usize)?.next = next;
            index = entry.next;
        }
        Some(())
    }

    /// Makes the entry at `index` the head of the bucket for `key`, and returns the head before it.
    #[inline(always)]
    fn link(&mut self, key: u64, index: u32) -> u32 {
        let mut rank = (key >> self.low_bits).max(self.last_rank);
        let mut difference = rank ^ self.last_rank;
        let mut level = 0;
        while difference >= 64 {
            difference >>= DIGIT_BITS;
            rank >>= DIGIT_BITS;
            level += 1;
        }
        let Some(level) = self.levels.get_mut(level) else { return NONE };
        let digit = rank as usize % 64;
        level.in_use |= 1 << digit;
        core::mem::replace(&mut level.heads[digit], index)
    }

    #[inline]
    fn fresh_entry(&mut self, room: &mut Room) -> Result<u32, Full> {
        let index = self.fresh;
        if index as usize == self.entries.items().len() {
            room.push(&mut self.entries, Entry { key: 0, item: 0, next: NONE })?;
        }
        self.fresh = index.checked_add(1).ok_or(Full)?;
        Ok(index)
    }
}
