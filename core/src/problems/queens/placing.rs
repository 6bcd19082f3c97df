//! One attempt of min-conflicts: the greedy start and the repair.
//!
//! Queens are numbered in the order in which they are placed, from the middle row outwards. The
//! long diagonals fill up first, and so the last queens get the rows that cross the short ones.

use super::below_except;
use super::lines::{Lines, WINDOW, windows};
use crate::{Budget, Random};

/// The greedy start leaves one queen in this many to the repair: by then most windows are full.
const LEFT_TO_REPAIR: u32 = 64;
/// A repair first tries this many partners among the queens that wait, who have nothing to lose.
const WAITING_PARTNERS: u32 = 128;

/// A view of the storage, for the length of one run.
pub(super) struct Placing<'a> {
    n: u32,
    /// By row.
    columns: &'a mut [u32],
    lines: Lines<'a>,
    progress: Progress,
}

/// All of an attempt that is not in the storage.
#[derive(Clone, Copy, Debug)]
pub(super) struct Progress {
    phase: Phase,
    /// How many queens are at peace with each other, and marked in `lines`.
    settled: u32,
    /// Steps since that number last grew.
    stalled: u32,
}

impl Progress {
    pub(super) const START: Self = Self { phase: Phase::Greedy { window: 0 }, settled: 0, stalled: 0 };

    pub(super) const fn settled(self) -> u32 {
        self.settled
    }
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// The queens before `settled` have their columns.
    Greedy { window: u32 },
    /// All have columns. Those up to and including `settled` are at peace, but for `loose`; the
    /// rest wait.
    Repair { loose: u32 },
}

impl<'a> Placing<'a> {
    pub(super) const fn words(n: u32) -> usize {
        (n as usize).saturating_add(Lines::words(n))
    }

    /// The columns are the first `n` words. `None` if `words` is too short.
    pub(super) fn new(n: u32, words: &'a mut [u32], progress: Progress) -> Option<Self> {
        let (columns, words) = words.split_at_mut_checked(n as usize)?;
        Some(Self { n, columns, lines: Lines::new(n, words)?, progress })
    }

    pub(super) fn clear(&mut self) {
        self.lines.clear();
        self.progress = Progress::START;
    }

    pub(super) fn progress(&self) -> Progress {
        self.progress
    }

    pub(super) fn unsettled(&self) -> u32 {
        self.n - self.progress.settled
    }

    /// Whether a repair has tried each partner about eight times in vain.
    pub(super) fn is_stalled(&self) -> bool {
        self.progress.stalled > 8 * self.n + 64
    }

    /// A whole board once the greedy start is over.
    pub(super) fn columns(&self) -> &[u32] {
        self.columns
    }

