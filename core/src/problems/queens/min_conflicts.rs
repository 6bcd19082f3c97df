//! Min-conflicts: a greedy start, then repair, with restarts.

use core::marker::PhantomData;

use super::placing::{Placing, Progress};
use super::{Error, MAX_QUEENS, check_size, has_solution};
use crate::local::{Cost, DeadEnd, Outcome};
use crate::{Budget, Ending, Random};

/// Up to here the best board of the abandoned starts is kept. Larger boards are not seen to restart.
const MOST_QUEENS_SAVED: u32 = 256;

/// The search for large N: about 4.6 bytes a queen, and time in proportion to N.
///
/// The greedy start gives each row, from the middle outwards, a random square that no queen
/// attacks, looking at 32 columns at a time. The last rows get the columns that are left. Repair
/// then takes their queens one by one, and swaps her column with a random other queen's whenever
/// that leaves no more queens in conflict than before. A repair that stalls leads to a restart.
///
/// Unlike the textbook's, a repair does not scan a row for its best square: that is O(N) a step,
/// and needs a counter for each line where this needs a bit.
///
/// A step, and a node of the budget, is one look at 32 columns or one swap tried. The outcome's
/// cost is the number of queens still to be placed or repaired.
///
/// It borrows its words from [`new`](Self::new), or owns those given to [`owning`](Self::owning).
#[doc(alias("min-conflicts", "heuristic repair"))]
#[derive(Debug)]
pub struct MinConflicts<'a, W = &'a mut [u32]> {
    /// Those of the [`Placing`], then the saved board.
    words: W,
    state: State,
    borrow: PhantomData<&'a ()>,
}

impl<'a> MinConflicts<'a> {
    /// How many words of storage `n` queens need.
    pub const fn words(n: u32) -> usize {
        saved_words(n).saturating_add(Placing::words(n))
    }

    /// A search for `n` queens in [`words(n)`](Self::words) words or more, which may hold anything.
    /// It restarts as often as it must.
    pub fn new(n: u32, words: &'a mut [u32], random: Random) -> Result<Self, Error> {
        let state = State::new(n, words, random)?;
        Ok(Self { words, state, borrow: PhantomData })
    }
}

impl<W: AsMut<[u32]>> MinConflicts<'static, W> {
    /// Like [`new`](MinConflicts::new), but it owns its `words`: an array, or a `Vec`.
    ///
    /// ```
    /// use thimble_core::problems::queens::{MinConflicts, conflicts};
    /// use thimble_core::{Budget, Random};
    ///
    /// let mut search = MinConflicts::owning(500, vec![0; MinConflicts::words(500)], Random::new(1))?;
    /// while search.run(&mut Budget::nodes(100)).is_paused() {}
    /// let mut columns = search.into_storage();
    /// columns.truncate(500);
    /// assert_eq!(conflicts(&columns, &mut [0; 32])?, 0);
    /// # Ok::<(), thimble_core::problems::queens::Error>(())
    /// ```
    pub fn owning(n: u32, mut words: W, random: Random) -> Result<Self, Error> {
        let state = State::new(n, words.as_mut(), random)?;
        Ok(Self { words, state, borrow: PhantomData })
    }
}

impl<W: AsMut<[u32]>> MinConflicts<'_, W> {
    /// Gives up rather than restart more than `times` times.
    #[must_use]
    pub const fn restarts(mut self, times: u32) -> Self {
        self.state.most_restarts = times;
        self
    }

    /// Searches until it ends or `budget` does. If paused, it can be run again.
    pub fn run(&mut self, budget: &mut Budget) -> Outcome {
        self.state.run(self.words.as_mut(), budget);
        self.outcome()
    }

    /// How the search stands.
    pub fn outcome(&self) -> Outcome {
        let cost = self.state.outcome.cost.min(self.state.present_cost());
        Outcome { cost, ..self.state.outcome }
    }

    /// The column of each row's queen: the solution or, short of one, the board with most queens
    /// at peace. Rows that the greedy start has not reached get the unused columns, in O(N).
    pub fn best(&mut self) -> &[u32] {
        let Some((placing, saved)) = self.state.view(self.words.as_mut()) else { return &[] };
        if self.state.is_saved_better() { saved } else { placing.into_columns() }
    }

    /// Ends the search, and gives back its words. The first N are the [`best`](Self::best) board.
    pub fn into_storage(mut self) -> W {
        if let Some((placing, saved)) = self.state.view(self.words.as_mut()) {
            let columns = placing.into_columns();
            if self.state.is_saved_better() {
                copy(saved, columns);
            }
        }
        self.words
    }
}

/// All of the search but its words, so that the work is compiled once for every kind of storage.
#[derive(Debug)]
struct State {
    n: u32,
    progress: Progress,
    random: Random,
    most_restarts: u32,
    /// Its cost is that of the saved board, or N if there is none.
    outcome: Outcome,
}

impl State {
    fn new(n: u32, words: &mut [u32], random: Random) -> Result<Self, Error> {
        check_size(n, MAX_QUEENS)?;
        let mut outcome = Outcome::fresh(n as Cost);
        if !has_solution(n) {
            outcome.ending = Ending::NoSolution;
        }
        let state = Self { n, progress: Progress::START, random, most_restarts: u32::MAX, outcome };
        let (mut placing, _) = state.view(words).ok_or(Error::ShortStorage)?;
        placing.clear();
        Ok(state)
    }

    /// The present attempt and the saved board. `None` if `words` is too short.
    fn view<'w>(&self, words: &'w mut [u32]) -> Option<(Placing<'w>, &'w mut [u32])> {
        let (present, rest) = words.split_at_mut_checked(Placing::words(self.n))?;
        let placing = Placing::new(self.n, present, self.progress)?;
        Some((placing, rest.get_mut(..saved_words(self.n))?))
    }

    fn present_cost(&self) -> Cost {
        (self.n - self.progress.settled()) as Cost
    }

    fn is_saved_better(&self) -> bool {
        self.outcome.cost < self.present_cost()
    }

    fn run(&mut self, words: &mut [u32], budget: &mut Budget) {
        let Some((mut placing, saved)) = self.view(words) else {
            self.outcome.ending = Ending::OutOfStorage;
            return;
        };
        while self.outcome.is_paused() {
            let before = budget.spent();
            placing.advance(budget, &mut self.random);
            let steps = budget.spent() - before;
            self.outcome.steps += steps;
            if placing.unsettled() == 0 {
                self.outcome.ending = Ending::Solved;
            } else if placing.is_stalled() {
                self.restart(&mut placing, saved);
            } else if steps == 0 {
                break;
            }
        }
        self.progress = placing.progress();
    }

    fn restart(&mut self, placing: &mut Placing, saved: &mut [u32]) {
        if self.outcome.restarts >= self.most_restarts {
            self.outcome.gave_up = Some(DeadEnd::Plateau);
            return;
        }
        let cost = placing.unsettled() as Cost;
        if cost < self.outcome.cost && !saved.is_empty() {
            copy(placing.columns(), saved);
            self.outcome.cost = cost;
        }
        self.outcome.restarts += 1;
        placing.clear();
    }
}

/// `copy_from_slice` could panic.
fn copy(from: &[u32], to: &mut [u32]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to = *from;
    }
}

const fn saved_words(n: u32) -> usize {
    if n <= MOST_QUEENS_SAVED { n as usize } else { 0 }
}
