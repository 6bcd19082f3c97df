//! The traits, and the few types, that most programs need. No two of its names clash.
//!
//! ```
//! use thimble_core::prelude::*;
//!
//! /// From 0 to 10, by steps of 1 and 3.
//! struct Count;
//!
//! impl Problem for Count {
//!     type State = u8;
//!     type Action = u8;
//!
//!     fn start(&self) -> u8 {
//!         0
//!     }
//!     fn is_goal(&self, number: &u8) -> bool {
//!         *number == 10
//!     }
//!     fn successors(&self, number: &u8, mut visit: impl FnMut(u8, u8, u32)) {
//!         visit(1, number + 1, 1);
//!         visit(3, number + 3, 1);
//!     }
//! }
//!
//! let mut search = general_search(Count, QueueingFunction::UniformCost).on(path::Storage::growable());
//! let outcome = search.run(&mut Budget::unlimited());
//! assert_eq!((outcome.ending, outcome.cost), (Ending::Solved, Some(4)));
//! ```
//!
//! The four families of searches each have an `Outcome` and other names in common, so it brings in
//! their modules: write `path::Storage` and `game::Outcome`.

pub use crate::game::{Evaluator, Game, Playable};
pub use crate::local::{Candidate, Crossover, Keyed, Neighbours};
pub use crate::path::{IdaStar, Problem, QueueingFunction, general_search};
pub use crate::plan::Strips;
pub use crate::store::Store;
pub use crate::{Budget, Ending, Random, game, local, path, plan};
