//! What a stone on an empty cell would make along one line, for each side.

use super::super::Rule;
use super::lines::Direction;
use crate::game::Side;

/// What a stone would make along one line, weakest first. A three can become a four in one move, and
/// an open three an open four; twos and ones are named likewise. A wide one has more ways to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern(u8);

impl Pattern {
    /// No five can pass through the cell.
    const DEAD: Self = Self(0);
    const ONE: Self = Self(1);
    pub const OPEN_ONE: Self = Self(2);
    const TWO: Self = Self(3);
    const WIDE_TWO: Self = Self(4);
    const OPEN_TWO: Self = Self(5);
    const WIDE_OPEN_TWO: Self = Self(6);
    const WIDEST_OPEN_TWO: Self = Self(7);
    pub const THREE: Self = Self(8);
    const WIDE_THREE: Self = Self(9);
    pub const OPEN_THREE: Self = Self(10);
    const WIDE_OPEN_THREE: Self = Self(11);
    /// One more cell would make five.
    pub const FOUR: Self = Self(12);
    /// Either of two more cells would make five.
    pub const OPEN_FOUR: Self = Self(13);
    pub const FIVE: Self = Self(14);

    /// The pattern that is no five, but becomes `best` by a stone on any of `ways` cells.
    const fn one_move_from(best: Self, ways: u32) -> Self {
        match (best, ways) {
            (Self::FIVE, 2..) => Self::OPEN_FOUR,
            (Self::FIVE, _) => Self::FOUR,
            (Self::OPEN_FOUR, 2..) => Self::WIDE_OPEN_THREE,
            (Self::OPEN_FOUR, _) => Self::OPEN_THREE,
            (Self::FOUR, 3..) => Self::WIDE_THREE,
            (Self::FOUR, _) => Self::THREE,
            (Self::OPEN_THREE, 5..) => Self::WIDEST_OPEN_TWO,
            (Self::OPEN_THREE, 4) => Self::WIDE_OPEN_TWO,
            (Self::OPEN_THREE, _) => Self::OPEN_TWO,
            (Self::THREE, 4..) => Self::WIDE_TWO,
            (Self::THREE, _) => Self::TWO,
            (Self::OPEN_TWO, _) => Self::OPEN_ONE,
            (Self::TWO, _) => Self::ONE,
            _ => Self::DEAD,
        }
    }

    /// The same pattern, whatever its width.
    const fn kind(self) -> Self {
        match self {
            Self::WIDE_TWO => Self::TWO,
            Self::WIDE_OPEN_TWO | Self::WIDEST_OPEN_TWO => Self::OPEN_TWO,
            Self::WIDE_THREE => Self::THREE,
            Self::WIDE_OPEN_THREE => Self::OPEN_THREE,
            _ => self,
        }
    }
}

/// Both sides' patterns along one line: the first side's in the low four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PatternPair(pub u8);

impl PatternPair {
    #[inline(always)]
    pub const fn of(self, side: Side) -> Pattern {
        Pattern(self.0 >> (4 * side as u8) & 15)
    }

    /// As it would be if the colours were exchanged.
    #[inline(always)]
    pub const fn swapped(self) -> Self {
        Self(self.0.rotate_left(4))
    }

    /// Whether no stone of either side would join another here.
    #[cfg(feature = "alloc")]
    pub const fn is_lonely(self) -> bool {
        self.of(Side::First).0 <= Pattern::OPEN_ONE.0 && self.of(Side::Second).0 <= Pattern::OPEN_ONE.0
    }
}

/// A cell's pairs of patterns, with a byte for each [`Direction`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Crossing(u32);

impl Crossing {
    #[inline(always)]
    pub const fn pairs(self) -> [PatternPair; 4] {
        let [a, b, c, d] = self.0.to_le_bytes();
        [PatternPair(a), PatternPair(b), PatternPair(c), PatternPair(d)]
    }

    #[inline(always)]
    pub const fn of(self, side: Side) -> [Pattern; 4] {
        let [a, b, c, d] = self.pairs();
        [a.of(side), b.of(side), c.of(side), d.of(side)]
    }

    #[inline(always)]
    pub const fn with(self, direction: Direction, pair: PatternPair) -> Self {
        let shift = 8 * direction as u32;
        Self(self.0 & !(0xff << shift) | (pair.0 as u32) << shift)
    }

    /// Whether either side has a four or better here. Those patterns have both of their high bits set.
    #[inline(always)]
    pub const fn has_four(self) -> bool {
        self.0 & self.0 << 1 & 0x8888_8888 != 0
    }
}

