//! The numbers of states that were met lately, where those are integers or pairs of them.
//!
//! A search meets most states several times in short order. This spares it hashing and comparing them.

use pyo3::prelude::*;
use pyo3::types::{PyInt, PyTuple};

use super::states::GOLDEN;

const SLOT_BITS: u32 = 13;
/// A short search would not repay the clearing of the slots.
const LOOKUPS_BEFORE_USE: u32 = 512;

/// Tells a state from all others. Its lowest bit is set, and the next says whether it is a pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(u64);

#[derive(Default)]
pub struct Recent {
    /// Empty until it is in use, and again once a state has had no key.
    slots: Vec<(Key, u32)>,
    lookups: u32,
}

impl Recent {
    /// The number of `state`, or else any key to [`keep`](Self::keep) it under.
    #[inline(always)]
    pub fn find(&mut self, state: &Bound<'_, PyAny>) -> Result<u32, Option<Key>> {
        if self.slots.is_empty() {
            self.lookups = self.lookups.saturating_add(1);
            if self.lookups == LOOKUPS_BEFORE_USE && self.slots.try_reserve_exact(1 << SLOT_BITS).is_ok() {
                self.slots.resize(1 << SLOT_BITS, (Key(0), 0));
            }
            return Err(None);
        }
        let Some(key) = Key::of(state) else {
            self.slots.clear();
            return Err(None);
        };
        let (kept, number) = self.slots[key.slot()];
        if kept == key { Ok(number) } else { Err(Some(key)) }
    }

    #[inline(always)]
    pub fn keep(&mut self, key: Key, number: u32) {
        self.slots[key.slot()] = (key, number);
    }
}

impl Key {
    /// A subclass may have an equality of its own, so it has none.
    #[inline(always)]
    fn of(state: &Bound<'_, PyAny>) -> Option<Self> {
        let Ok(pair) = state.cast_exact::<PyTuple>() else {
            return Some(Self(bits_of(state, 62)? << 2 | 0b01));
        };
        let part = |place| bits_of(&*pair.get_borrowed_item(place).ok()?, 31);
        if pair.len() == 2 { Some(Self(part(0)? << 33 | part(1)? << 2 | 0b11)) } else { None }
    }

    #[inline(always)]
    const fn slot(self) -> usize {
        (self.0.wrapping_mul(GOLDEN) >> (u64::BITS - SLOT_BITS)) as usize
    }
}

/// An `int` in so many `bits`, counted from the least that fits them.
#[inline(always)]
fn bits_of(value: &Bound<'_, PyAny>, bits: u32) -> Option<u64> {
    let whole: i64 = value.is_exact_instance_of::<PyInt>().then(|| value.extract().ok())??;
    let shifted = whole.wrapping_add(1 << (bits - 1)) as u64;
    (shifted >> bits == 0).then_some(shifted)
}
