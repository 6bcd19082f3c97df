//! The four moves, and lists of them.

/// The way that the blank goes. It prints as its [letter](Self::letter), and parses from that or its
/// name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    /// All four, in the order that searches generate them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::numbered(self as u8 ^ 1)
    }

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    #[inline]
    pub(super) const fn numbered(number: u8) -> Self {
        match number & 3 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }

    #[inline]
    pub(super) const fn is_vertical(self) -> bool {
        (self as u8) < 2
    }

    /// The neighbour of `cell` in this direction, if the move is legal there.
    #[inline]
    pub(super) const fn from(self, cell: u8, width: u8) -> u8 {
        cell.wrapping_add([width.wrapping_neg(), width, u8::MAX, 1][self as usize])
    }
}

/// A list of moves. One loop over it mispredicts less than four tests do.
///
/// Each move is a byte, the first one lowest. Bits 0 and 1 hold the move. The bits above hold what it
/// adds to the blank's cell, plus `BIAS`.
#[derive(Clone, Copy, Debug)]
pub struct Moves(u32);

impl Moves {
    /// Keeps a step backwards positive, and so every move's byte above 0.
    const BIAS: u8 = 16;

    pub(super) const NONE: Self = Self(0);

    /// The legal moves of a blank at `row` and `column`, but for the one that undoes `last`.
    #[inline]
    pub(super) const fn at((row, column): (u8, u8), width: u8, height: u8, last: Option<Move>) -> Self {
        let is_legal = [row > 0, row + 1 < height, column > 0, column + 1 < width];
        let mut list = 0;
        let mut number = 4;
        while number > 0 {
            number -= 1;
            let step = Move::numbered(number);
            let undoes_last = matches!(last, Some(last) if last.opposite() as u8 == number);
            if is_legal[step as usize] && !undoes_last {
                list = list << 8 | (step.from(Self::BIAS, width) as u32) << 2 | number as u32;
            }
        }
        Self(list)
    }

    /// Each move, with the cell that it takes a blank on `cell` to.
    #[inline(always)]
    pub(super) fn from(self, cell: u8) -> impl Iterator<Item = (Move, u8)> {
        let mut list = self.0;
        core::iter::from_fn(move || {
            if list == 0 {
                return None;
            }
            let first = list as u8;
            list >>= 8;
            Some((Move::numbered(first), cell.wrapping_add(first >> 2).wrapping_sub(Self::BIAS)))
        })
    }
}
