//! Cells, and the steps between them.

use crate::{ParseError, parse};

/// A square, by column and row from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Aligned, so that it is copied and compared as one word.
#[repr(C, align(4))]
pub struct Cell {
    x: u16,
    y: u16,
}

/// The steps that a path may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ways {
    /// Along rows and columns.
    Four,
    /// Also diagonally, where both cells beside the step are free.
    Eight,
    /// Also diagonally, whatever lies beside the step.
    EightCuttingCorners,
}

/// The way to a neighbour. Each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub x: i16,
    pub y: i16,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    #[inline]
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Its column.
    #[inline]
    pub const fn x(self) -> u16 {
        self.x
    }

    /// Its row.
    #[inline]
    pub const fn y(self) -> u16 {
        self.y
    }

    /// A step below 0 wraps to a cell that is off every map.
    #[inline]
    pub(super) const fn after(self, step: Step) -> Self {
        Self::new(self.x.wrapping_add_signed(step.x), self.y.wrapping_add_signed(step.y))
    }

    /// The step towards `target`, which is diagonal until a row or a column is shared.
    #[inline]
    pub(super) fn towards(self, target: Self) -> Step {
        Step { x: target.x.cmp(&self.x) as i16, y: target.y.cmp(&self.y) as i16 }
    }

    #[inline]
    pub(super) const fn packed(self) -> u32 {
        self.x as u32 | (self.y as u32) << 16
    }

    #[inline]
    pub(super) const fn unpacked(bits: u32) -> Self {
        Self::new(bits as u16, (bits >> 16) as u16)
    }
}

impl Step {
    pub const STRAIGHT: [Self; 4] = [Self::new(1, 0), Self::new(0, 1), Self::new(-1, 0), Self::new(0, -1)];
    /// The straight steps, and then the diagonal that follows each of them clockwise.
    pub const ALL: [Self; 8] = {
        let [east, south, west, north] = Self::STRAIGHT;
        [east, south, west, north, east.plus(south), south.plus(west), west.plus(north), north.plus(east)]
    };

    #[inline]
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self.x != 0 && self.y != 0
    }

    #[inline]
    pub const fn horizontal(self) -> Self {
        Self::new(self.x, 0)
    }

    #[inline]
    pub const fn vertical(self) -> Self {
        Self::new(0, self.y)
    }

    #[inline]
    pub const fn reversed(self) -> Self {
        Self::new(-self.x, -self.y)
    }

    /// The two steps at right angles to a straight one.
    #[inline]
    pub const fn sides(self) -> [Self; 2] {
        [Self::new(self.y, self.x), Self::new(-self.y, -self.x)]
    }

    #[inline]
    pub const fn plus(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

/// As `4,2`.
impl core::fmt::Display for Cell {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// Reads `4,2`, `(4,2)` and `4 2`: the column, then the row.
impl core::str::FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const MALFORMED: ParseError = ParseError::new("expected a column and a row from 0, such as 4,2");
        let coordinate = |text| {
            let number = parse::number(text).ok_or(MALFORMED)?;
            u16::try_from(number).map_err(|_| ParseError::new("that is off every map"))
        };
        let (x, y) = parse::pair(text).ok_or(MALFORMED)?;
        Ok(Self::new(coordinate(x)?, coordinate(y)?))
    }
}
