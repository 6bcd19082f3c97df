//! The formulation that breeds well: the columns are a permutation, so only diagonals can clash.

use super::tally::{Tally, clone_as_tally};
use super::{Error, below_except};
use crate::Random;
use crate::local::{Candidate, Cost, Crossover};

/// One queen a row and one a column. The cost is that of a [`Board`](super::Board); a swap and its
/// delta take O(1). It crosses by partially mapped crossover (PMX).
///
/// `S` holds [`board_cells`](super::board_cells) cells or more: an array, or a `Vec`.
#[doc(alias("PMX"))]
#[derive(Debug)]
pub struct Permutation<S> {
    /// A column's cell holds the row of its queen, since there is nothing to count.
    tally: Tally<S>,
}

clone_as_tally!(Permutation);

/// Two queens trade columns. On a board too small for it, it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap(u16, u16);

impl Swap {
    /// The swap between the queens of two rows.
    pub const fn new(row: u16, other_row: u16) -> Self {
        Self(row, other_row)
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]>> Permutation<S> {
    /// `n` queens on the main diagonal.
    pub fn new(n: u32, cells: S) -> Result<Self, Error> {
        let mut board = Self { tally: Tally::new(n, cells)? };
        (0..board.tally.n()).for_each(|row| board.put(row, row));
        Ok(board)
    }

    /// The column of each row's queen.
    pub fn columns(&self) -> &[u16] {
        self.tally.columns()
    }

    /// Gives back the cells. The first N are the [`columns`](Self::columns).
    pub fn into_storage(self) -> S {
        self.tally.into_cells()
    }

    #[inline]
    fn put(&mut self, row: u16, column: u16) {
        self.tally.set(row.into(), column);
        self.tally.set(self.tally.column_cell(column), row);
        for line in self.tally.diagonal_cells(row, column) {
            self.tally.enter(line);
        }
    }

    #[inline]
    fn lift(&mut self, row: u16) -> u16 {
        let column = self.tally.column_of(row);
        for line in self.tally.diagonal_cells(row, column) {
            self.tally.exit(line);
        }
        column
    }

    #[inline]
    fn queens_on_diagonals(&self, row: u16, column: u16) -> Cost {
        let [rising, falling] = self.tally.diagonal_cells(row, column);
        self.tally.queens_on(rising) + self.tally.queens_on(falling)
    }

    #[inline]
    fn row_of(&self, column: u16) -> u16 {
        self.tally.get(self.tally.column_cell(column))
    }

    #[inline]
    fn is_changed_by(&self, Swap(a, b): Swap) -> bool {
        a != b && a.max(b) < self.tally.n()
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]> + Clone> Candidate for Permutation<S> {
    type Move = Swap;

    #[inline]
    fn cost(&self) -> Cost {
        self.tally.pairs()
    }

    #[inline]
    fn is_goal(&self) -> bool {
        self.tally.pairs() == 0
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn randomize(&mut self, random: &mut Random) {
        // The Fisher-Yates shuffle.
        for row in 1..self.tally.n() {
            let other = random.below(u32::from(row) + 1) as u16;
            self.apply(Swap(row, other));
        }
    }

    #[inline]
    fn propose(&self, random: &mut Random) -> Option<Swap> {
        let n = u32::from(self.tally.n());
        let row = random.below(n) as u16;
        let other = below_except(n, row.into(), random) as u16;
        if n > 1 { Some(Swap(row, other)) } else { None }
    }

    #[inline]
    fn delta(&self, swap @ Swap(a, b): Swap) -> Cost {
        if !self.is_changed_by(swap) {
            return 0;
        }
        let column_a = self.tally.column_of(a);
        let column_b = self.tally.column_of(b);
        // The two attack each other after the swap just if they do before it.
        let mutual = Cost::from(a.abs_diff(b) == column_a.abs_diff(column_b));
        // Each is herself counted on the two diagonals that she leaves, and each counts the other.
        let on_old_diagonals = self.queens_on_diagonals(a, column_a) + self.queens_on_diagonals(b, column_b);
        let pairs_before = on_old_diagonals - 4 - mutual;
        // A new diagonal is never an old one, so neither of the two is counted there.
        let on_new_diagonals = self.queens_on_diagonals(a, column_b) + self.queens_on_diagonals(b, column_a);
        let pairs_after = on_new_diagonals + mutual;
        pairs_after - pairs_before
    }

    #[inline]
    fn apply(&mut self, swap @ Swap(a, b): Swap) {
        if self.is_changed_by(swap) {
            let column_a = self.lift(a);
            let column_b = self.lift(b);
            self.put(a, column_b);
            self.put(b, column_a);
        }
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]> + Clone> Crossover for Permutation<S> {
    type Operator = ();

    /// Takes the mate's columns in a random run of rows, each by a swap.
    fn cross(&mut self, mate: &Self, (): (), random: &mut Random) {
        if self.tally.n() != mate.tally.n() {
            return;
        }
        let mut cut = || random.below(u32::from(self.tally.n()) + 1) as u16;
        let one_cut = cut();
        let other_cut = cut();
        for row in one_cut.min(other_cut)..one_cut.max(other_cut) {
            let column = mate.tally.column_of(row);
            if column != self.tally.column_of(row) {
                self.apply(Swap(row, self.row_of(column)));
            }
        }
    }
}
