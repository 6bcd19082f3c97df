//! Applies a turn to a row of bits: a set of orders, one bit each.
//!
//! A sparse row is turned a bit at a time. A dense one is turned 64 bits at a time, as a series of swaps
//! of neighbouring tiles. Such a swap changes an order's number by one of only a few offsets. So it is a
//! few shifts of the whole row, each under a mask.

use super::graph::Graph;
use super::image::row_words;
use super::orders;
use crate::processor::with_best_instructions;

pub type Word = [u8; 8];

/// `into |= row`.
#[inline(always)]
pub fn include(into: &mut [Word], row: &[Word]) {
    for (into, word) in into.iter_mut().zip(row) {
        *into = (u64::from_le_bytes(*into) | u64::from_le_bytes(*word)).to_le_bytes();
    }
}

#[inline(always)]
fn set(row: &mut [Word], order: usize) {
    if let Some(word) = row.get_mut(order / 64) {
        *word = (u64::from_le_bytes(*word) | 1 << (order % 64)).to_le_bytes();
    }
}

/// Includes in `into` what each order of `row` becomes by `turn`.
#[inline]
pub fn include_sparse(into: &mut [Word], row: &[Word], turn: &[[u8; 2]]) {
    for (at, word) in row.iter().enumerate() {
        let mut orders = u64::from_le_bytes(*word);
        while orders != 0 {
            if let Some(turned) = turn.get(64 * at + orders.trailing_zeros() as usize) {
                set(into, u16::from_le_bytes(*turned).into());
            }
            orders &= orders - 1;
        }
    }
}

/// What the swap of the tiles at `place` and at the next place can add to an order's number.
///
/// The swap changes only two digits of the Lehmer code. If they are a ≤ b, they become b + 1 and a.
#[inline(always)]
fn offsets(tiles: u8, place: u8) -> impl Iterator<Item = isize> {
    let later_tiles = tiles.saturating_sub(place + 1);
    let unit = orders::count(later_tiles.saturating_sub(1)) as isize;
    let base = isize::from(later_tiles);
    (0..base).flat_map(move |difference| {
        let offset = (base + difference * (base - 1)) * unit;
        [offset, -offset]
    })
}

/// For each swap and each of its offsets, a row of the orders that it changes by that offset.
#[derive(Clone, Copy, Debug)]
pub struct Swaps<'a> {
    tiles: u8,
    masks: &'a [Word],
}

impl<'a> Swaps<'a> {
    /// The words of the masks of all swaps before `place`.
    fn words_before(tiles: u8, place: u8) -> usize {
        let masks = |earlier: u8| 2 * usize::from(tiles.saturating_sub(earlier + 1));
        (0..place).map(masks).sum::<usize>() * row_words(tiles)
    }

    pub fn mask_words(tiles: u8) -> usize {
        Self::words_before(tiles, tiles)
    }

    /// The words of room that [`include_dense`](Self::include_dense) needs: two rows, each with
    /// room on both sides for a shift to read into.
    pub fn spare_words(tiles: u8) -> usize {
        2 * (3 * row_words(tiles) + 1)
    }

    /// Sets the bits of `masks`, which hold zeros.
    pub fn write_masks(mut masks: &mut [Word], graph: &Graph, tiles: u8) -> Option<()> {
        for place in 0..tiles {
            let swap = graph.turn(place, place + 1);
            for offset in offsets(tiles, place) {
                let mask = masks.split_off_mut(..row_words(tiles))?;
                for (order, swapped) in swap.iter().take(graph.orders as usize).enumerate() {
                    if order.wrapping_add_signed(offset) == usize::from(u16::from_le_bytes(*swapped)) {
                        set(mask, order);
                    }
                }
            }
        }
        Some(())
    }

    pub const fn new(masks: &'a [Word], tiles: u8) -> Self {
        Self { tiles, masks }
    }

    /// Includes in `into` what each order of `row` becomes when its tile at `from` goes to `to`.
    pub fn include_dense(
        &self,
        into: &mut [Word],
        row: &[Word],
        from: u8,
        to: u8,
        spare: &mut [Word],
    ) -> Option<()> {
        let middle = row.len()..2 * row.len();
        let (mut before, mut after) = spare.split_at_mut_checked(spare.len() / 2)?;
        for (copy, word) in before.get_mut(middle.clone())?.iter_mut().zip(row) {
            *copy = *word;
        }
        let mut at = from;
        loop {
            let next = if at < to { at + 1 } else { at.checked_sub(1)? };
            if next == to {
                return self.include_swapped(into, before, at.min(next));
            }
            let swapped = after.get_mut(middle.clone())?;
            swapped.fill([0; 8]);
            self.include_swapped(swapped, before, at.min(next))?;
            core::mem::swap(&mut before, &mut after);
            at = next;
        }
    }

    fn include_swapped(&self, into: &mut [Word], padded: &[Word], place: u8) -> Option<()> {
        with_best_instructions(
            into,
            #[inline(always)]
            |into| self.shift_and_mask(into, padded, place),
        )
    }

    /// A swap undoes itself. So an order is in the result if the one at its offset is in the row.
    #[inline(always)]
    fn shift_and_mask(&self, into: &mut [Word], padded: &[Word], place: u8) -> Option<()> {
        let mut masks = self.masks.get(Self::words_before(self.tiles, place)..)?;
        let bytes = padded.as_flattened();
        for offset in offsets(self.tiles, place) {
            let mask = masks.split_off(..into.len())?;
            let first_bit = (64 * into.len()).wrapping_add_signed(offset);
            let shift = first_bit % 8;
            // Two reads, a byte apart, hold all 64 bits.
            let lows = bytes.get(first_bit / 8..)?.as_chunks().0;
            let highs = bytes.get(first_bit / 8 + 1..)?.as_chunks().0;
            for ((into, mask), (low, high)) in into.iter_mut().zip(mask).zip(lows.iter().zip(highs)) {
                let shifted = u64::from_le_bytes(*low) >> shift | u64::from_le_bytes(*high) << (8 - shift);
                *into = (u64::from_le_bytes(*into) | shifted & u64::from_le_bytes(*mask)).to_le_bytes();
            }
        }
        Some(())
    }
}
