//! The solver for many positions, on several threads.

use alloc::vec::Vec;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Agent, Session, Thinker};
use crate::engine::{Limits, Run};
use crate::game::{MoveName, Solution};

/// With `std`: a solver for each thread that asks, which keeps its table from position to position.
///
/// ```
/// use thimble_core::engine::game::{Solvers, open};
/// use thimble_core::{engine::Limits, game::Outcome};
///
/// let solvers = Solvers::default();
/// let mut nim = open("nim", &Default::default())?;
/// assert_eq!(solvers.solve(&*nim, Limits::default()).value.value, Some(Outcome::Loss));
/// nim.play("1")?;
/// assert_eq!(solvers.solve(&*nim, Limits::default()).value.value, Some(Outcome::Win));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Solvers {
    idle: Mutex<Vec<Thinker>>,
}

impl Solvers {
    /// Proves the game's value within `limits`, whose memory is that of one thread.
    pub fn solve(&self, session: &dyn Session, limits: Limits) -> Run<Solution<MoveName>> {
        let mut solver = self.idle().pop().unwrap_or_else(|| Thinker::new(Agent::BEST));
        let run = solver.solve(session, limits);
        self.idle().push(solver);
        run
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Thinker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
