//! Path search: the cheapest way from a start to a goal.
//!
//! With `alloc`, `astar`, `ucs` and `bfs` find it in one call, from closures:
//!
//! ```
//! use thimble_core::path;
//!
//! let (numbers, cost) = path::ucs(&1, |&n| [(n + 1, 1), (n * 2, 3)], |&n| n == 20)?;
//! assert_eq!((numbers.last(), cost), (Some(&20), 10));
//! # Ok::<(), path::NoPath>(())
//! ```
//!
//! A [`Finder`] does the same with a budget, in fixed storage, or for many queries. For named actions and
//! the other searches, implement [`Problem`] and pick one:
//!
//! | search | cheapest path? | keeps |
//! |---|---|---|
//! | [`general_search`]: uniform-cost, A* | yes | every state seen, in a [`Storage`] |
//! | [`general_search`]: weighted A*, greedy, breadth-first, depth-first | no | the same |
//! | [`IdaStar`] | yes | one path and its siblings |
//! | [`IdaStar`] of [`UnitSteps`]: iterative deepening | the fewest steps | the same |
//! | [`Beam`] | no | a few states of each depth, in a [`Storage`] |
//!
//! To choose at run time, or to compare them, name an [`Algorithm`].
//!
//! All of them pause when their [`Budget`](crate::Budget) runs out, and go on from there when run
//! again, to the same result as an unbroken run: run one for as long as [`Outcome::is_paused`]. A
//! node of the budget is one expansion. None recurses: stack use is a few states, whatever the depth.
//!
//! ```
//! use thimble_core::path::{Cost, Problem, QueueingFunction, Storage, general_search};
//! use thimble_core::Budget;
//!
//! /// From 1 to a target number, by adding one and by doubling.
//! struct Reach(u32);
//!
//! impl Problem for Reach {
//!     type State = u32;
//!     type Action = char;
//!
//!     fn start(&self) -> u32 {
//!         1
//!     }
//!     fn is_goal(&self, number: &u32) -> bool {
//!         *number == self.0
//!     }
//!     fn successors(&self, number: &u32, mut visit: impl FnMut(char, u32, Cost)) {
//!         visit('+', number + 1, 1);
//!         visit('*', number * 2, 1);
//!     }
//! }
//!
//! let mut search = general_search(Reach(100), QueueingFunction::UniformCost).on(Storage::growable());
//! assert_eq!(search.run(&mut Budget::unlimited()).cost, Some(8));
//! assert_eq!(search.path().states(), [1, 2, 3, 6, 12, 24, 25, 50, 100]);
//! assert_eq!(search.path().actions()[1..], ['+', '*', '*', '*', '+', '*', '*']);
//! ```

mod algorithm;
mod allowance;
mod alternation;
mod beam;
mod best_first;
mod deepening;
mod finder;
mod frontier;
#[cfg(feature = "alloc")]
mod hash_index;
mod ida;
mod index;
mod node;
mod outcome;
#[cfg(feature = "alloc")]
mod paged_index;
mod problem;
mod storage;
mod tree;

pub use algorithm::{Algorithm, AnySearch};
pub(crate) use alternation::Alternation;
pub use beam::Beam;
pub use best_first::{BestFirst, GeneralSearch, QueueingFunction, general_search};
pub use finder::{Finder, Fixed, NoPath, Room, Route, Weight};
#[cfg(feature = "alloc")]
pub use finder::{Growable, astar, bfs, ucs};
pub use frontier::{Buckets, Frontier, Heap};
#[cfg(feature = "alloc")]
pub use hash_index::HashIndex;
pub use ida::{Frame, IdaStar, Link};
pub(crate) use index::NumberedIndex;
pub use index::{ArrayIndex, DenseIndex, Index, SliceIndex};
pub(crate) use node::append_reversed;
pub use node::{Node, Path};
pub use outcome::{Outcome, Visit};
pub use problem::{Cost, Problem, UnitSteps};
pub use storage::{FixedStorage, Storage};

mod sealed {
    /// Keeps the storage traits free to change.
    pub trait Sealed {}

    impl<T: Sealed> Sealed for &mut T {}
}
