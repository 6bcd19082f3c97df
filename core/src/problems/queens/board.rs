//! The textbook's formulation: each queen moves freely within her row.

use super::tally::{Tally, clone_as_tally};
use super::{Error, below_except};
use crate::Random;
use crate::local::{Candidate, Cost, Crossover, Keyed, Neighbours};

/// One queen a row, in any column. The cost is the number of pairs of queens that share a line,
/// whatever stands between them; a move and its delta take O(1).
///
/// `S` holds [`board_cells`](super::board_cells) cells or more: an array, or a `Vec`.
#[derive(Debug)]
pub struct Board<S> {
    tally: Tally<S>,
}

clone_as_tally!(Board);

/// A queen's move within her row. On a board too small for it, it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    row: u16,
    column: u16,
}

impl Move {
    /// The move of the queen in `row` to `column`.
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }
}

/// Which rows a child takes from its second parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Splice {
    /// All rows after a random cut, as in the textbook.
    OnePoint,
    /// Each row with chance one half.
    Uniform,
}

impl<S: AsRef<[u16]> + AsMut<[u16]>> Board<S> {
    /// `n` queens, all in column 0.
    pub fn new(n: u32, cells: S) -> Result<Self, Error> {
        let mut board = Self { tally: Tally::new(n, cells)? };
        (0..board.tally.n()).for_each(|row| board.put(row, 0));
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
    fn lines(&self, row: u16, column: u16) -> [usize; 3] {
        let [rising, falling] = self.tally.diagonal_cells(row, column);
        [self.tally.column_cell(column), rising, falling]
    }

    #[inline]
    fn put(&mut self, row: u16, column: u16) {
        self.tally.set(row.into(), column);
        for line in self.lines(row, column) {
            self.tally.enter(line);
        }
    }

    #[inline]
    fn queens_in_line_with(&self, row: u16, column: u16) -> Cost {
        let [straight, rising, falling] = self.lines(row, column);
        self.tally.queens_on(straight) + self.tally.queens_on(rising) + self.tally.queens_on(falling)
    }

    #[inline]
    fn is_changed_by(&self, Move { row, column }: Move) -> bool {
        row < self.tally.n() && column < self.tally.n() && column != self.tally.column_of(row)
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]> + Clone> Candidate for Board<S> {
    type Move = Move;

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
        let n = self.tally.n();
        self.tally.clear();
        (0..n).for_each(|row| self.put(row, random.below(n.into()) as u16));
    }

    #[inline]
    fn propose(&self, random: &mut Random) -> Option<Move> {
        let n = u32::from(self.tally.n());
        let row = random.below(n) as u16;
        let column = below_except(n, self.tally.column_of(row).into(), random) as u16;
        if n > 1 { Some(Move { row, column }) } else { None }
    }

    #[inline]
    fn delta(&self, change: Move) -> Cost {
        if !self.is_changed_by(change) {
            return 0;
        }
        // She is herself counted on each of the three lines that she leaves.
        let attackers_now = self.queens_in_line_with(change.row, self.tally.column_of(change.row)) - 3;
        self.queens_in_line_with(change.row, change.column) - attackers_now
    }

    #[inline]
    fn apply(&mut self, change: Move) {
        if self.is_changed_by(change) {
            for line in self.lines(change.row, self.tally.column_of(change.row)) {
                self.tally.exit(line);
            }
            self.put(change.row, change.column);
        }
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]> + Clone> Neighbours for Board<S> {
    #[inline]
    fn neighbours(&self, mut visit: impl FnMut(Move)) {
        for row in 0..self.tally.n() {
            let taken = self.tally.column_of(row);
            for column in 0..self.tally.n() {
                if column != taken {
                    visit(Move { row, column });
                }
            }
        }
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]> + Clone> Keyed for Board<S> {
    /// FNV-1a over the columns.
    fn key(&self) -> u64 {
        let add = |hash: u64, &column: &u16| (hash ^ u64::from(column)).wrapping_mul(0x100_0000_01b3);
        self.columns().iter().fold(0xcbf2_9ce4_8422_2325, add)
    }
}

impl<S: AsRef<[u16]> + AsMut<[u16]> + Clone> Crossover for Board<S> {
    type Operator = Splice;

    fn cross(&mut self, mate: &Self, splice: Splice, random: &mut Random) {
        let n = self.tally.n().min(mate.tally.n());
        let first = match splice {
            Splice::OnePoint => 1 + random.below(u32::from(n) - 1) as u16,
            Splice::Uniform => 0,
        };
        for row in first..n {
            let column = mate.tally.column_of(row);
            let differs = column != self.tally.column_of(row);
            if differs && (splice == Splice::OnePoint || random.below(2) == 0) {
                self.apply(Move { row, column });
            }
        }
    }
}
