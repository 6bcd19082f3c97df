//! The stones on a board, at two bits a cell.

use core::fmt;
use core::str::FromStr;

use super::Cell;
use crate::{ParseError, parse};

/// The largest n.
pub const MAX_SIDE: u16 = 10_000;

/// The bytes that a [`Board`] of size `n` needs.
pub const fn board_bytes(n: u16) -> usize {
    (n as usize * n as usize).div_ceil(4)
}

/// Whose a stone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// `r` in the course's files.
    Red = 1,
    /// `b` in the course's files.
    Blue = 2,
}

impl Colour {
    /// `red` or `blue`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
        }
    }
}

/// Reads `red`, `blue`, `r` and `b`, in any letter case.
impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        [(Self::Red, "r"), (Self::Blue, "b")]
            .into_iter()
            .find(|(colour, letter)| parse::is_name(text, colour.name()) || parse::is_name(text, letter))
            .map(|(colour, _)| colour)
            .ok_or(ParseError::new("expected red or blue"))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What is wrong with a board, or with the ends of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// n is not from 1 to [`MAX_SIDE`].
    Size,
    /// The storage is shorter than [`board_bytes`].
    ShortStorage,
    /// This cell is not on the board.
    OffBoard(Cell),
    /// This cell has a stone of the other colour.
    TwoColours(Cell),
    /// This start or goal has a stone.
    Occupied(Cell),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "n must be from 1 to {MAX_SIDE}"),
            Self::ShortStorage => f.write_str("the storage is too short for the board"),
            Self::OffBoard(cell) => write!(f, "{cell} is off the board"),
            Self::TwoColours(cell) => write!(f, "{cell} has stones of both colours"),
            Self::Occupied(cell) => write!(f, "{cell} is occupied"),
        }
    }
}

impl core::error::Error for Error {}

/// An n × n board in the bytes `B`: an array, a slice or a vector.
#[derive(Clone, Copy, Debug)]
pub struct Board<B> {
    n: u16,
    bytes: B,
    /// How many are red, and how many blue.
    stones: [u32; 2],
}

#[cfg(feature = "alloc")]
impl Board<alloc::vec::Vec<u8>> {
    /// An empty board on the heap. Only the pages with stones on them take memory.
    pub fn on_heap(n: u16) -> Result<Self, Error> {
        Ok(Self { n: checked_size(n)?, bytes: alloc::vec![0; board_bytes(n)], stones: [0; 2] })
    }
}

fn checked_size(n: u16) -> Result<u16, Error> {
    (1..=MAX_SIDE).contains(&n).then_some(n).ok_or(Error::Size)
}

impl<B: AsRef<[u8]> + AsMut<[u8]>> Board<B> {
    /// An empty board in the first [`board_bytes`] of `bytes`, whatever they hold now.
    pub fn new(n: u16, mut bytes: B) -> Result<Self, Error> {
        bytes.as_mut().get_mut(..board_bytes(checked_size(n)?)).ok_or(Error::ShortStorage)?.fill(0);
        Ok(Self { n, bytes, stones: [0; 2] })
    }

    /// Puts a stone on `cell`. The same stone twice is one stone.
    pub fn place(&mut self, cell: Cell, colour: Colour) -> Result<(), Error> {
        let at = self.number(cell).ok_or(Error::OffBoard(cell))?;
        match self.stone(cell) {
            Some(other) if other != colour => return Err(Error::TwoColours(cell)),
            Some(_) => return Ok(()),
            None => self.stones[usize::from(colour == Colour::Blue)] += 1,
        }
        *self.bytes.as_mut().get_mut(at / 4).ok_or(Error::ShortStorage)? |= (colour as u8) << (at % 4 * 2);
        Ok(())
    }
}

impl<B: AsRef<[u8]>> Board<B> {
    /// n.
    pub fn size(&self) -> u16 {
        self.n
    }

    /// The stone on `cell`; none if it is empty or off the board.
    pub fn stone(&self, cell: Cell) -> Option<Colour> {
        [Colour::Red, Colour::Blue].into_iter().find(|&colour| self.code(cell) == Some(colour as u8))
    }

    /// How many stones of `colour` there are.
    pub fn count(&self, colour: Colour) -> u32 {
        self.stones[usize::from(colour == Colour::Blue)]
    }

    /// The cells with a stone of `colour`, row by row.
    pub fn stones(&self, colour: Colour) -> impl Iterator<Item = Cell> {
        let bytes = self.bytes.as_ref();
        let n = usize::from(self.n).max(1);
        let mut at = 0;
        let mut left = self.count(colour);
        core::iter::from_fn(move || {
            left = left.checked_sub(1)?;
            loop {
                while usize::is_multiple_of(at, 128) && bytes.get(at / 4..)?.first_chunk() == Some(&[0; 32]) {
                    at += 128;
                }
                let number = at;
                let code = bytes.get(at / 4)? >> (at % 4 * 2) & 3;
                at += 1;
                if code == colour as u8 {
                    return Some(Cell::new(number.checked_div(n)? as u16, number.checked_rem(n)? as u16));
                }
            }
        })
    }

    pub(super) fn borrowed(&self) -> Board<&[u8]> {
        Board { n: self.n, bytes: self.bytes.as_ref(), stones: self.stones }
    }

    /// 0 for an empty cell, else its stone's colour; none off the board.
    #[inline]
    pub(super) fn code(&self, cell: Cell) -> Option<u8> {
        let at = self.number(cell)?;
        Some(self.bytes.as_ref().get(at / 4)? >> (at % 4 * 2) & 3)
    }

    #[inline]
    fn number(&self, cell: Cell) -> Option<usize> {
        (cell.r() < self.n && cell.q() < self.n)
            .then(|| usize::from(cell.r()) * usize::from(self.n) + usize::from(cell.q()))
    }
}
