//! Sliding puzzles of any size, each by the fastest search that suits it.
//!
//! Without an allocator, [`Search`] finds a shortest solution and [`Quick`] a good one, in the caller's
//! memory. With `std`, `solve` does what the `thimble` command does: it chooses the search, keeps
//! pattern databases in a cache folder, and shares a hard board among the threads.
//!
//! ```
//! use core::mem::MaybeUninit;
//! use thimble_core::engine::puzzle::{AnyHeuristic, Search, Task};
//! use thimble_core::problems::puzzle::{Board, Move};
//! use thimble_core::{Arena, Budget};
//!
//! let task = Task::new(Board::new(3, 3, &[1, 2, 3, 4, 0, 6, 7, 5, 8])?);
//! let mut memory = [MaybeUninit::uninit(); 2048];
//! let mut search = Search::begin(&task, AnyHeuristic::LinearConflict, Arena::new(&mut memory))?;
//! while search.run(&mut Budget::nodes(100)).is_paused() {}
//! assert_eq!(search.moves(), Some(&[Move::Down, Move::Right][..]));
//! # Ok::<(), thimble_core::problems::puzzle::Error>(())
//! ```

#[cfg(feature = "std")]
mod cache;
#[cfg(feature = "std")]
mod config;
mod dispatch;
mod heuristic;
mod quick;
mod search;
#[cfg(feature = "std")]
mod solver;
mod task;

#[cfg(feature = "std")]
pub use cache::{Cache, TableFile};
#[cfg(feature = "std")]
pub use config::{Config, Event};
pub use heuristic::{AnyHeuristic, HeuristicName};
pub use quick::Quick;
pub use search::Search;
#[cfg(feature = "std")]
pub use solver::{Algorithm, Answer, Method, NoBoard, Request, Solver, Tracer, solve};
pub use task::Task;
