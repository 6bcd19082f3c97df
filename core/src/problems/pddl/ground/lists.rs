//! Many short lists in one vector.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::ops::{Index, Range};

use rustc_hash::FxHasher;

use super::meter::{Meter, Result, bytes_of};

/// Ends a linked list, and marks a place that is not filled.
pub(super) const NONE: u32 = u32::MAX;

/// Lists that are numbered from 0, and stand one after another.
#[derive(Debug)]
pub(super) struct Lists<T> {
    items: Vec<T>,
    ends: Vec<u32>,
}

impl<T: Copy> Lists<T> {
    pub const fn new() -> Self {
        Self { items: Vec::new(), ends: Vec::new() }
    }

    #[inline]
    pub fn count(&self) -> u32 {
        self.ends.len() as u32
    }

    /// The items of all the lists.
    #[inline]
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Where `list` stands in [`items`](Self::items).
    #[inline]
    pub fn places(&self, list: u32) -> Range<usize> {
        let start = if list == 0 { 0 } else { self.ends[list as usize - 1] };
        start as usize..self.ends[list as usize] as usize
    }

    /// The list that has the item at `place`.
    pub fn owner(&self, place: u32) -> u32 {
        self.ends.partition_point(|&end| end <= place) as u32
    }

    #[inline]
    pub fn push(&mut self, list: &[T], meter: &mut Meter) -> Result<u32> {
        meter.work(list.len() + 1)?;
        meter.extend(&mut self.items, list)?;
        meter.push(&mut self.ends, self.items.len() as u32)?;
        Ok(self.count() - 1)
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.items) + bytes_of(&self.ends)
    }
}

impl<T: Copy> Index<u32> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: u32) -> &[T] {
        &self.items[self.places(list)]
    }
}

/// [`Lists`] in which equal lists have the same number.
pub(super) struct Interner<T> {
    pub lists: Lists<T>,
    /// A hash table with linear probing. It is at most half full.
    slots: Vec<Slot>,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    list: u32,
}

const EMPTY: Slot = Slot { hash: 0, list: NONE };

impl<T: Copy + Eq + Hash> Interner<T> {
    pub fn new(meter: &mut Meter) -> Result<Self> {
        Ok(Self { lists: Lists::new(), slots: meter.filled(EMPTY, 16)? })
    }

    #[inline]
    pub fn find(&self, list: &[T]) -> Option<u32> {
        let found = self.slots[self.probe(list, hash(list))].list;
        (found != NONE).then_some(found)
    }

    /// The number of `list`, which is added if it is new.
    #[inline]
    pub fn intern(&mut self, list: &[T], meter: &mut Meter) -> Result<u32> {
        let hash = hash(list);
        let place = self.probe(list, hash);
        if self.slots[place].list != NONE {
            return Ok(self.slots[place].list);
        }
        let list = self.lists.push(list, meter)?;
        self.slots[place] = Slot { hash, list };
        if list as usize >= self.slots.len() / 2 {
            self.slots = doubled(&self.slots, meter)?;
        }
        Ok(list)
    }

    /// The slot that has `list`, or else the empty one where it belongs.
    #[inline]
    fn probe(&self, list: &[T], hash: u32) -> usize {
        let mask = self.slots.len() - 1;
        let mut place = hash as usize & mask;
        loop {
            let slot = self.slots[place];
            if slot.list == NONE || slot.hash == hash && self.lists[slot.list].iter().eq(list) {
                return place;
            }
            place = (place + 1) & mask;
        }
    }
}

#[inline]
fn hash<T: Hash>(list: &[T]) -> u32 {
    let mut hasher = FxHasher::with_seed(list.len());
    list.iter().for_each(|item| item.hash(&mut hasher));
    hasher.finish() as u32
}

/// A table of twice the size, for which the caller frees `slots`.
#[cold]
fn doubled(slots: &[Slot], meter: &mut Meter) -> Result<Vec<Slot>> {
    let mut larger = meter.filled(EMPTY, slots.len() * 2)?;
    let mask = larger.len() - 1;
    for &slot in slots.iter().filter(|slot| slot.list != NONE) {
        let mut place = slot.hash as usize & mask;
        while larger[place].list != NONE {
            place = (place + 1) & mask;
        }
        larger[place] = slot;
    }
    meter.release(size_of_val(slots));
    Ok(larger)
}
