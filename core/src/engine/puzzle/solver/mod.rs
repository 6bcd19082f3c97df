//! The solver that chooses its searches, and what the boards of one run share.

mod answer;
mod attempt;
mod blocks;
mod fringe;
mod meter;
mod scramble;
mod stacks;
mod team;
mod textbook;

use alloc::vec::Vec;
use std::sync::{Mutex, PoisonError, RwLock};

use super::{Cache, Config, Event, HeuristicName, Task};
use crate::path::Cost;
use crate::problems::puzzle::{AnyShape, Board, Error};
pub use answer::{Algorithm, Answer, Method};
use attempt::Attempt;
use blocks::Blocks;
pub use scramble::NoBoard;
use team::Team;

/// With `std`: a shortest solution of `board`, towards the goal with the blank last.
///
/// A hard board of up to 20 cells builds pattern databases first, in a second or two, and keeps them in
/// the [usual folder](Config::folder). For limits, another goal or many boards, make a [`Solver`].
///
/// ```
/// use thimble_core::engine::puzzle::solve;
///
/// let answer = solve(&"8 6 7/2 5 4/3 0 1".parse()?)?;
/// assert_eq!((answer.length(), answer.is_optimal()), (Some(31), true));
/// # Ok::<(), thimble_core::problems::puzzle::Error>(())
/// ```
#[inline]
pub fn solve(board: &Board) -> Result<Answer, Error> {
    Solver::new(Config::default()).solve(&Task::new(board.clone()), Request::default())
}

/// What is asked for. The solver chooses the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// A named algorithm answers for itself or not at all. Without one, a limit gives a quick solution.
    pub algorithm: Option<Algorithm>,
    /// Without one, the fastest.
    pub heuristic: Option<HeuristicName>,
    /// A good solution at once, whatever else is named.
    pub quick: bool,
}

impl From<Method> for Request {
    fn from(method: Method) -> Self {
        Self { algorithm: Some(method.algorithm), heuristic: method.heuristic, quick: false }
    }
}

/// Is shown each board that is expanded, with its g(n) and h(n).
pub type Tracer<'a> = &'a mut dyn FnMut(&Board, Cost, Cost);

/// Solves any number of boards, also from several threads at once. They share its tables, and threads
/// that have no board of their own help with a hard one.
#[derive(Debug)]
pub struct Solver {
    config: Config,
    /// How many boards are solved at a time.
    side_by_side: usize,
    team: Team,
    cache: Cache,
    blocks: Blocks,
    /// Read while a search has its share of the memory, and written while one has all of it.
    memory: RwLock<()>,
    /// The sizes for which [`Event::NoTables`] has been told.
    without_tables: Mutex<Vec<AnyShape>>,
}

impl Solver {
    /// A solver for one board at a time.
    pub fn new(config: Config) -> Self {
        Self {
            side_by_side: 1,
            team: Team::new(config.threads),
            cache: Cache::new(config.clone()),
            blocks: Blocks::default(),
            memory: RwLock::new(()),
            without_tables: Mutex::default(),
            config,
        }
    }

    /// Says that so many threads will call [`solve`](Self::solve) at a time, and share the memory.
    #[must_use]
    pub const fn side_by_side(mut self, boards: usize) -> Self {
        self.side_by_side = boards;
        self
    }

    /// Solves `task`; an unsolvable one is an answer too. It fails with [`Error::NoTables`] if pattern
    /// databases are asked for, and the cache has none and cannot build standard ones.
    pub fn solve(&self, task: &Task, request: Request) -> Result<Answer, Error> {
        self.attempt(task, request, None)
    }

    /// As [`solve`](Self::solve), a node at a time and on this thread, and shows `tracer` each.
    pub fn trace(&self, task: &Task, request: Request, tracer: Tracer) -> Result<Answer, Error> {
        self.attempt(task, request, Some(tracer))
    }

    fn attempt(&self, task: &Task, request: Request, tracer: Option<Tracer>) -> Result<Answer, Error> {
        if task.board.shape() != task.goal.shape() {
            return Err(Error::SizesDiffer);
        }
        if !task.board.can_reach(&task.goal) {
            return Ok(Answer::UNSOLVABLE);
        }
        let _busy = self.team.join();
        Attempt { solver: self, task, request, tracer, answer: Answer::UNBEGUN }.solve()
    }

    fn tell_of_missing_tables(&self, goal: &Board) {
        let mut told = self.without_tables.lock().unwrap_or_else(PoisonError::into_inner);
        if !told.contains(&goal.shape()) {
            told.push(goal.shape());
            (self.config.on_event)(Event::NoTables(goal));
        }
    }
}
