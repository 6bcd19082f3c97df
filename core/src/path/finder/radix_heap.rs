//! A radix heap: a bucket queue for small costs, and nearly as fast for large ones and floats.
//!
//! The keys that a search takes out seldom fall. So each is filed under the highest digit in which it
//! differs from `floor`, and is looked at again only when its bucket is the lowest that is left.

use alloc::vec::Vec;

use super::queue::{BinaryHeap, Queue, Ranked};
use crate::store::{Full, Store};

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const LAST_DIGIT: u64 = DIGITS as u64 - 1;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
const NO_ENTRY: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: u64,
    node: u32,
    /// The next of its bucket, or of the spare entries.
    next: u32,
}

#[derive(Debug)]
pub struct RadixHeap {
    entries: Vec<Entry>,
    /// The first of a list of entries to use again.
    spare: u32,
    /// No key in a bucket is less. Its last digit is 0, so a bucket of level 0 holds equal keys.
    floor: u64,
    /// The newest entry of each bucket.
    heads: [[u32; DIGITS]; LEVELS],
    /// A bit for each bucket that has an entry.
    occupied: [u64; LEVELS],
    /// The keys below `floor`, which only an inconsistent estimate gives.
    below: BinaryHeap<Vec<Ranked>>,
}

impl RadixHeap {
    pub const fn new() -> Self {
        Self {
            entries: Vec::new(),
            spare: NO_ENTRY,
            floor: 0,
            heads: [[NO_ENTRY; DIGITS]; LEVELS],
            occupied: [0; LEVELS],
            below: BinaryHeap(Vec::new()),
        }
    }

    /// Makes entry `at` the head of the bucket for `key`, and returns the head that it had.
    #[inline(always)]
    fn file(&mut self, key: u64, at: u32) -> u32 {
        let level = ((key ^ self.floor) | 1).ilog2() / DIGIT_BITS;
        let digit = key >> (level * DIGIT_BITS) & LAST_DIGIT;
        self.occupied[level as usize] |= 1 << digit;
        core::mem::replace(&mut self.heads[level as usize][digit as usize], at)
    }

    /// Raises the floor to the least key, and files the rest of its bucket on the levels below.
    #[inline]
    fn raise_floor(&mut self) -> Option<()> {
        let level = self.occupied.iter().position(|&buckets| buckets != 0)?;
        let digit = self.occupied[level].trailing_zeros() as usize % DIGITS;
        self.occupied[level] &= !(1 << digit);
        let mut at = core::mem::replace(&mut self.heads[level][digit], NO_ENTRY);

        // The list is turned round on the way, so that the newest is filed last and stays in front.
        let mut least = u64::MAX;
        let mut oldest = NO_ENTRY;
        while let Some(entry) = self.entries.get_mut(at as usize) {
            least = least.min(entry.key);
            let next = core::mem::replace(&mut entry.next, oldest);
            oldest = at;
            at = next;
        }
        self.floor = least & !LAST_DIGIT;
        at = oldest;
        while let Some(&Entry { key, next, .. }) = self.entries.get(at as usize) {
            self.entries[at as usize].next = self.file(key, at);
            at = next;
        }
        Some(())
    }

    #[cold]
    fn add_spare_entries(&mut self) -> Result<(), Full> {
        const AT_ONCE: u32 = 32;
        let first = u32::try_from(self.entries.len()).map_err(|_| Full)?;
        let end = first.checked_add(AT_ONCE).ok_or(Full)?;
        self.entries.try_reserve(AT_ONCE as usize).map_err(|_| Full)?;
        let after = |at| if at + 1 < end { at + 1 } else { NO_ENTRY };
        self.entries.extend((first..end).map(|at| Entry { key: 0, node: 0, next: after(at) }));
        self.spare = first;
        Ok(())
    }
}

impl Queue for RadixHeap {
    #[inline(always)]
    fn push(&mut self, key: u64, node: u32) -> Result<(), Full> {
        if key < self.floor {
            core::hint::cold_path();
            return self.below.push(key, node);
        }
        if self.spare == NO_ENTRY {
            self.add_spare_entries()?;
        }
        let at = self.spare;
        let next = self.file(key, at);
        let entry = self.entries.get_mut(at as usize).ok_or(Full)?;
        self.spare = entry.next;
        *entry = Entry { key, node, next };
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        if !self.below.0.items().is_empty() {
            core::hint::cold_path();
            return self.below.pop();
        }
        if self.occupied[0] == 0 {
            self.raise_floor()?;
        }
        let digit = self.occupied[0].trailing_zeros() as usize % DIGITS;
        let at = self.heads[0][digit];
        let entry = self.entries.get_mut(at as usize)?;
        self.heads[0][digit] = entry.next;
        self.occupied[0] ^= u64::from(entry.next == NO_ENTRY) << digit;
        entry.next = core::mem::replace(&mut self.spare, at);
        Some(entry.node)
    }

    #[inline]
    fn clear(&mut self) {
        for (occupied, heads) in self.occupied.iter_mut().zip(&mut self.heads) {
            if core::mem::take(occupied) != 0 {
                heads.fill(NO_ENTRY);
            }
        }
        self.entries.clear();
        self.spare = NO_ENTRY;
        self.floor = 0;
        self.below.clear();
    }

    #[inline]
    fn bytes(&self) -> usize {
        size_of_val(self.entries.as_slice()) + self.below.bytes()
    }
}
