//! Axial coordinates on a grid of hexagons.

use crate::{ParseError, parse};

/// A hexagon, by row and column from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Aligned, so that it is copied and compared as one word.
#[repr(align(4))]
pub struct Cell {
    r: u16,
    q: u16,
}

/// One of the six ways from a cell to a neighbour. It tells a search where it came from; the cells
/// of a path are its [states](crate::path::Path::states_back).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(pub(super) u8);

/// The six steps in order around a cell, and the first two again.
const STEPS: [(i8, i8); 8] = [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1), (1, 0)];

impl Cell {
    /// The cell (r, q).
    pub const fn new(r: u16, q: u16) -> Self {
        Self { r, q }
    }

    /// Its row.
    pub const fn r(self) -> u16 {
        self.r
    }

    /// Its column.
    pub const fn q(self) -> u16 {
        self.q
    }

    /// The steps to `other` on an empty board.
    #[inline]
    pub const fn distance(self, other: Self) -> u32 {
        let r = self.r as i32 - other.r as i32;
        let q = self.q as i32 - other.q as i32;
        (r.unsigned_abs() + q.unsigned_abs() + (r + q).unsigned_abs()) / 2
    }

    /// A step below 0 wraps to a cell that is off every board.
    #[inline]
    pub(super) fn step(self, direction: Direction) -> Self {
        let (r, q) = STEPS[usize::from(direction.0 & 7)];
        Self { r: self.r.wrapping_add_signed(r.into()), q: self.q.wrapping_add_signed(q.into()) }
    }
}

/// As the course writes it: `(4,2)`.
impl core::fmt::Display for Cell {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "({},{})", self.r, self.q)
    }
}

/// Reads `(4,2)`, `4,2` and `4 2`: the row, then the column.
impl core::str::FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const MALFORMED: ParseError = ParseError::new("expected a row and a column, such as 4,2");
        let coordinate = |text| {
            let number = parse::number(text).ok_or(MALFORMED)?;
            u16::try_from(number).map_err(|_| ParseError::new("a row or column is at most 65535"))
        };
        let (r, q) = parse::pair(text).ok_or(MALFORMED)?;
        Ok(Self::new(coordinate(r)?, coordinate(q)?))
    }
}
