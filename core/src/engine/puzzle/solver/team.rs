//! Shares the iterations of one IDA* among the threads that have nothing else to do.
//!
//! Every thread searches the whole tree down to one depth. It goes on below a node there only if it is
//! the first to come to it. So a thread can join at any time.

use alloc::vec::Vec;
use core::mem::MaybeUninit;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::Duration;

use super::Answer;
use super::meter::{Meter, SLICE};
use crate::arena::block_on_heap;
use crate::engine::puzzle::{AnyHeuristic, Search, Task};
use crate::path::{Cost, Outcome};
use crate::problems::puzzle::Error;
use crate::{Arena, Budget, Ending};

/// The depth at which the first shared iteration is dealt out.
const FIRST_DEPTH: u16 = 12;
/// The depth grows while claims are this rare. Deeper shares are more even, but repeat more work.
const EXPANSIONS_PER_CLAIM: u64 = 2000;
const DEPTH_STEP: u16 = 3;
const POLL: Duration = Duration::from_millis(5);

/// What IDA* searches.
#[derive(Clone, Copy)]
pub struct Deepening<'a> {
    pub task: &'a Task,
    pub heuristic: AnyHeuristic<'a>,
}

impl Deepening<'_> {
    fn bytes(&self) -> usize {
        Search::bytes_for_speed(self.task.board.shape(), self.heuristic.name())
    }

    /// Pauses as the first iteration after so many `expansions` begins.
    fn search_alone(
        &self,
        block: &mut [MaybeUninit<u8>],
        expansions: u64,
        meter: &Meter,
        budget: &mut Budget,
    ) -> Result<Answer, Error> {
        let mut bound = 0;
        let mut is_time_to_share = |outcome: &Outcome| {
            let is_new_iteration = outcome.lower_bound > bound;
            bound = outcome.lower_bound;
            is_new_iteration && outcome.expanded > expansions
        };
        self.search(block, None, &mut |search| {
            meter.watch(budget, &mut |slice| search.run(slice), &mut is_time_to_share)
        })
    }

    /// Lets `run` search in `block`, to `bound` if there is one.
    fn search(
        &self,
        block: &mut [MaybeUninit<u8>],
        bound: Option<Cost>,
        run: &mut dyn FnMut(&mut Search) -> Outcome,
    ) -> Result<Answer, Error> {
        let mut search = Search::begin_to(self.task, self.heuristic, Arena::new(block), bound)?;
        let outcome = run(&mut search);
        Ok(Answer::of(&outcome, search.moves().map(Vec::from)))
    }
}

/// When the iterations begin to be shared.
#[derive(Clone, Copy)]
pub enum Sharing {
    Never,
    AfterExpansions(u64),
    /// At once, from this bound, below which there is no solution.
    FromBound(Cost),
}

/// Counts the threads that are searching.
#[derive(Debug)]
pub struct Team {
    threads: usize,
    busy: AtomicUsize,
}

/// Counts a thread as busy until it is dropped.
pub struct Busy<'a>(&'a Team);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.busy.fetch_sub(1, Relaxed);
    }
}

impl Team {
    pub const fn new(threads: usize) -> Self {
        Self { threads, busy: AtomicUsize::new(0) }
    }

