//! Rows or columns of bits, read 64 cells at a time.

use super::cell::{Cell, Step};

/// All rows of a bit map, or all columns.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub words: &'a [u64],
    /// The words of one line.
    pub stride: usize,
}

/// One row or column. Cell 0 is the lowest bit of word 0, and all that is off the map reads as 0.
#[derive(Clone, Copy)]
pub(super) struct Line<'a>(&'a [u64]);

/// A way along a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    Forward,
    Backward,
}

/// A straight step from a cell, as the line that it moves along sees it.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub is_horizontal: bool,
    pub line: u16,
    pub from: u16,
    pub heading: Heading,
}

impl<'a> Lines<'a> {
    #[inline(always)]
    pub fn line(self, number: u16) -> Line<'a> {
        let first = usize::from(number) * self.stride;
        Line(self.words.get(first..first + self.stride).unwrap_or_default())
    }

    /// The lines on both sides of one.
    #[inline(always)]
    pub fn beside(self, number: u16) -> [Line<'a>; 2] {
        [self.line(number.wrapping_sub(1)), self.line(number.wrapping_add(1))]
    }
}

impl Line<'_> {
    #[inline(always)]
    pub fn word(self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn has(self, place: u16) -> bool {
        self.word(usize::from(place / 64)) >> (place % 64) & 1 != 0
    }
}

impl Ray {
    #[inline(always)]
    pub fn new(cell: Cell, step: Step) -> Self {
        let is_horizontal = step.y == 0;
        let (line, from) = if is_horizontal { (cell.y(), cell.x()) } else { (cell.x(), cell.y()) };
        let heading = if step.x + step.y > 0 { Heading::Forward } else { Heading::Backward };
        Self { is_horizontal, line, from, heading }
    }

    /// The steps to the first cell whose bit is set in `stops`, which is asked for the line's words in
    /// turn, by their index. It must have a bit set in the words off the map.
    #[inline(always)]
    pub fn steps_to_first(self, mut stops: impl FnMut(usize) -> u64) -> u16 {
        let mut index = usize::from(self.from / 64);
        let bit = self.from % 64;
        match self.heading {
            Heading::Forward => {
                let mut word = stops(index) & !1 << bit;
                while word == 0 {
                    index += 1;
                    word = stops(index);
                }
                (index * 64) as u16 + word.trailing_zeros() as u16 - self.from
            }
            Heading::Backward => {
                let mut word = stops(index) & !(!0 << bit);
                while word == 0 {
                    index = index.wrapping_sub(1);
                    word = stops(index);
                }
                self.from.wrapping_sub(index.wrapping_mul(64) as u16 | word.ilog2() as u16)
            }
        }
    }

    #[inline(always)]
    pub fn place_after(self, steps: u16) -> u16 {
        match self.heading {
            Heading::Forward => self.from.wrapping_add(steps),
            Heading::Backward => self.from.wrapping_sub(steps),
        }
    }

    #[inline(always)]
    pub fn cell_after(self, steps: u16) -> Cell {
        let place = self.place_after(steps);
        if self.is_horizontal { Cell::new(place, self.line) } else { Cell::new(self.line, place) }
    }

    /// The steps to `cell`, if it lies ahead.
    #[inline(always)]
    pub fn steps_to(self, cell: Cell) -> Option<u16> {
        let (line, place) = if self.is_horizontal { (cell.y(), cell.x()) } else { (cell.x(), cell.y()) };
        if line != self.line || place == self.from {
            return None;
        }
        match self.heading {
            Heading::Forward => place.checked_sub(self.from),
            Heading::Backward => self.from.checked_sub(place),
        }
    }
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = u16> {
    core::iter::from_fn(move || {
        let lowest = core::num::NonZero::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(lowest as u16)
    })
}
