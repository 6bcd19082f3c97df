//! The goal sets that the backward search has met.

use super::Cost;
use super::bits::{self, part};
use crate::store::{Full, Store};

pub const NONE: u32 = u32::MAX;

/// How the search came to need a goal set.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The fluent level at which the set must hold.
    pub level: u32,
    /// The cost of the actions between it and the problem's goals.
    pub cost: Cost,
    /// The goal set of the next level whose cover needs this one.
    pub parent: u32,
}

/// The words of an entry before its set: its way, `cost << 32 | parent`, and then its place,
/// `level << 32 | next in chain`.
const HEADER: usize = 2;
const WAY: usize = 0;
const PLACE: usize = 1;

/// Entries in the order of their making, chained by the hash of their sets.
#[derive(Debug)]
pub struct Memo<W, I> {
    words: W,
    chains: I,
    width: usize,
    pub len: u32,
}

impl<W: Store<u64>, I: Store<u32>> Memo<W, I> {
    pub fn new(width: usize, mut words: W, mut chains: I) -> Self {
        words.keep_first(0);
        chains.keep_first(0);
        Self { words, chains, width, len: 0 }
    }

    pub fn into_stores(self) -> (W, I) {
        (self.words, self.chains)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.words.items()) + size_of_val(self.chains.items())
    }

    #[inline]
    pub fn get(&self, number: u32) -> Option<(Entry, &[u64])> {
        let (&[way, place], set) =
            part(self.words.items(), self.at(number)?, HEADER + self.width).split_first_chunk()?;
        Some((Entry { level: (place >> 32) as u32, cost: (way >> 32) as Cost, parent: way as u32 }, set))
    }

    /// Remembers `set` and returns its number, or `None` if an earlier entry dominates this one.
    ///
    /// An entry dominates another of the same set if its level is no lower and its cost no higher:
    /// every plan through the other has a match through it. The entries from `unexpanded` on are of
    /// this level, and are improved in place.
    #[inline]
    pub fn offer(
        &mut self,
        set: &[u64],
        entry: Entry,
        unexpanded: u32,
        max_bytes: usize,
    ) -> Result<Option<u32>, Full> {
        if self.len as usize == self.chains.items().len() {
            self.add_chains(max_bytes);
        }
        let way = u64::from(entry.cost) << 32 | u64::from(entry.parent);
        let chain = self.chain_of(set);
        let mut before = NONE;
        let mut number = *self.chains.items().get(chain).ok_or(Full)?;
        while let Some((seen, seen_set)) = self.get(number) {
            let is_same = bits::same(set, seen_set);
            let next = *self.word(number, PLACE)? as u32;
            if is_same && seen.level >= entry.level && seen.cost <= entry.cost {
                return Ok(None);
            }
            if is_same && number >= unexpanded {
                *self.word(number, WAY)? = way;
                return Ok(Some(number));
            }
            if is_same && seen.level <= entry.level && seen.cost >= entry.cost {
                // The new entry dominates this one, which need not be found again.
                self.link(chain, before, next)?;
            } else {
                before = number;
            }
            number = next;
        }
        if self.bytes() + (HEADER + self.width) * size_of::<u64>() > max_bytes || self.len == NONE {
            return Err(Full);
        }
        let first = self.chains.items_mut().get_mut(chain).ok_or(Full)?;
        let place = u64::from(entry.level) << 32 | u64::from(*first);
        [way, place].iter().chain(set).try_for_each(|&word| self.words.try_push(word))?;
        *first = self.len;
        self.len += 1;
        Ok(Some(*first))
    }

    #[inline]
    fn at(&self, number: u32) -> Option<usize> {
        (number < self.len).then(|| number as usize * (HEADER + self.width))
    }

    #[inline]
    fn word(&mut self, number: u32, word: usize) -> Result<&mut u64, Full> {
        let at = self.at(number).ok_or(Full)?;
        self.words.items_mut().get_mut(at + word).ok_or(Full)
    }

    #[inline]
    fn chain_of(&self, set: &[u64]) -> usize {
        let mix = |hash: u64, word: &u64| {
            (hash.rotate_left(32) ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (((set.iter().fold(0, mix) >> 32) * self.chains.items().len() as u64) >> 32) as usize
    }

    /// Makes `next` follow `before`, or begin the chain.
    #[inline]
    fn link(&mut self, chain: usize, before: u32, next: u32) -> Result<(), Full> {
        match self.word(before, PLACE) {
            Ok(place) => *place = *place >> 32 << 32 | u64::from(next),
            Err(Full) => *self.chains.items_mut().get_mut(chain).ok_or(Full)? = next,
        }
        Ok(())
    }

    /// Doubles the chains as far as there is room. With too few, they only grow longer.
    #[cold]
    fn add_chains(&mut self, max_bytes: usize) {
        let room = max_bytes.saturating_sub(self.bytes()) / (2 * size_of::<u32>());
        let _ = (0..room.min(self.len.max(8) as usize)).try_for_each(|_| self.chains.try_push(NONE));
        self.chains.items_mut().fill(NONE);
        for number in 0..self.len {
            let chain = self.get(number).map_or(0, |(_, set)| self.chain_of(set));
            if let Some(first) = self.chains.items_mut().get_mut(chain) {
                let next = core::mem::replace(first, number);
                let _ = self.link(chain, number, next);
            }
        }
    }
}
