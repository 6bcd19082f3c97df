//! Turning and mirroring the board, so that goals share tables and one table gives two estimates.

use crate::problems::puzzle::{AnyShape, Move};

const MIRROR_COLUMNS: u8 = 1;
const MIRROR_ROWS: u8 = 2;
const TRANSPOSE: u8 = 4;

/// Any of the three flags above. The transposition comes first.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const IDENTITY: Self = Self(0);

    fn all(shape: AnyShape) -> impl Iterator<Item = Self> {
        (0..if shape.width == shape.height { 8 } else { 4 }).map(Self)
    }

    /// The cell that stands for `cell` and all of its images.
    pub fn canonical(shape: AnyShape, cell: u8) -> u8 {
        Self::all(shape).map(|symmetry| symmetry.cell(shape, cell)).max().unwrap_or(cell)
    }

    /// Two symmetries that take `from` to `to`. If only one does, it is given twice.
    pub fn pair(shape: AnyShape, from: u8, to: u8) -> Option<[Self; 2]> {
        let mut fitting = Self::all(shape).filter(|symmetry| symmetry.cell(shape, from) == to);
        let first = fitting.next()?;
        Some([first, fitting.last().unwrap_or(first)])
    }

    pub fn cell(self, shape: AnyShape, cell: u8) -> u8 {
        let (mut row, mut column) = shape.row_and_column(cell);
        if self.has(TRANSPOSE) {
            core::mem::swap(&mut row, &mut column);
        }
        if self.has(MIRROR_ROWS) {
            row = shape.height - 1 - row;
        }
        if self.has(MIRROR_COLUMNS) {
            column = shape.width - 1 - column;
        }
        row * shape.width + column
    }

    pub fn step(self, mut step: Move) -> Move {
        if self.has(TRANSPOSE) {
            step = match step {
                Move::Up => Move::Left,
                Move::Down => Move::Right,
                Move::Left => Move::Up,
                Move::Right => Move::Down,
            };
        }
        let mirror = if step.is_vertical() { MIRROR_ROWS } else { MIRROR_COLUMNS };
        if self.has(mirror) { step.opposite() } else { step }
    }

    const fn has(self, flag: u8) -> bool {
        self.0 & flag != 0
    }
}
