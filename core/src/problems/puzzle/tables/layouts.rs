//! The cells that a pattern's tiles take, with the region of the blank.

use crate::problems::puzzle::AnyShape;

/// Sorts by colour, so that every move leads from one half of a sorted list to the other.
///
/// | bits | hold |
/// |---|---|
/// | 30 | the colour: whether an odd number of the tiles are on dark cells |
/// | 5 to 29 | the cells taken |
/// | 0 to 4 | the first cell of the blank's region |
pub type Key = u32;

pub const COLOUR: Key = 1 << 30;

/// The cells that the layout with this key takes.
pub const fn taken_by(key: Key) -> u32 {
    (key & !COLOUR) >> 5
}

/// A board of up to 25 cells as bit masks.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    width: u8,
    all: u32,
    left_edge: u32,
    dark: u32,
}

impl Grid {
    #[inline(never)]
    pub fn new(shape: AnyShape) -> Self {
        let cells_where = |test: fn((u8, u8)) -> bool| {
            (0..shape.cells())
                .fold(0, |cells, cell| cells | u32::from(test(shape.row_and_column(cell))) << cell)
        };
        Self {
            width: shape.width,
            all: cells_where(|_| true),
            left_edge: cells_where(|(_, column)| column == 0),
            dark: cells_where(|(row, column)| (row + column) % 2 == 1),
        }
    }

    /// The cells that a blank at `blank` can reach without moving a tile of `taken`.
    pub fn region(self, taken: u32, blank: u32) -> u32 {
        let mut region = 1 << blank;
        loop {
            let sideways = (region << 1 & !self.left_edge) | (region & !self.left_edge) >> 1;
            let grown = (region | sideways | region << self.width | region >> self.width) & self.all & !taken;
            if grown & !region == 0 {
                return region;
            }
            region |= grown;
        }
    }

    pub fn key(self, taken: u32, blank: u32) -> Key {
        (self.colour(taken) * COLOUR) | taken << 5 | self.region(taken, blank).trailing_zeros()
    }

    /// The cells taken, and the blank's region.
    pub fn layout(self, key: Key) -> (u32, u32) {
        let taken = taken_by(key) & self.all;
        (taken, self.region(taken, key & 31))
    }

    /// Calls `visit` with the key of every layout of `tiles` tiles, in rising order.
    pub fn each_key(self, tiles: u8, mut visit: impl FnMut(Key)) {
        for colour in 0..2 {
            let mut taken: u32 = (1 << tiles) - 1;
            while taken != 0 && taken <= self.all {
                let mut free = if self.colour(taken) == colour { self.all & !taken } else { 0 };
                while free != 0 {
                    visit((colour * COLOUR) | taken << 5 | free.trailing_zeros());
                    free &= !self.region(taken, free.trailing_zeros());
                }
                // The next larger number with as many bits.
                let carried = taken + (taken & taken.wrapping_neg());
                taken = carried | (carried ^ taken) >> 2 >> taken.trailing_zeros();
            }
        }
    }

    fn colour(self, taken: u32) -> u32 {
        (taken & self.dark).count_ones() % 2
    }
}

/// The cells of `cells`, first one first.
pub fn cells_of(mut cells: u32) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let first = core::num::NonZero::new(cells)?.trailing_zeros();
        cells &= cells - 1;
        Some(first as u8)
    })
}

/// How many of `cells` come before `cell`.
pub fn place_among(cells: u32, cell: u8) -> u8 {
    (cells & ((1 << cell) - 1)).count_ones() as u8
}
