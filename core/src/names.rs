//! Names that are numbered from 0, and the way back from a name to its number.

use alloc::string::String;
use alloc::vec::Vec;
use core::hash::Hasher;

use rustc_hash::FxHasher;

#[cfg(feature = "text")]
use crate::processor::prefetch;

const FIRST_SLOTS: usize = 64;
/// A name of up to so many bytes is its own key.
const SHORT: usize = 11;

/// Reading a large graph is mostly waiting for this table. So a short name, which most are, stands in
/// its slot, and a look-up reads no other memory.
#[derive(Clone, Debug)]
pub struct Names {
    text: String,
    /// Where each name begins in `text`, and where the last one ends.
    starts: Vec<u32>,
    /// A power of two of them, at most three quarters full, for linear probing.
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    key: Key,
    number: u32,
}

/// The bytes and the length of a short name, or the hash of a long one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Key([u32; 3]);

impl Key {
    const LONG: u32 = 0xfe << 24;
    const NONE: Self = Self([u32::MAX; 3]);

    #[inline]
    fn of(name: &str) -> Self {
        if name.len() > SHORT {
            let mut hasher = FxHasher::default();
            hasher.write(name.as_bytes());
            let hash = hasher.finish();
            return Self([hash as u32, (hash >> 32) as u32, Self::LONG]);
        }
        let bytes = name.bytes().fold(0, |bytes, byte| bytes << 8 | u128::from(byte));
        Self([bytes as u32, (bytes >> 32) as u32, (bytes >> 64) as u32 | (name.len() as u32) << 24])
    }

    #[inline]
    fn first_slot(self, slots: usize) -> usize {
        let mix = |hash: u64, word: u32| {
            (hash.rotate_left(29) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (self.0.into_iter().fold(0, mix) >> (u64::BITS - slots.ilog2())) as usize
    }
}

impl Slot {
    const EMPTY: Self = Self { key: Key::NONE, number: 0 };
}

impl Default for Names {
    fn default() -> Self {
        Self { text: String::new(), starts: alloc::vec![0], slots: alloc::vec![Slot::EMPTY; FIRST_SLOTS] }
    }
}

impl Names {
    #[inline]
    pub const fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn get(&self, number: u32) -> Option<&str> {
        let end = *self.starts.get(number as usize + 1)?;
        self.text.get(self.starts[number as usize] as usize..end as usize)
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        let slot = self.slots[self.probe(Key::of(name), name)];
        (slot.key != Key::NONE).then_some(slot.number)
    }

    /// Starts to load what a look-up of `name` will read.
    #[cfg(feature = "text")]
    #[inline]
    pub fn prefetch(&self, name: &str) {
        prefetch(self.slots.as_ptr().wrapping_add(Key::of(name).first_slot(self.slots.len())));
    }

    /// None if a new name would make more than `most`, or more than 4 GiB of them.
    #[inline]
    pub fn find_or_add(&mut self, name: &str, most: usize) -> Option<u32> {
        let key = Key::of(name);
        let at = self.probe(key, name);
        if self.slots[at].key != Key::NONE {
            return Some(self.slots[at].number);
        }
        if self.len() == most {
            return None;
        }
        let number = self.len() as u32;
        self.starts.push((self.text.len() + name.len()).try_into().ok()?);
        self.text.push_str(name);
        self.slots[at] = Slot { key, number };
        if 4 * self.len() > 3 * self.slots.len() {
            self.grow();
        }
        Some(number)
    }

    /// The number of `name`, for callers whose names are too few to pass the limits.
    #[inline(never)]
    pub fn add(&mut self, name: &str) -> usize {
        self.find_or_add(name, usize::MAX).unwrap_or_default() as usize
    }

    /// The slot of `name`, or the empty one where it belongs.
    #[inline]
    fn probe(&self, key: Key, name: &str) -> usize {
        let mut at = key.first_slot(self.slots.len());
        loop {
            let slot = self.slots[at];
            let is_same = slot.key == key && (name.len() <= SHORT || self.get(slot.number) == Some(name));
            if is_same || slot.key == Key::NONE {
                return at;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let slots = 2 * self.slots.len();
        let old = core::mem::replace(&mut self.slots, alloc::vec![Slot::EMPTY; slots]);
        for slot in old.into_iter().filter(|slot| slot.key != Key::NONE) {
            let mut at = slot.key.first_slot(slots);
            while self.slots[at].key != Key::NONE {
                at = (at + 1) & (slots - 1);
            }
            self.slots[at] = slot;
        }
    }
}
