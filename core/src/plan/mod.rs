//! Planning for STRIPS problems with action costs, with no allocator.
//!
//! Describe the problem as a [`Task`], or implement [`Strips`] to generate it. Then there are two planners:
//!
//! - [`Forward`] searches from the first state, guided by a [`Heuristic`]. It is the faster by far.
//! - [`Planner`] is GRAPHPLAN. It grows the planning graph a level at a time and searches it backwards from
//!   the goals. The actions of one level of a plan may be done in any order.
//!
//! ```
//! use core::mem::MaybeUninit;
//! use thimble_core::plan::{Action, Aim, Forward, Heuristic, Method, Planner, Storage, Task};
//! use thimble_core::{Budget, Ending};
//!
//! // A negative precondition is a fluent of its own.
//! const HAVE: u32 = 0;
//! const HAVE_NOT: u32 = 1;
//! const EATEN: u32 = 2;
//! let eat = 0;
//! let bake = 1;
//! let actions = [
//!     Action::new(&[HAVE], &[EATEN, HAVE_NOT], &[HAVE], 1), // needs, adds, deletes, cost
//!     Action::new(&[HAVE_NOT], &[HAVE], &[HAVE_NOT], 5),
//! ];
//! let cake = Task::new(3, &[HAVE], &[HAVE, EATEN], &actions);
//!
//! let mut block = [MaybeUninit::uninit(); 2048];
//! let mut search = Forward::new(&cake, Method::AStar(Heuristic::LmCut), &mut block)?;
//! let outcome = search.run(&mut Budget::unlimited());
//! assert_eq!((outcome.ending, outcome.cost), (Ending::Solved, Some(6)));
//!
//! let mut plan = heapless::Vec::<u32, 8>::new();
//! search.plan_into(&mut plan)?;
//! assert_eq!(plan, [eat, bake]);
//!
//! // The same by GRAPHPLAN.
//! let words = heapless::Vec::<u64, 128>::new;
//! let mut planner = Planner::new(&cake, Storage::new(words(), words(), heapless::Vec::<u32, 16>::new()))?;
//! let outcome = planner.run(Aim::Cheapest, &mut Budget::unlimited());
//! assert_eq!((outcome.ending, outcome.cost), (Ending::Solved, Some(6)));
//!
//! let mut plan = Vec::new();
//! planner.plan(|step, action| plan.push((step, action)));
//! assert_eq!(plan, [(0, eat), (1, bake)]);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

pub(crate) mod adl;
pub(crate) mod bits;
#[cfg(feature = "std")]
pub(crate) mod complements;
mod covers;
mod forward;
mod graph;
mod layout;
mod levels;
mod memo;
mod mutexes;
mod outcome;
mod planner;
mod storage;
mod strips;

pub use forward::{Forward, Heuristic, Method};
pub use mutexes::{Member, Mutex};
pub use outcome::{Aim, Level, Outcome};
pub use planner::Planner;
pub use storage::Storage;
pub use strips::{Action, Cost, Error, Fluent, Role, Strips, Task};

/// Whether the graph of `problem` can reach `level` within `max_bytes`.
#[cfg(feature = "alloc")]
pub(crate) fn fits(problem: &dyn Strips, level: u32, max_bytes: usize) -> bool {
    layout::Layout::new(problem.fluents(), problem.actions())
        .is_ok_and(|layout| layout.bytes_up_to(level) <= max_bytes as u64)
}