    /// A whole board, also in the middle of the greedy start.
    pub(super) fn into_columns(mut self) -> &'a mut [u32] {
        if let Phase::Greedy { .. } = self.progress.phase {
            self.deal_unused_columns();
        }
        self.columns
    }

    /// Takes at least one step, unless the budget has ended.
    #[inline]
    pub(super) fn advance(&mut self, budget: &mut Budget, random: &mut Random) {
        match self.progress.phase {
            Phase::Greedy { window } => self.place_greedily(window, budget, random),
            Phase::Repair { loose } if budget.spend() => self.repair(loose, random),
            Phase::Repair { .. } => {}
        }
    }

    /// Sweeps the windows in order, a queen to each, so that all memory is read in streams.
    fn place_greedily(&mut self, mut window: u32, budget: &mut Budget, random: &mut Random) {
        let n = self.n;
        let windows = windows(n);
        let is_over = |queen, stalled| queen == n - n / LEFT_TO_REPAIR || stalled == windows;
        let mut queen = self.progress.settled;
        let mut stalled = self.progress.stalled;
        while !is_over(queen, stalled) && budget.spend() {
            let row = row_of(queen, n);
            let safe = self.lines.safe_squares(row, window);
            if safe == 0 {
                stalled += 1;
            } else {
                let column = window * WINDOW + random_square(safe, WINDOW.min(n), random);
                self.lines.use_column(column);
                self.lines.flip_diagonals(row, column);
                self.set_column(row, column);
                queen += 1;
                stalled = 0;
            }
            window = if window + 1 == windows { 0 } else { window + 1 };
        }
        if is_over(queen, stalled) {
            self.progress = Progress { phase: Phase::Repair { loose: queen }, settled: queen, stalled: 0 };
            self.deal_unused_columns();
        } else {
            self.progress = Progress { phase: Phase::Greedy { window }, settled: queen, stalled };
        }
    }

    fn deal_unused_columns(&mut self) {
        for (queen, column) in (self.progress.settled..self.n).zip(self.lines.unused_columns()) {
            if let Some(cell) = self.columns.get_mut(row_of(queen, self.n) as usize) {
                *cell = column;
            }
        }
    }

    fn repair(&mut self, loose: u32, random: &mut Random) {
        if let Some(loose) = self.try_swap(loose, random) {
            self.progress.stalled += 1;
            self.progress.phase = Phase::Repair { loose };
        } else {
            self.progress.settled += 1;
            self.progress.stalled = 0;
            self.progress.phase = Phase::Repair { loose: self.progress.settled };
        }
    }

    /// Tries to settle the queen `loose`. Returns who is loose afterwards, if anyone.
    fn try_swap(&mut self, loose: u32, random: &mut Random) -> Option<u32> {
        let my_row = row_of(loose, self.n);
        let my_column = self.column_of(my_row);
        if self.settle(my_row, my_column) {
            return None;
        }
        let other = self.partner(loose, random);
        let her_row = row_of(other, self.n);
        let her_column = self.column_of(her_row);
        let was_settled = other <= self.progress.settled;
        if was_settled {
            self.lines.flip_diagonals(her_row, her_column);
        }

        let i_settle = self.settle(my_row, her_column);
        let she_settles = was_settled && self.settle(her_row, my_column);
        if !i_settle && !she_settles {
            // The swap gains nothing, so she goes back.
            if was_settled {
                self.lines.flip_diagonals(her_row, her_column);
            }
            return Some(loose);
        }

        self.set_column(my_row, her_column);
        self.set_column(her_row, my_column);
        if !i_settle {
            Some(loose)
        } else if was_settled && !she_settles {
            Some(other)
        } else {
            None
        }
    }

    fn partner(&self, loose: u32, random: &mut Random) -> u32 {
        let waiting = self.unsettled() - 1;
        if self.progress.stalled < waiting.min(WAITING_PARTNERS) {
            return self.progress.settled + 1 + random.below(waiting);
        }
        below_except(self.n, loose, random)
    }

    /// Marks the diagonals of a square if they are free, and says whether they were.
    #[inline]
    fn settle(&mut self, row: u32, column: u32) -> bool {
        let is_free = self.lines.are_diagonals_free(row, column);
        if is_free {
            self.lines.flip_diagonals(row, column);
        }
        is_free
    }

    #[inline]
    fn column_of(&self, row: u32) -> u32 {
        self.columns.get(row as usize).map_or(0, |&column| column)
    }

    #[inline]
    fn set_column(&mut self, row: u32, column: u32) {
        if let Some(cell) = self.columns.get_mut(row as usize) {
            *cell = column;
        }
    }
}

/// The first of `squares` from a random place below `width`, going round at the end.
#[inline]
fn random_square(squares: u32, width: u32, random: &mut Random) -> u32 {
    // Sixteen random bits, scaled without a division.
    let start = (((random.next_u64() >> 48) as u32) * width) >> 16;
    (start + squares.rotate_right(start).trailing_zeros()) % WINDOW
}

/// The middle row, then one above and one below in turn.
#[inline]
const fn row_of(queen: u32, n: u32) -> u32 {
    if queen.is_multiple_of(2) { n / 2 + queen / 2 } else { n / 2 - 1 - queen / 2 }
}
