//! Path problems and games whose states are bytes, of a size that is known only at run time.
//!
//! The searches copy states by value, which needs a size when they are compiled. Here they get a small
//! stand-in, and the bytes lie in an [`Arena`](crate::Arena). This serves the C interface, and may change.
#![allow(missing_debug_implementations, reason = "opaque states have nothing to show")]

mod best_first;
mod game;
mod ida;
mod path;
mod positions;
mod states;

pub use best_first::BestFirstSearch;
pub use game::{Position, Rules, decimal};
pub use ida::IdaSearch;
pub use path::{Failure, PathLayout, PathProblem, PathSearch, Successors};
pub use positions::{GameLayout, Move, MoveList, Trouble};
pub use states::{equal, hash, key};