/// The cells on each hand of a cell that decide its pattern. The fifth matters only for overlines.
pub(super) const REACH: u32 = 5;
/// The two bits of a cell in a line: 0 is empty, and the sides' stones are 1 and 2.
pub(super) const WALL: u64 = 3;

/// An arm is what one side sees on one hand of a cell, up to the first enemy stone or wall: a bit for
/// each cell outwards, set for a stone, and then a 1 that marks the end.
const ARMS: usize = 2 << REACH;
const HANDS: usize = 1 << (2 * REACH);

/// The pattern for each left and right arm.
pub(super) struct Patterns([[Pattern; ARMS]; ARMS]);

/// Both sides' arms, by the bits of the five cells before a cell, and of those after it.
static ARMS_BEFORE: [[u8; 2]; HANDS] = arms([4, 3, 2, 1, 0]);
static ARMS_AFTER: [[u8; 2]; HANDS] = arms([0, 1, 2, 3, 4]);

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        // The compiler takes most of a second over what a program works out in microseconds.
        #[cfg(feature = "std")]
        static TABLES: std::sync::LazyLock<[Patterns; 2]> =
            std::sync::LazyLock::new(Patterns::under_each_rule);
        #[cfg(not(feature = "std"))]
        static TABLES: [Patterns; 2] = Patterns::under_each_rule();

        &TABLES[usize::from(rule != Rule::Freestyle)]
    }

    /// The patterns of the sixth cell of `cells`, which has two bits for each.
    #[inline(always)]
    pub fn at(&self, cells: u64) -> PatternPair {
        let before = ARMS_BEFORE[cells as usize % HANDS];
        let after = ARMS_AFTER[(cells >> (2 * REACH + 2)) as usize % HANDS];
        let of = |side: usize| self.0[usize::from(before[side]) % ARMS][usize::from(after[side]) % ARMS].0;
        PatternPair(of(0) | of(1) << 4)
    }

    const fn under_each_rule() -> [Self; 2] {
        [Self::under(Rule::Freestyle), Self::under(Rule::Standard)]
    }

    /// A stone more makes an arm's number larger, so the table is filled from its end.
    const fn under(rule: Rule) -> Self {
        let mut table = Self([[Pattern::DEAD; ARMS]; ARMS]);
        let mut left = ARMS - 1;
        while left > 0 {
            let mut right = left;
            while right > 0 {
                let pattern = table.work_out(rule, left, right);
                table.0[left][right] = pattern;
                table.0[right][left] = pattern;
                right -= 1;
            }
            left -= 1;
        }
        table
    }

    const fn work_out(&self, rule: Rule, left: usize, right: usize) -> Pattern {
        let run = stones_in_a_row(left) + 1 + stones_in_a_row(right);
        if run == 5 || run > 5 && matches!(rule, Rule::Freestyle) {
            return Pattern::FIVE;
        }
        let mut best = Pattern::DEAD;
        let mut ways = 0;
        let mut cell = 0;
        while cell < 2 * REACH {
            let (arm, other) = if cell < REACH { (left, right) } else { (right, left) };
            let stone = 1 << (cell % REACH);
            if arm >= 2 * stone && arm & stone == 0 {
                let next = self.0[arm | stone][other].kind();
                if next.0 > best.0 {
                    best = next;
                    ways = 0;
                }
                ways += (next.0 == best.0) as u32;
            }
            cell += 1;
        }
        Pattern::one_move_from(best, ways)
    }
}

const fn stones_in_a_row(arm: usize) -> u32 {
    (arm ^ 1 << arm.ilog2()).trailing_ones()
}

/// `outwards` lists the five cells from the nearest to the farthest.
const fn arms(outwards: [usize; REACH as usize]) -> [[u8; 2]; HANDS] {
    let mut table = [[0; 2]; HANDS];
    let mut cells = 0;
    while cells < HANDS {
        table[cells] = [arm(cells, outwards, 1), arm(cells, outwards, 2)];
        cells += 1;
    }
    table
}

const fn arm(cells: usize, outwards: [usize; REACH as usize], stone: usize) -> u8 {
    let mut stones = 0;
    let mut length = 0;
    while length < outwards.len() {
        match cells >> (2 * outwards[length]) & 3 {
            0 => {}
            cell if cell == stone => stones |= 1 << length,
            _ => break,
        }
        length += 1;
    }
    stones | 1 << length
}
