//! An agent on a grid, as a candidate for local search.

use super::{Grid, Square};
use crate::Random;
use crate::local::{Candidate, Cost, Keyed, Neighbours};

const AROUND: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Stands on a square and can step to the eight around it; edges do not wrap. Its cost is minus
/// its height. It cannot see the whole grid, so it never knows that it has reached a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Agent<'a> {
    grid: Grid<'a>,
    square: Square,
}

impl<'a> Agent<'a> {
    /// An agent at the top left of `grid`.
    pub const fn new(grid: Grid<'a>) -> Self {
        Self { grid, square: Square { row: 0, column: 0 } }
    }

    /// Where it stands.
    pub const fn square(&self) -> Square {
        self.square
    }

    #[inline]
    fn around(&self) -> impl Iterator<Item = Square> {
        let Square { row, column } = self.square;
        let shifted = move |&(down, right): &(i8, i8)| Square {
            row: row.wrapping_add_signed(down),
            column: column.wrapping_add_signed(right),
        };
        AROUND.iter().map(shifted).filter(|&square| self.grid.holds(square))
    }
}

impl Candidate for Agent<'_> {
    type Move = Square;

    #[inline]
    fn cost(&self) -> Cost {
        -Cost::from(self.grid.height(self.square))
    }

    fn randomize(&mut self, random: &mut Random) {
        let mut below = |bound: u8| random.below(bound.into()) as u8;
        self.square = Square { row: below(self.grid.rows()), column: below(self.grid.columns()) };
    }

    #[inline]
    fn propose(&self, random: &mut Random) -> Option<Square> {
        let choices = self.around().count() as u32;
        self.around().nth(random.below(choices) as usize)
    }

    #[inline]
    fn delta(&self, to: Square) -> Cost {
        -Cost::from(self.grid.height(to)) - self.cost()
    }

    #[inline]
    fn apply(&mut self, to: Square) {
        self.square = to;
    }
}

impl Neighbours for Agent<'_> {
    #[inline]
    fn neighbours(&self, visit: impl FnMut(Square)) {
        self.around().for_each(visit);
    }
}

impl Keyed for Agent<'_> {
    #[inline]
    fn key(&self) -> u64 {
        u16::from_be_bytes([self.square.row, self.square.column]).into()
    }
}
