//! A list of costs in one unit, each in as few bytes as the largest needs.

use alloc::vec::Vec;

use super::amount::shifted;
use super::{Amount, Error};
use crate::processor::prefetch;

#[derive(Clone, Debug, Default)]
pub struct Costs {
    /// The unit is the last of so many decimal places.
    decimals: u32,
    /// The 32-bit words of each cost, the lowest first.
    words: Vec<u32>,
    /// The words that a cost takes beyond its first.
    extra_words: usize,
    largest: u128,
}

impl Costs {
    #[inline]
    pub const fn decimals(&self) -> u32 {
        self.decimals
    }

    /// `len` zeros, with room for any of these costs.
    pub fn zeros_like(&self, len: usize) -> Self {
        Self { words: alloc::vec![0; len * self.width()], ..*self }
    }

    #[inline]
    pub fn units(&self, index: usize) -> u128 {
        self.words_of(index).iter().rev().fold(0, |high, &word| high << u32::BITS | u128::from(word))
    }

    /// Sets cost `index` to cost `from` of the list that this one is [like](Self::zeros_like).
    #[inline]
    pub fn copy(&mut self, index: usize, source: &Self, from: usize) {
        let width = self.width();
        for (place, &word) in source.words_of(from).iter().enumerate() {
            self.words[index * width + place] = word;
        }
    }

    #[inline]
    pub fn prefetch(&self, index: usize) {
        prefetch(self.words.as_ptr().wrapping_add(index * self.width()));
    }

    /// Sets cost `index` to cost `from`.
    #[inline]
    pub fn copy_within(&mut self, index: usize, from: usize) {
        let width = self.width();
        for place in 0..width {
            self.words[index * width + place] = self.words[from * width + place];
        }
    }

    #[inline]
    pub fn push(&mut self, cost: Amount) -> Result<(), Error> {
        let decimals = self.decimals.max(cost.decimals());
        let units = cost.in_units(decimals)?;
        if decimals > self.decimals || units > self.largest {
            self.make_room(decimals, units)?;
        }
        self.push_units(units);
        Ok(())
    }

    /// Changes to a unit of `decimals` places, no fewer than now, and a width that holds `units` of it.
    pub fn make_room(&mut self, decimals: u32, units: u128) -> Result<(), Error> {
        let places = decimals - self.decimals;
        let largest = shifted(self.largest, places)?.max(units);
        let extra_words = (largest.max(1).ilog2() / u32::BITS) as usize;
        if places > 0 || extra_words > self.extra_words {
            let factor = 10u128.pow(places);
            let old = core::mem::replace(self, Self { decimals, words: Vec::new(), extra_words, largest });
            (0..old.words.len() / old.width()).for_each(|index| self.push_units(old.units(index) * factor));
        }
        self.largest = largest;
        Ok(())
    }

    #[inline]
    fn push_units(&mut self, mut units: u128) {
        for _ in 0..self.width() {
            self.words.push(units as u32);
            units >>= u32::BITS;
        }
    }

    #[inline]
    fn words_of(&self, index: usize) -> &[u32] {
        &self.words[index * self.width()..][..self.width()]
    }

    #[inline]
    const fn width(&self) -> usize {
        self.extra_words + 1
    }
}
