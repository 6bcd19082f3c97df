//! Classical AI search in one small `no_std` crate.
//!
//! | to find | implement | and see |
//! |---|---|---|
//! | a cheapest path | [`path::Problem`], or just closures | [`path`]: A*, IDA*, beam search |
//! | a move in a game for two | [`game::Game`] | [`game`]: minimax, alpha-beta, Monte-Carlo tree search |
//! | a good candidate among very many | [`local::Candidate`] | [`local`]: hill climbing, annealing, a genetic algorithm |
//! | a plan of actions | [`plan::Strips`] | [`plan`]: forward search, GRAPHPLAN |
//!
//! [`problems`] has those that are ready to use, and the [`engine`] solves and plays them in one call.
//! The four modules each have an `Outcome` and other
//! names in common, so import what you need by name and not with `*`. The [`prelude`] is made for `*`.
//!
//! Every search keeps the same contract:
//!
//! - It runs on storage that the caller supplies (see [`store`]). The `alloc` feature, on by
//!   default, adds growable storage behind the same traits.
//! - It takes a [`Budget`], and says with an [`Ending`] why it returned.
//! - It does not panic: full storage and bad input are values.
//! - It gives the same result for the same [`Random`] seed on every target.
//!
//! The feature `std` adds time limits, threads and the cache of pattern databases, and `text` the
//! readers and reports of the command line.
//!
//! What is documented here keeps working in every later release. Node counts, the choice among
//! equally good answers, and hidden items may change.
#![no_std]
#![warn(missing_debug_implementations)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod arena;
mod budget;
#[cfg(feature = "alloc")]
mod names;
mod parse;
mod processor;
mod quoted;
mod random;
mod slots;
#[cfg(feature = "alloc")]
mod sort;
#[cfg(feature = "alloc")]
mod spelling;
pub mod store;
#[cfg(feature = "alloc")]
mod tidy;
mod turns;

pub mod bitboard;
pub mod zobrist;

pub mod game;
pub mod local;
pub mod path;
pub mod plan;

pub mod prelude;
pub mod problems;

pub mod engine;

pub use arena::Arena;
#[cfg(feature = "std")]
pub use budget::SharedBudget;
pub use budget::{Budget, Ending};
pub use parse::ParseError;
pub use random::Random;
