//! Arrays and lists of lists in an arena. What lies outside them reads as zero or as empty, so that
//! nothing can panic.

use crate::Arena;
use crate::store::Full;

/// Stands for no fact, no action and no state.
pub const NONE: u32 = u32::MAX;

/// A number for each fact, operator or action.
#[derive(Debug)]
pub struct Table<'a>(&'a mut [u32]);

impl<'a> Table<'a> {
    pub fn new(len: u32, value: u32, arena: &mut Arena<'a>) -> Result<Self, Full> {
        arena.filled(len as usize, value).map(Self)
    }

    #[inline(always)]
    pub fn get(&self, key: u32) -> u32 {
        self.0.get(key as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub fn set(&mut self, key: u32, value: u32) {
        if let Some(slot) = self.0.get_mut(key as usize) {
            *slot = value;
        }
    }

    /// Subtracts `amount`, and returns what is left.
    #[inline(always)]
    pub fn reduce(&mut self, key: u32, amount: u32) -> u32 {
        let Some(slot) = self.0.get_mut(key as usize) else { return NONE };
        *slot = slot.wrapping_sub(amount);
        *slot
    }

    #[inline]
    pub fn values(&self) -> &[u32] {
        self.0
    }

    #[inline]
    pub fn fill(&mut self, value: u32) {
        self.0.fill(value);
    }

    #[inline]
    pub fn copy_from(&mut self, other: &Table) {
        for (to, from) in self.0.iter_mut().zip(other.values()) {
            *to = *from;
        }
    }
}

/// A list of numbers for each key, all in one array.
#[derive(Clone, Copy, Debug)]
pub struct Lists<'a> {
    /// Where each key's list begins, and at last where they all end.
    starts: &'a [u32],
    items: &'a [u32],
}

/// Takes a key, and an item for its list.
pub type Push<'a> = &'a mut dyn FnMut(u32, u32);

impl<'a> Lists<'a> {
    /// Calls `entries` twice: to count the items, and to place them.
    #[inline(never)]
    pub fn build(keys: u32, arena: &mut Arena<'a>, entries: &dyn Fn(Push)) -> Result<Self, Full> {
        // Entry `key + 1` is first the length of the key's list, then its start, and at last its end.
        let mut starts = Table::new(keys.checked_add(1).ok_or(Full)?, 0, arena)?;
        entries(&mut |key, _| starts.set(key + 1, starts.get(key + 1).saturating_add(1)));
        let mut total = 0u32;
        for start in starts.0.iter_mut() {
            let len = core::mem::replace(start, total);
            total = total.checked_add(len).ok_or(Full)?;
        }
        let mut items = Table::new(total, 0, arena)?;
        entries(&mut |key, item| {
            let place = starts.get(key + 1);
            items.set(place, item);
            starts.set(key + 1, place + 1);
        });
        Ok(Self { starts: starts.0, items: items.0 })
    }

    /// For each of `items` items, the keys whose lists have it.
    pub fn inverted(&self, items: u32, arena: &mut Arena<'a>) -> Result<Self, Full> {
        Self::build(items, arena, &|push| {
            for key in 0..self.keys() {
                self.of(key).iter().for_each(|&item| push(item, key));
            }
        })
    }

    pub fn keys(&self) -> u32 {
        self.starts.len().saturating_sub(1) as u32
    }

    /// The items of all lists together.
    pub const fn total_len(&self) -> usize {
        self.items.len()
    }

    #[inline(always)]
    pub fn of(&self, key: u32) -> &'a [u32] {
        match self.starts.get(key as usize..) {
            Some(&[start, end, ..]) => self.items.get(start as usize..end as usize).unwrap_or_default(),
            _ => &[],
        }
    }
}
