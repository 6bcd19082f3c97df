//! A rectangle of heights.

use crate::Random;

/// Why some heights are not a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There is no square.
    Empty,
    /// The last row is short.
    Ragged,
    /// A side is longer than [`Grid::MAX_SIDE`].
    TooLarge,
}

impl core::fmt::Display for Error {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Self::Empty => "the grid has no squares",
            Self::Ragged => "the rows of the grid differ in length",
            Self::TooLarge => "the grid has more than 64 rows or columns",
        })
    }
}

impl core::error::Error for Error {}

/// A place on a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub(super) row: u8,
    pub(super) column: u8,
}

impl Square {
    /// Its row.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Its column.
    pub const fn column(self) -> u8 {
        self.column
    }
}

/// Heights in the caller's memory, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid<'a> {
    heights: &'a [u8],
    rows: u8,
    columns: u8,
}

/// Draws heights from 1 to 5, with weights 16, 8, 4, 2 and 1.
pub(crate) fn randomize(heights: &mut [u8], random: &mut Random) {
    // Of the numbers 1 to 31, sixteen have five bits, eight have four, and so on.
    heights.fill_with(|| ((1 + random.below(31)).leading_zeros() - 26) as u8);
}

impl<'a> Grid<'a> {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 64;

    /// The grid whose rows hold `columns` of `heights` each.
    pub fn new(heights: &'a [u8], columns: usize) -> Result<Self, Error> {
        if heights.is_empty() || columns == 0 {
            return Err(Error::Empty);
        }
        let rows = heights.len() / columns;
        if rows.max(columns) > Self::MAX_SIDE {
            return Err(Error::TooLarge);
        }
        if rows * columns != heights.len() {
            return Err(Error::Ragged);
        }
        Ok(Self { heights, rows: rows as u8, columns: columns as u8 })
    }

    /// The course's grid: 8 by 8 heights from 1 to 5, drawn with weights 16, 8, 4, 2 and 1.
    pub fn random(heights: &'a mut [u8; 64], random: &mut Random) -> Self {
        randomize(heights, random);
        Self { heights, rows: 8, columns: 8 }
    }

    /// How many rows it has.
    pub const fn rows(&self) -> u8 {
        self.rows
    }

    /// How many columns it has.
    pub const fn columns(&self) -> u8 {
        self.columns
    }

    /// All heights, row by row.
    pub const fn heights(&self) -> &'a [u8] {
        self.heights
    }

    /// The height of `square`, or 0 if it is off the grid.
    #[inline]
    pub fn height(&self, square: Square) -> u8 {
        if !self.holds(square) {
            return 0;
        }
        let index = usize::from(square.row) * usize::from(self.columns) + usize::from(square.column);
        self.heights.get(index).map_or(0, |&height| height)
    }

    /// The largest height.
    pub fn peak(&self) -> u8 {
        self.heights.iter().fold(0, |peak, &height| peak.max(height))
    }

    #[inline]
    pub(super) const fn holds(&self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }
}
