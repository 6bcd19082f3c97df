//! Boards and moves as text.

use core::fmt;
use core::str::FromStr;

use arrayvec::ArrayVec;

use super::tiles::MAX_CELLS;
use super::{Board, Error, Move};

impl Board {
    /// Reads a board such as `8 6 7/2 5 4/3 0 1`. [`str::parse`] does the same.
    ///
    /// - A slash, a semicolon, a closing bracket or a line break ends a row.
    /// - Tiles that stand in one row, or one to a row, must fill a square.
    /// - The blank is `0`, `_`, `.` or `x`.
    /// - Spaces, tabs and commas separate tiles.
    ///
    /// ```
    /// use thimble_core::problems::puzzle::Board;
    ///
    /// let goal = Board::blank_last(2, 2)?;
    /// assert_eq!(Board::from_ascii(b"1 2/3 _")?, goal);
    /// assert_eq!("[1, 2, 3, 0]".parse::<Board>()?, goal);
    /// # Ok::<(), thimble_core::problems::puzzle::Error>(())
    /// ```
    #[doc(alias = "parse")]
    pub fn from_ascii(text: &[u8]) -> Result<Self, Error> {
        let mut tiles = ArrayVec::<u8, MAX_CELLS>::new();
        let mut rows = Rows { width: 0, count: 0 };
        let mut is_in_number = false;
        for &byte in text {
            match (byte, tiles.last_mut()) {
                (b'0'..=b'9', Some(tile)) if is_in_number => {
                    *tile = tile.saturating_mul(10).saturating_add(byte - b'0');
                }
                (b'0'..=b'9', _) => tiles.try_push(byte - b'0').map_err(|_| Error::Size)?,
                (b'_' | b'.' | b'x', _) => tiles.try_push(0).map_err(|_| Error::Size)?,
                (b'/' | b';' | b']' | b')' | b'}' | b'\r' | b'\n', _) => rows.end_one(tiles.len())?,
                (b' ' | b'\t' | b',' | b'[' | b'(' | b'{', _) => {}
                _ => return Err(Error::UnknownSymbol),
            }
            is_in_number = byte.is_ascii_digit();
        }
        rows.end_one(tiles.len())?;
        if rows.count <= 1 || rows.width == 1 {
            let side = (2..11).find(|side| side * side == tiles.len()).ok_or(Error::NotSquare)?;
            rows = Rows { width: side, count: side };
        }
        Self::new(rows.width as u8, rows.count as u8, &tiles)
    }
}

/// The rows that have been read to their ends.
struct Rows {
    width: usize,
    count: usize,
}

impl Rows {
    /// Ends a row, after `tiles` tiles in all. One without tiles does not count.
    #[inline]
    fn end_one(&mut self, tiles: usize) -> Result<(), Error> {
        if tiles == self.width * self.count {
            return Ok(());
        }
        if self.count == 0 {
            self.width = tiles;
        }
        self.count += 1;
        if tiles != self.width * self.count {
            return Err(Error::UnevenRows);
        }
        Ok(())
    }
}

/// As [`Board::from_ascii`].
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_ascii(text.as_bytes())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..).zip(self.tiles()).try_for_each(|(cell, tile)| match self.shape().row_and_column(cell) {
            (0, 0) => write!(f, "{tile}"),
            (_, 0) => write!(f, "/{tile}"),
            _ => write!(f, " {tile}"),
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Reads a [letter](Move::letter) or a name, in either case: `U`, `u`, `up`.
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.as_bytes().trim_ascii();
        for (step, name) in Self::ALL.into_iter().zip(["up", "down", "left", "right"]) {
            let letter = [step.letter() as u8];
            if text.eq_ignore_ascii_case(&letter) || text.eq_ignore_ascii_case(name.as_bytes()) {
                return Ok(step);
            }
        }
        Err(Error::UnknownMove)
    }
}

/// Its [letter](Move::letter).
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
