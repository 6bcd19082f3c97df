//! The stones, as a word for each row, column and diagonal.

use super::super::Rule;
use super::pattern::{Pattern, PatternPair, Patterns, REACH, WALL};
use crate::bitboard::{Bitboard, Cell};
use crate::game::Side;

/// The longest side of a board.
pub(super) const SIDE: usize = 20;
pub(super) const POINTS: usize = SIDE * SIDE;

/// A set of [`Point`]s, by their numbers.
pub(super) type Points = Bitboard<{ POINTS.div_ceil(64) }>;

/// A cell's number on the largest board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point(pub u32);

impl Point {
    #[inline(always)]
    pub const fn of(cell: Cell) -> Self {
        Self(cell.x as u32 * SIDE as u32 + cell.y as u32)
    }

    #[inline(always)]
    pub const fn cell(self) -> Cell {
        Cell { x: (self.0 / SIDE as u32) as u8, y: (self.0 % SIDE as u32) as u8 }
    }

    /// The number, within the bounds of an array of all points.
    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 as usize).min(POINTS - 1)
    }
}

/// The four ways in which a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// From a point's number to the next one's.
    #[inline(always)]
    const fn step(self) -> u32 {
        [SIDE, 1, SIDE + 1, SIDE - 1][self as usize] as u32
    }

    /// The number of the line through `point`, and the point's place in it.
    #[inline(always)]
    const fn locate(self, point: Point) -> (usize, u32) {
        let Cell { x, y } = point.cell();
        let column = x as usize;
        let row = y as usize;
        let (line, place) = match self {
            Self::Across => (row, x),
            Self::Up => (SIDE + column, y),
            Self::Rising => (3 * SIDE + column - row, x),
            Self::Falling => (4 * SIDE + column + row, x),
        };
        (line % LINES, place as u32 % 32)
    }
}

/// Six sides' worth would do; a power of two needs no bounds check.
const LINES: usize = 128;

/// Each line has two bits a cell, and begins with [`REACH`] cells of wall.
#[derive(Clone)]
pub(super) struct Lines {
    words: [u64; LINES],
    patterns: &'static Patterns,
}

impl Lines {
    pub fn new(rule: Rule, cells: impl Iterator<Item = Point>) -> Self {
        let mut lines = Self { words: [u64::MAX; LINES], patterns: Patterns::of(rule) };
        for point in cells {
            lines.toggle_bits(point, WALL);
        }
        lines
    }

    /// Puts a stone on an empty point, or takes it off again.
    #[inline(always)]
    pub fn toggle(&mut self, point: Point, side: Side) {
        self.toggle_bits(point, 1 << side as u32);
    }

    #[inline(always)]
    fn toggle_bits(&mut self, point: Point, bits: u64) {
        for direction in Direction::ALL {
            let (line, place) = direction.locate(point);
            self.words[line] ^= bits.wrapping_shl(2 * (place + REACH));
        }
    }

    /// The line through `point`.
    #[inline(always)]
    pub fn through(&self, point: Point, direction: Direction) -> Line {
        let (line, place) = direction.locate(point);
        Line { word: self.words[line], place, point, direction, patterns: self.patterns }
    }

    /// What a stone of `side` on the empty `point` would make in each direction.
    #[inline(always)]
    pub fn patterns(&self, point: Point, side: Side) -> [Pattern; 4] {
        let at = |direction| self.through(point, direction).pair().of(side);
        [at(Direction::Across), at(Direction::Up), at(Direction::Rising), at(Direction::Falling)]
    }
}

/// One line, seen from one of its points.
#[derive(Clone, Copy)]
pub(super) struct Line {
    word: u64,
    place: u32,
    pub point: Point,
    direction: Direction,
    patterns: &'static Patterns,
}

impl Line {
    /// The patterns of the point, if it is empty.
    #[inline(always)]
    pub fn pair(self) -> PatternPair {
        self.patterns.at(self.word.wrapping_shr(2 * self.place))
    }

    /// The same line, seen from each other empty point that is at most `distance` away.
    #[inline(always)]
    pub fn empty_within(self, distance: u32) -> impl Iterator<Item = Self> {
        const LOW_BITS: u64 = u64::MAX / 3;
        let cells = self.word.wrapping_shr(2 * self.place);
        let span = ((1 << (2 * (2 * distance + 1))) - 1) << (2 * (REACH - distance));
        let own_cell = WALL << (2 * REACH);
        let mut empty = !(cells | cells >> 1) & LOW_BITS & span & !own_cell;
        core::iter::from_fn(move || {
            if empty == 0 {
                return None;
            }
            let offset = (empty.trailing_zeros() / 2).wrapping_sub(REACH);
            empty &= empty - 1;
            let point = Point(self.point.0.wrapping_add(offset.wrapping_mul(self.direction.step())));
            Some(Self { place: self.place.wrapping_add(offset), point, ..self })
        })
    }

    /// This line with a stone of `side` on the point from which `other` sees it.
    #[inline(always)]
    pub fn with_stone_at(self, other: Self, side: Side) -> Self {
        Self { word: self.word | (1u64 << side as u32).wrapping_shl(2 * (other.place + REACH)), ..self }
    }
}
