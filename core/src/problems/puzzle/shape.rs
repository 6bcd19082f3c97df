//! The geometry of a board: fixed at compile time, or chosen at run time.

use core::marker::PhantomData;

use super::moves::Moves;
use super::sealed::Sealed;
use super::tiles::{MAX_CELLS, Tiles};
use super::{Error, Move};

/// A board's width and height: [`Fixed`] or [`AnyShape`]. The choice changes speed and the size of
/// a state, and nothing else.
pub trait Shape: Sealed + Copy + Send + Sync {
    #[doc(hidden)]
    type Tiles: Tiles;

    #[doc(hidden)]
    fn rectangle(&self) -> AnyShape;

    /// The city-block distance between two cells.
    #[doc(hidden)]
    #[inline]
    fn distance(&self, from: u8, to: u8) -> u8 {
        self.rectangle().cells_apart(from, to)
    }

    #[doc(hidden)]
    #[inline]
    fn moves_after(&self, blank: u8, last: Option<Move>) -> Moves {
        self.rectangle().moves_at(blank, last)
    }
}

/// Any size from 2x2 to 10x10, chosen at run time. A state takes over 100 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyShape {
    pub(super) width: u8,
    pub(super) height: u8,
    /// Just over 1024 / width, since a Cortex-M0 cannot divide.
    reciprocal: u16,
}

impl AnyShape {
    /// The shape with `width` columns and `height` rows.
    pub const fn new(width: u8, height: u8) -> Result<Self, Error> {
        if matches!((width, height), (2..=10, 2..=10)) {
            Ok(Self::of(width, height))
        } else {
            Err(Error::Size)
        }
    }

    const fn of(width: u8, height: u8) -> Self {
        const RECIPROCALS: [u16; 16] = [0, 0, 513, 342, 257, 205, 171, 147, 129, 114, 103, 0, 0, 0, 0, 0];
        Self { width, height, reciprocal: RECIPROCALS[width as usize % 16] }
    }

    /// The width and the height.
    pub(crate) const fn size(self) -> (u8, u8) {
        (self.width, self.height)
    }

    #[inline]
    pub(super) const fn cells(self) -> u8 {
        self.width * self.height
    }

    #[inline]
    pub(super) const fn row_and_column(self, cell: u8) -> (u8, u8) {
        let row = ((cell as u32 * self.reciprocal as u32) >> 10) as u8;
        (row, cell - row * self.width)
    }

    #[inline]
    const fn cells_apart(self, from: u8, to: u8) -> u8 {
        let (from_row, from_column) = self.row_and_column(from);
        let (to_row, to_column) = self.row_and_column(to);
        from_row.abs_diff(to_row) + from_column.abs_diff(to_column)
    }

    #[inline]
    const fn moves_at(self, blank: u8, last: Option<Move>) -> Moves {
        Moves::at(self.row_and_column(blank), self.width, self.height, last)
    }

    /// The cell that `step` leads to from `cell`, if that is on the board.
    pub(super) fn neighbour(self, cell: u8, step: Move) -> Option<u8> {
        self.moves_at(cell, None).from(cell).find(|(legal, _)| *legal == step).map(|(_, next)| next)
    }
}

impl Sealed for AnyShape {}

impl Shape for AnyShape {
    type Tiles = [u8; MAX_CELLS];

    #[inline]
    fn rectangle(&self) -> AnyShape {
        *self
    }
}

/// `W` columns and `H` rows, packed into one `Word`: `u64` for up to 16 cells, `u128` for up to 25.
/// On a microcontroller, `[u8; 5]` holds up to 10 cells in the least RAM.
///
/// ```
/// # use thimble_core::problems::puzzle::Fixed;
/// let fifteen = Fixed::<4, 4>::new();
/// let twenty_four = Fixed::<5, 5, u128>::new();
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Fixed<const W: usize, const H: usize, Word = u64>(PhantomData<Word>);

impl<const W: usize, const H: usize, Word: Tiles> Fixed<W, H, Word> {
    const RECTANGLE: AnyShape = {
        assert!(W >= 2 && W <= 10 && H >= 2 && H <= 10, "each side must be from 2 to 10");
        assert!(W * H <= Word::CAPACITY, "too many cells: u64 holds 16, u128 holds 25, and AnyShape 100");
        AnyShape::of(W as u8, H as u8)
    };

    const DISTANCES: [[[[u8; W]; H]; W]; H] = {
        let mut table = [[[[0; W]; H]; W]; H];
        let mut pair = 0;
        while pair < W * H * W * H {
            let from = pair / (W * H);
            let to = pair % (W * H);
            table.as_flattened_mut().as_flattened_mut().as_flattened_mut()[pair] =
                Self::RECTANGLE.cells_apart(from as u8, to as u8);
            pair += 1;
        }
        table
    };

    /// For each cell, the moves after each move, and after none.
    const MOVES: [[[Moves; 5]; W]; H] = {
        let mut table = [[[Moves::NONE; 5]; W]; H];
        let mut entry = 0;
        while entry < W * H * 5 {
            let last = if entry % 5 < 4 { Some(Move::ALL[entry % 5]) } else { None };
            table.as_flattened_mut().as_flattened_mut()[entry] =
                Self::RECTANGLE.moves_at((entry / 5) as u8, last);
            entry += 1;
        }
        table
    };

    /// The shape. One that does not fit its word does not compile.
    pub const fn new() -> Self {
        let _ = Self::RECTANGLE;
        Self(PhantomData)
    }

    /// Spares the bounds check where the number of cells is a power of two.
    #[inline]
    const fn index(cell: u8) -> usize {
        cell as usize % (W * H).next_power_of_two()
    }
}

impl<const W: usize, const H: usize, Word: Tiles> Default for Fixed<W, H, Word> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const W: usize, const H: usize, Word> Sealed for Fixed<W, H, Word> {}

impl<const W: usize, const H: usize, Word: Tiles> Shape for Fixed<W, H, Word> {
    type Tiles = Word;

    #[inline]
    fn rectangle(&self) -> AnyShape {
        Self::RECTANGLE
    }

    #[inline]
    fn distance(&self, from: u8, to: u8) -> u8 {
        let table = Self::DISTANCES.as_flattened().as_flattened().as_flattened();
        table.get(Self::index(from) * W * H + Self::index(to)).copied().unwrap_or(0)
    }

    #[inline]
    fn moves_after(&self, blank: u8, last: Option<Move>) -> Moves {
        let lists = Self::MOVES.as_flattened().get(Self::index(blank));
        lists.map_or(Moves::NONE, |lists| lists[last.map_or(4, |last| last as usize)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reciprocal_divides_exactly() {
        for width in 2..=10 {
            for cell in 0..width * 10 {
                assert_eq!(AnyShape::of(width, 10).row_and_column(cell), (cell / width, cell % width));
            }
        }
    }
}
