//! Numbers the orders of a pattern's tiles, from 0 for the order at home.

use super::MAX_PATTERN_TILES;

/// The tile at each place, in four bits each.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    tiles: u64,
    len: u8,
}

pub fn count(tiles: u8) -> u32 {
    (1..=u32::from(tiles).min(MAX_PATTERN_TILES as u32)).product()
}

impl Order {
    pub const EMPTY: Self = Self { tiles: 0, len: 0 };

    /// The orders of `len` tiles in dictionary order, which is that of their numbers.
    pub fn all(len: u8) -> impl Iterator<Item = Self> {
        let home = (0..len).fold(Self::EMPTY, |order, tile| order.with(tile, tile));
        core::iter::successors(Some(home), |order| order.next())
    }

    /// The next permutation in dictionary order, by Narayana's steps.
    fn next(self) -> Option<Self> {
        // The last place whose tile is less than its successor's.
        let pivot = (1..self.len).rev().find(|&place| self.tile(place - 1) < self.tile(place))? - 1;
        // The last place with a larger tile than the pivot's.
        let larger = (pivot..self.len).rev().find(|&place| self.tile(place) > self.tile(pivot))?;
        let swapped = self.moved(larger, pivot).moved(pivot + 1, larger);
        // Reverses all that follows the pivot.
        Some((pivot + 1..self.len).fold(swapped, |order, place| order.moved(self.len - 1, place)))
    }

    /// Its rank in dictionary order, from its Lehmer code.
    pub fn number(self) -> u32 {
        (0..self.len).fold(0, |number, place| {
            let smaller = (place..self.len).filter(|&later| self.tile(later) < self.tile(place)).count();
            number * u32::from(self.len - place) + smaller as u32
        })
    }

    pub fn tile(self, place: u8) -> u8 {
        self.tiles.wrapping_shr(4 * u32::from(place)) as u8 & 15
    }

    /// With `tile` inserted at `place`.
    pub fn with(self, place: u8, tile: u8) -> Self {
        let below = mask_below(place);
        let inserted = u64::from(tile).wrapping_shl(4 * u32::from(place));
        Self { tiles: self.tiles & below | inserted | (self.tiles & !below) << 4, len: self.len + 1 }
    }

    /// With the tile at `from` taken out and inserted at `to`.
    pub fn moved(self, from: u8, to: u8) -> Self {
        let below = mask_below(from);
        Self { tiles: self.tiles & below | self.tiles >> 4 & !below, len: self.len - 1 }
            .with(to, self.tile(from))
    }
}

fn mask_below(place: u8) -> u64 {
    1u64.wrapping_shl(4 * u32::from(place)) - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_are_listed_by_their_numbers() {
        for len in 1..=8 {
            assert!(Order::all(len).map(Order::number).eq(0..count(len)));
        }
    }
}
