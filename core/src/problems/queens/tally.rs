//! The cells behind a board: each queen's column, and how many queens stand on each line.

use super::{Error, MAX_BOARD_QUEENS, check_size};
use crate::local::Cost;

/// How many cells a [`Board`](super::Board) or [`Permutation`](super::Permutation) of `n` queens needs.
pub const fn board_cells(n: u32) -> usize {
    (n as usize).saturating_mul(6)
}

/// N cells for the rows, N for the columns, then 2N for each direction of diagonal.
#[derive(Debug)]
pub(super) struct Tally<S> {
    cells: S,
    n: u16,
    /// Pairs of queens on the lines that are counted.
    pairs: Cost,
}

impl<S: Copy> Copy for Tally<S> {}

// Derived, `clone_from` would allocate anew for cells on the heap.
impl<S: Clone> Clone for Tally<S> {
    fn clone(&self) -> Self {
        Self { cells: self.cells.clone(), n: self.n, pairs: self.pairs }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.cells.clone_from(&source.cells);
        self.n = source.n;
        self.pairs = source.pairs;
    }
}

/// `Copy` and `Clone` for a struct around a `tally`, passing on its `clone_from`.
macro_rules! clone_as_tally {
    ($name:ident) => {
        impl<S: Copy> Copy for $name<S> {}

        impl<S: Clone> Clone for $name<S> {
            fn clone(&self) -> Self {
                Self { tally: self.tally.clone() }
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                self.tally.clone_from(&source.tally);
            }
        }
    };
}
pub(super) use clone_as_tally;

impl<S: AsRef<[u16]> + AsMut<[u16]>> Tally<S> {
    pub(super) fn new(n: u32, cells: S) -> Result<Self, Error> {
        check_size(n, MAX_BOARD_QUEENS)?;
        if cells.as_ref().len() < board_cells(n) {
            return Err(Error::ShortStorage);
        }
        let mut tally = Self { cells, n: n as u16, pairs: 0 };
        tally.clear();
        Ok(tally)
    }

    pub(super) fn into_cells(self) -> S {
        self.cells
    }

    pub(super) fn clear(&mut self) {
        self.cells.as_mut().iter_mut().take(board_cells(self.n.into())).for_each(|cell| *cell = 0);
        self.pairs = 0;
    }

    #[inline]
    pub(super) fn n(&self) -> u16 {
        self.n
    }

    #[inline]
    pub(super) fn pairs(&self) -> Cost {
        self.pairs
    }

    pub(super) fn columns(&self) -> &[u16] {
        self.cells.as_ref().get(..self.n.into()).unwrap_or_default()
    }

    #[inline]
    pub(super) fn column_of(&self, row: u16) -> u16 {
        self.get(row.into())
    }

    #[inline]
    pub(super) fn column_cell(&self, column: u16) -> usize {
        usize::from(self.n) + usize::from(column)
    }

    #[inline]
    pub(super) fn diagonal_cells(&self, row: u16, column: u16) -> [usize; 2] {
        let n = usize::from(self.n);
        let row = usize::from(row);
        let column = usize::from(column);
        let rising = 2 * n + row + column;
        let falling = (5 * n + column).wrapping_sub(row);
        [rising, falling]
    }

    #[inline]
    pub(super) fn get(&self, cell: usize) -> u16 {
        self.cells.as_ref().get(cell).map_or(0, |&value| value)
    }

    #[inline]
    pub(super) fn set(&mut self, cell: usize, value: u16) {
        if let Some(cell) = self.cells.as_mut().get_mut(cell) {
            *cell = value;
        }
    }

    #[inline]
    pub(super) fn queens_on(&self, line: usize) -> Cost {
        self.get(line).into()
    }

    #[inline]
    pub(super) fn enter(&mut self, line: usize) {
        self.pairs += self.queens_on(line);
        self.set(line, self.get(line) + 1);
    }

    #[inline]
    pub(super) fn exit(&mut self, line: usize) {
        self.set(line, self.get(line) - 1);
        self.pairs -= self.queens_on(line);
    }
}