    /// Counts the calling thread.
    pub fn join(&self) -> Busy<'_> {
        self.busy.fetch_add(1, Relaxed);
        Busy(self)
    }

    /// Counts one more thread, if there is room for it.
    fn add_helper(&self) -> Option<Busy<'_>> {
        let added =
            self.busy.fetch_update(Relaxed, Relaxed, |busy| (busy < self.threads).then_some(busy + 1));
        added.ok().map(|_| Busy(self))
    }

    /// Searches until a solution is found or `budget` ends.
    #[inline(never)]
    pub fn search(
        &self,
        deepening: Deepening,
        sharing: Sharing,
        meter: &Meter,
        budget: &mut Budget,
    ) -> Result<Answer, Error> {
        let mut block = block_on_heap(deepening.bytes());
        let mut answer = match sharing {
            Sharing::Never => deepening.search_alone(&mut block, u64::MAX, meter, budget)?,
            Sharing::AfterExpansions(nodes) => deepening.search_alone(&mut block, nodes, meter, budget)?,
            Sharing::FromBound(lower_bound) => Answer { lower_bound, ..Answer::UNBEGUN },
        };
        let mut depth = FIRST_DEPTH;
        while answer.ending == Ending::OutOfBudget && budget.remaining() > 0 {
            let iteration = Iteration {
                deepening,
                bytes: block.len(),
                bound: answer.lower_bound,
                depth,
                claims: AtomicU64::new(0),
                is_over: AtomicBool::new(false),
                generated: AtomicU64::new(answer.generated),
            };
            let found = self.share(&iteration, &mut block, meter, budget)?;
            if iteration.claims.into_inner() * EXPANSIONS_PER_CLAIM < found.expanded {
                depth += DEPTH_STEP;
            }
            answer = answer.followed_by(found);
            // No solution within this bound only means that the next one is due.
            if answer.ending == Ending::NoSolution {
                answer.ending = Ending::OutOfBudget;
            }
        }
        Ok(answer)
    }

    fn share(
        &self,
        iteration: &Iteration,
        block: &mut [MaybeUninit<u8>],
        meter: &Meter,
        budget: &mut Budget,
    ) -> Result<Answer, Error> {
        let helpers = AtomicUsize::new(0);
        let parts = Mutex::new(Vec::new());
        let tell_progress = || meter.tell(iteration.bound, iteration.generated.load(Relaxed));
        let own_part = thread::scope(|scope| {
            let mut between_slices = || {
                tell_progress();
                while let Some(busy) = self.add_helper() {
                    let awaited = Awaited::among(&helpers);
                    let help = || {
                        let _at_work = (busy, awaited);
                        let part = iteration.help();
                        parts.lock().unwrap_or_else(PoisonError::into_inner).push(part);
                    };
                    if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                        break;
                    }
                }
            };
            let own_part = iteration.take_part(block, budget, &mut between_slices);
            while helpers.load(Relaxed) > 0 {
                thread::park_timeout(POLL);
                if budget.has_ended() {
                    iteration.is_over.store(true, Relaxed);
                }
                tell_progress();
            }
            own_part
        })?;
        let parts = parts.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(parts.into_iter().flatten().fold(own_part, joined))
    }
}

/// Counts a helper until it is dropped, and then wakes the thread that made it.
struct Awaited<'a> {
    helpers: &'a AtomicUsize,
    leader: Thread,
}

impl<'a> Awaited<'a> {
    fn among(helpers: &'a AtomicUsize) -> Self {
        helpers.fetch_add(1, Relaxed);
        Self { helpers, leader: thread::current() }
    }
}

impl Drop for Awaited<'_> {
    fn drop(&mut self) {
        self.helpers.fetch_sub(1, Relaxed);
        self.leader.unpark();
    }
}

struct Iteration<'a> {
    deepening: Deepening<'a>,
    /// Each thread's memory. With as much, they all meet the nodes in the same order.
    bytes: usize,
    bound: Cost,
    depth: u16,
    /// The nodes at `depth` that are taken.
    claims: AtomicU64,
    is_over: AtomicBool,
    /// In the whole search, for the progress line.
    generated: AtomicU64,
}

impl Iteration<'_> {
    /// `None` if there is no memory for this thread.
    fn help(&self) -> Option<Answer> {
        let mut block = block_on_heap(self.bytes);
        if block.len() < self.bytes {
            return None;
        }
        self.take_part(&mut block, &mut Budget::unlimited(), &mut || {}).ok()
    }

    fn take_part(
        &self,
        block: &mut [MaybeUninit<u8>],
        budget: &mut Budget,
        between_slices: &mut dyn FnMut(),
    ) -> Result<Answer, Error> {
        let mut nodes_met = 0;
        let mut claim = || {
            nodes_met += 1;
            self.claims.fetch_max(nodes_met, Relaxed) < nodes_met
        };
        let mut counted = 0;
        self.deepening.search(block, Some(self.bound), &mut |search| {
            loop {
                between_slices();
                let outcome = budget.lend(SLICE, |slice| search.run_claiming(slice, self.depth, &mut claim));
                self.generated.fetch_add(outcome.generated - counted, Relaxed);
                counted = outcome.generated;
                if !outcome.is_paused() || budget.remaining() == 0 || self.is_over.load(Relaxed) {
                    // A thread that has only finished its share leaves the others to theirs.
                    self.is_over.fetch_or(outcome.ending != Ending::NoSolution, Relaxed);
                    return outcome;
                }
            }
        })
    }
}

/// Two parts of one iteration. It has ended without a solution only if both have.
fn joined(one: Answer, other: Answer) -> Answer {
    let lower_bound = one.lower_bound.min(other.lower_bound);
    let one_decides = one.ending == Ending::Solved || other.ending == Ending::NoSolution;
    let both = if one_decides { other.followed_by(one) } else { one.followed_by(other) };
    Answer { lower_bound, ..both }
}
