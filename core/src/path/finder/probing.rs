//! The slots of a hash table in which a state is looked for.
//!
//! A search asks for neighbouring states one after another, and those mostly differ by a little in
//! one number. So the last word of a state is added to its first slot, and not hashed: a column of a
//! grid then lies in a row of slots, and shares their cache lines. Every later slot is drawn at
//! random from the whole hash, so no pattern among the states can make them pile up.

use core::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

/// The fractions of the golden ratio and of √2, whose multiples spread evenly.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
const ROOT_TWO: u64 = 0x6a09_e667_f3bc_c909;
/// With any odd increment, a congruential generator of this multiplier visits every `u32`.
const FULL_PERIOD: u32 = 0x915f_77f5;

/// The size of a table.
#[derive(Clone, Copy)]
pub struct Size {
    slots: u32,
    /// The share of one slot in the range of a `u32`.
    stride: u32,
}

impl Size {
    pub const EMPTY: Self = Self::of(0);

    pub const fn of(slots: u32) -> Self {
        let stride = match u32::MAX.checked_div(slots) {
            Some(quotient) => quotient.wrapping_add(1),
            None => 0,
        };
        Self { slots, stride }
    }
}

pub struct Probing {
    /// The slot, as a fraction of the table.
    position: u32,
    slots: u32,
    hash: u64,
}

impl Probing {
    #[inline(always)]
    pub fn of(state: &impl Hash, Size { slots, stride }: Size) -> Self {
        let mut words = Words { earlier: 0, last: 0 };
        state.hash(&mut words);
        let position = ((words.earlier >> 32) as u32).wrapping_add((words.last as u32).wrapping_mul(stride));
        Self { position, slots, hash: words.finish() }
    }

    #[inline(always)]
    pub const fn slot(&self) -> usize {
        ((self.position as u64 * self.slots as u64) >> 32) as usize
    }

    /// Its top bits tell most states apart.
    #[inline(always)]
    pub const fn tag(&self) -> u32 {
        (self.hash >> 32) as u32
    }

    #[inline(always)]
    pub const fn advance(&mut self) {
        let mixed = (self.hash ^ self.hash >> 32).wrapping_mul(GOLDEN);
        self.position = self.position.wrapping_mul(FULL_PERIOD).wrapping_add((mixed >> 32) as u32 | 1);
    }
}

/// A hash of all the words so far but the last.
struct Words {
    earlier: u64,
    last: u64,
}

impl Hasher for Words {
    #[inline(always)]
    fn finish(&self) -> u64 {
        self.earlier.wrapping_add(self.last.wrapping_mul(GOLDEN))
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.earlier = (self.earlier.rotate_left(5) ^ self.last).wrapping_mul(ROOT_TWO);
        self.last = word;
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        let mut hasher = FxHasher::default();
        hasher.write(bytes);
        self.write_u64(hasher.finish());
    }

    #[inline(always)]
    fn write_u8(&mut self, word: u8) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_u16(&mut self, word: u16) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }
}
