//! Runs the search of a request under the limits, and checks what it found.

use alloc::vec;
use alloc::vec::Vec;

use super::{Algorithm, Operator, Request, Schedule};
use crate::engine::{Limit, Limits};
use crate::local::{
    Annealing, Beam, Candidate, Cooling, Genetic, HillClimbing, Method, Outcome, RandomWalk, Search,
};
use crate::problems::queens::{self, Board, Error, MinConflicts, Permutation, Splice, Tuning, board_cells};
use crate::{Budget, Ending, Random};

/// What came of a [`Request`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The search's own report.
    pub outcome: Outcome,
    /// What stopped it, unless it ended or gave up by itself.
    pub stopped_by: Option<Limit>,
    /// The search alone.
    pub seconds: f64,
    /// The column of each row's queen, on the best board.
    pub queens: Vec<u32>,
    /// Counted afresh from the columns, by code that no search shares; 0 for a solution.
    pub conflicts: u64,
}

/// A search's report, and its best columns.
type Found = Result<(Outcome, Vec<u32>), Error>;

impl Request {
    /// Searches within the time and the nodes of `limits`. See [`bytes`](Self::bytes) for its memory.
    pub fn run(&self, random: Random, limits: Limits) -> Result<Answer, Error> {
        if self.n > self.most_queens() {
            return Err(Error::TooManyQueens);
        }
        let run = limits.run(|budget| {
            budget.set_poll_interval(self.poll_interval());
            self.search(random, budget)
        });
        let budget_limit = run.stopped_by(Ending::OutOfBudget);
        let (outcome, columns) = run.value?;
        let limit = match outcome.ending {
            Ending::OutOfStorage => Some(Limit::Memory),
            _ => budget_limit.filter(|_| outcome.is_paused()),
        };
        let spare_words = limits.memory.saturating_sub(self.bytes() as usize) / size_of::<u32>();
        let counters = if outcome.ending == Ending::Solved { 0 } else { self.counters().min(spare_words) };
        let conflicts = queens::conflicts(&columns, &mut vec![0; counters.max(self.check_words())])?;
        Ok(Answer { outcome, stopped_by: limit, seconds: run.seconds, queens: columns, conflicts })
    }

    #[inline(never)]
    fn search(&self, random: Random, budget: &mut Budget) -> Found {
        let steps = self.most_steps();
        match (self.algorithm, self.operator.unwrap_or(Operator::Pmx)) {
            (Algorithm::MinConflicts, _) => self.min_conflicts(random, budget),
            (Algorithm::Random, _) => self.on_board(RandomWalk::new(steps), random, budget),
            (Algorithm::Hill, _) => {
                let climbing = HillClimbing::new()
                    .sideways(self.sideways.unwrap_or(0))
                    .restarts(self.restarts.unwrap_or(0))
                    .steps_per_climb(steps);
                self.on_board(climbing, random, budget)
            }
            (Algorithm::Anneal, _) => match self.cooling() {
                Some(cooling) => {
                    self.on_board(Tuning::new(self.n).annealing_by(cooling, steps), random, budget)
                }
                None => self.on_board(Annealing::new(Tuning::textbook, steps), random, budget),
            },
            (Algorithm::Beam, _) => {
                self.on_board(Beam::new(self.beam_width(), steps, Vec::new()), random, budget)
            }
            (Algorithm::Genetic, Operator::OnePoint) => {
                self.on_board(self.genetic(Splice::OnePoint), random, budget)
            }
            (Algorithm::Genetic, Operator::Uniform) => {
                self.on_board(self.genetic(Splice::Uniform), random, budget)
            }
            (Algorithm::Genetic, Operator::Pmx) => {
                let any = Permutation::new(self.n, vec![0; board_cells(self.n)])?;
                Ok(search(self.genetic(()), any, Permutation::columns, random, budget))
            }
        }
    }

    /// The columns stay in the search's own words, since a copy of ten million would double the memory.
    fn min_conflicts(&self, random: Random, budget: &mut Budget) -> Found {
        let mut words = vec![0; MinConflicts::words(self.n)];
        let first_word = words.as_ptr().addr();
        let mut search =
            MinConflicts::new(self.n, &mut words, random)?.restarts(self.restarts.unwrap_or(u32::MAX));
        let outcome = search.run(budget);
        let start = (search.best().as_ptr().addr() - first_word) / size_of::<u32>();
        words.truncate(start + self.n as usize);
        words.drain(..start);
        Ok((outcome, words))
    }

    #[inline(always)]
    fn on_board(&self, method: impl Method<Board<Vec<u16>>>, random: Random, budget: &mut Budget) -> Found {
        let any = Board::new(self.n, vec![0; board_cells(self.n)])?;
        Ok(search(method, any, Board::columns, random, budget))
    }

    /// `None` for the textbook's schedule.
    fn cooling(&self) -> Option<Cooling> {
        let tuning = Tuning::new(self.n);
        let start = |tuned| self.temperature.unwrap_or(tuned);
        match self.schedule.unwrap_or(Schedule::Geometric) {
            Schedule::Linear => Some(Cooling::linear(start(tuning.start_temperature()))),
            Schedule::Geometric => Some(tuning.geometric(start(tuning.start_temperature()))),
            Schedule::Logarithmic => Some(Cooling::logarithmic(start(Tuning::LOGARITHMIC_START))),
            Schedule::Textbook => None,
        }
    }

    fn genetic<M, O>(&self, operator: O) -> Genetic<Vec<M>, O> {
        let mut method = Genetic::new(self.population_size(), operator, self.most_steps(), Vec::new());
        if let Some(rate) = self.crossover_rate {
            method = method.crossover_rate(rate);
        }
        if let Some(rate) = self.mutation_rate {
            method = method.mutation_rate(rate);
        }
        method
    }
}

#[inline(never)]
fn search<C: Candidate>(
    method: impl Method<C>,
    any: C,
    columns: fn(&C) -> &[u16],
    random: Random,
    budget: &mut Budget,
) -> (Outcome, Vec<u32>) {
    let mut search = Search::from_random(method, any, random);
    let outcome = search.run(budget);
    (outcome, widened(columns(search.best())))
}

#[inline(never)]
fn widened(columns: &[u16]) -> Vec<u32> {
    columns.iter().map(|&column| column.into()).collect()
}
