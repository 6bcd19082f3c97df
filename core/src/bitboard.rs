//! Sets of cells as bits, and the grids that number the cells.
//!
//! ```
//! use thimble_core::bitboard::{Bitboard, Bits};
//!
//! // A 19x19 grid takes six words. Shifting by one column drops the last.
//! let board = Bitboard::<6>::grid(19, 19);
//! assert_eq!((board << 20 & board).len(), 18 * 19);
//! ```

use core::fmt::Debug;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of the numbers below `64 * WORDS`. Its methods are those of [`Bits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bitboard<const WORDS: usize = 1>([u64; WORDS]);

/// A [`Bitboard`] of any length. A number past its end is never a member.
pub trait Bits:
    sealed::Sealed
    + Copy
    + Debug
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The set without members.
    const EMPTY: Self;

    /// The set of `index` alone.
    fn single(index: u32) -> Self;

    /// The words, lowest bits first.
    fn words(&self) -> &[u64];

    /// Removes and returns the least member.
    fn pop(&mut self) -> Option<u32>;

    /// Whether `index` is a member.
    #[inline]
    fn contains(&self, index: u32) -> bool {
        self.words().get(index as usize / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// Whether there is no member.
    #[inline]
    fn is_empty(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    /// The number of members.
    #[inline]
    fn len(&self) -> u32 {
        self.words().iter().map(|word| word.count_ones()).sum()
    }

    /// The least member.
    #[inline]
    fn first(mut self) -> Option<u32> {
        self.pop()
    }

    /// The member that has `rank` smaller ones.
    #[inline]
    fn nth(&self, mut rank: u32) -> Option<u32> {
        for (&word, base) in self.words().iter().zip((0..).map(|word: u32| word * 64)) {
            match rank.checked_sub(word.count_ones()) {
                Some(rest) => rank = rest,
                None => {
                    return Some(base + (0..rank).fold(word, |word, _| word & (word - 1)).trailing_zeros());
                }
            }
        }
        None
    }

    /// The members, least first.
    #[inline]
    fn iter(mut self) -> impl Iterator<Item = u32> {
        core::iter::from_fn(move || self.pop())
    }
}

impl<const WORDS: usize> Bitboard<WORDS> {
    /// The set with these words, lowest bits first.
    #[inline]
    pub const fn from_words(words: [u64; WORDS]) -> Self {
        Self(words)
    }

    /// All cells of a [`Grid`] of this size, as far as they fit.
    pub const fn grid(width: u8, height: u8) -> Self {
        let mut words = [0; WORDS];
        let mut index = 0;
        let stride = height as usize + 1;
        while index < width as usize * stride && index / 64 < WORDS {
            words[index / 64] |= ((index % stride < height as usize) as u64) << (index % 64);
            index += 1;
        }
        Self(words)
    }

    /// Makes `index` a member, or none.
    #[inline(always)]
    pub(crate) fn set(&mut self, index: u32, is_member: bool) {
        if let Some(word) = self.0.get_mut(index as usize / 64) {
            *word = *word & !(1 << (index % 64)) | u64::from(is_member) << (index % 64);
        }
    }

    /// The members, least first. On many words it is faster than [`Bits::iter`], which copies them.
    #[inline(always)]
    pub(crate) fn members(&self) -> impl Iterator<Item = u32> {
        let mut words = self.0.iter();
        let mut word = 0u64;
        let mut end = 0;
        core::iter::from_fn(move || {
            while word == 0 {
                word = *words.next()?;
                end += 64;
            }
            let bit = word.trailing_zeros();
            word &= word - 1;
            Some(end - 64 + bit)
        })
    }

    #[inline]
    fn build(mut word: impl FnMut(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        words.iter_mut().enumerate().for_each(|(at, slot)| *slot = word(at));
        Self(words)
    }

    #[inline]
    fn word(&self, at: usize) -> u64 {
        self.0.get(at).copied().unwrap_or(0)
    }
}

impl<const WORDS: usize> sealed::Sealed for Bitboard<WORDS> {}

impl<const WORDS: usize> Bits for Bitboard<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    fn single(index: u32) -> Self {
        Self::build(|at| u64::from(at == index as usize / 64) << (index % 64))
    }

    #[inline]
    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some(at as u32 * 64 + bit)
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident) => {
        impl<const WORDS: usize> $operator for Bitboard<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::build(|at| self.word(at).$method(other.word(at)))
            }
        }
    };
}

set_operator!(BitAnd, bitand);
set_operator!(BitOr, bitor);
set_operator!(BitXor, bitxor);

impl<const WORDS: usize> Not for Bitboard<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::build(|at| !self.word(at))
    }
}

/// Adds `by` to every member; those that pass the end drop out.
impl<const WORDS: usize> Shl<u32> for Bitboard<WORDS> {
    type Output = Self;

    #[inline]
    fn shl(self, by: u32) -> Self {
        let words = by as usize / 64;
        let bits = by % 64;
        Self::build(|at| {
            let from = at.wrapping_sub(words);
            self.word(from) << bits | self.word(from.wrapping_sub(1)) >> 1 >> (63 - bits)
        })
    }
}

/// Takes `by` from every member; those that pass zero drop out.
impl<const WORDS: usize> Shr<u32> for Bitboard<WORDS> {
    type Output = Self;

    #[inline]
    fn shr(self, by: u32) -> Self {
        let words = by as usize / 64;
        let bits = by % 64;
        Self::build(|at| self.word(at + words) >> bits | self.word(at + words + 1) << 1 << (63 - bits))
    }
}

/// A place on a grid. Cells are ordered by `x`, then by `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, from 0.
    pub x: u8,
    /// The row, from 0.
    pub y: u8,
}

/// A rectangle whose cell `(x, y)` is bit `x * (height + 1) + y`. The spare bit after each column
/// keeps a shifted line from wrapping into the next, and bit order is the order of [`Cell`].
pub trait Grid: Copy + Debug + Eq {
    /// A bitboard of at least `width * (height + 1)` bits.
    type Cells: Bits;

    /// The number of columns.
    fn width(self) -> u8;

    /// The number of rows.
    fn height(self) -> u8;

    /// Every cell.
    fn cells(self) -> Self::Cells;

    /// Whether `cell` lies on the grid.
    #[inline]
    fn contains(self, cell: Cell) -> bool {
        cell.x < self.width() && cell.y < self.height()
    }

    /// The bit of `cell`.
    #[inline]
    fn index(self, cell: Cell) -> u32 {
        u32::from(cell.x) * (u32::from(self.height()) + 1) + u32::from(cell.y)
    }

    /// The cell of bit `index`.
    #[inline]
    fn cell(self, index: u32) -> Cell {
        let stride = u32::from(self.height()) + 1;
        Cell { x: (index / stride) as u8, y: (index % stride) as u8 }
    }

    /// The shifts that move a cell up, right and down, right, and right and up.
    #[inline]
    fn steps(self) -> [u32; 4] {
        let height = u32::from(self.height());
        [1, height, height + 1, height + 2]
    }
}

mod sealed {
    pub trait Sealed {}
}
