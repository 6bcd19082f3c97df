//! A search for queens with its settings, and what it takes.

use alloc::vec::Vec;

use crate::local::Member;
use crate::problems::queens::{Board, MAX_BOARD_QUEENS, MAX_QUEENS, MinConflicts, Tuning, board_cells};

/// A step of hill or beam cannot be interrupted, so it may look at no more neighbours than this.
const MOST_MOVES_A_STEP: u32 = 9_000_000;
/// The counters with which a large board's conflicts are counted: 8 MiB.
const MOST_COUNTERS: usize = 1 << 21;

/// A local search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Moves a random queen to a random column.
    Random,
    /// Steepest-ascent hill climbing.
    Hill,
    /// Simulated annealing.
    Anneal,
    /// Local beam search.
    Beam,
    /// A genetic algorithm.
    Genetic,
    /// A greedy start, then repair: the one for large N.
    MinConflicts,
}

/// How annealing's temperature falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Schedule {
    /// See [`Cooling::linear`](crate::local::Cooling::linear).
    Linear,
    /// See [`Tuning::geometric`].
    Geometric,
    /// See [`Cooling::logarithmic`](crate::local::Cooling::logarithmic).
    Logarithmic,
    /// See [`Tuning::textbook`]. It has its own start temperature, and by default its own few steps.
    Textbook,
}

/// How the genetic algorithm crosses two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operator {
    /// Partially mapped crossover, of permutations.
    Pmx,
    /// All rows after a random cut.
    OnePoint,
    /// Each row with chance one half.
    Uniform,
}

/// A search for `n` queens. A setting that is `None` is tuned to `n`, and one of another algorithm is ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Request {
    /// The number of queens.
    pub n: u32,
    /// The search.
    pub algorithm: Algorithm,
    /// All but min-conflicts: the steps after which it gives up, or hill climbing ends a climb.
    pub steps: Option<u64>,
    /// Hill climbing: the level moves allowed in a row.
    pub sideways: Option<u32>,
    /// Hill climbing and min-conflicts: the fresh starts allowed.
    pub restarts: Option<u32>,
    /// Annealing: how the temperature falls.
    pub schedule: Option<Schedule>,
    /// Annealing: the start temperature.
    pub temperature: Option<f32>,
    /// Beam search: the boards kept.
    pub width: Option<u16>,
    /// Genetic: the boards in the population.
    pub population: Option<u32>,
    /// Genetic: how two boards are crossed.
    pub operator: Option<Operator>,
    /// Genetic: the chance that a child has two parents.
    pub crossover_rate: Option<f32>,
    /// Genetic: the chance that a child makes one random move.
    pub mutation_rate: Option<f32>,
}

impl Request {
    /// The search by `algorithm`, with every setting tuned.
    pub const fn new(n: u32, algorithm: Algorithm) -> Self {
        Self {
            n,
            algorithm,
            steps: None,
            sideways: None,
            restarts: None,
            schedule: None,
            temperature: None,
            width: None,
            population: None,
            operator: None,
            crossover_rate: None,
            mutation_rate: None,
        }
    }

    /// The most queens that this search takes.
    pub fn most_queens(&self) -> u32 {
        match self.algorithm {
            Algorithm::MinConflicts => MAX_QUEENS,
            Algorithm::Hill => MOST_MOVES_A_STEP.isqrt(),
            Algorithm::Beam => (MOST_MOVES_A_STEP / u32::from(self.beam_width())).isqrt(),
            _ => MAX_BOARD_QUEENS,
        }
    }

    /// The memory that the search and the check of a solution need.
    pub fn bytes(&self) -> u64 {
        let members = match self.algorithm {
            Algorithm::MinConflicts => return 4 * (MinConflicts::words(self.n) + self.check_words()) as u64,
            Algorithm::Beam => 2 * u64::from(self.beam_width()),
            Algorithm::Genetic => self.population_size().into(),
            _ => 0,
        };
        // The search has its current and its best board, and the answer is a copy.
        let boards = members + 4;
        boards * (2 * board_cells(self.n) + size_of::<Member<Board<Vec<u16>>>>()) as u64
    }

    /// The most memory that it takes if the limit allows. More than [`bytes`](Self::bytes) only counts
    /// the conflicts of a board that is no solution sooner.
    pub fn most_bytes(&self) -> u64 {
        self.bytes() + 4 * self.counters() as u64
    }

    /// The boards that beam search keeps.
    pub fn beam_width(&self) -> u16 {
        self.width.unwrap_or(Tuning::BEAM_WIDTH).max(1)
    }

    pub(super) fn population_size(&self) -> u32 {
        self.population.unwrap_or(Tuning::POPULATION)
    }

    /// The scratch space in which a solution is confirmed fastest.
    pub(super) fn check_words(&self) -> usize {
        self.n as usize / 16 + 1
    }

    pub(super) fn counters(&self) -> usize {
        (2 * self.n as usize).min(MOST_COUNTERS)
    }

    /// How many nodes to let pass between looks at the clock: fewer, the more a node costs.
    pub(super) fn poll_interval(&self) -> u32 {
        let neighbours = self.n.saturating_mul(self.n);
        let work = match self.algorithm {
            Algorithm::Hill => neighbours,
            Algorithm::Beam => neighbours.saturating_mul(self.beam_width().into()),
            Algorithm::Genetic => self.n,
            _ => 1,
        };
        (100_000 / work.max(1)).clamp(1, 4096)
    }

    pub(super) fn most_steps(&self) -> u64 {
        let tuning = Tuning::new(self.n);
        self.steps.unwrap_or(match self.algorithm {
            Algorithm::Random => Tuning::RANDOM_STEPS,
            Algorithm::Anneal if self.schedule == Some(Schedule::Textbook) => Tuning::TEXTBOOK_STEPS,
            Algorithm::Anneal => tuning.annealing_steps(),
            Algorithm::Beam => tuning.beam_rounds(),
            Algorithm::Genetic => tuning.genetic_steps(),
            Algorithm::Hill | Algorithm::MinConflicts => u64::MAX,
        })
    }
}
