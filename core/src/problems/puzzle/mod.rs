//! Sliding puzzles from 2x2 to 10x10, with any goal.
//!
//! A [`Puzzle`] is a [`Problem`](crate::path::Problem) made of a [`Shape`], two [`Board`]s and a
//! [`Heuristic`]. Every built-in heuristic is admissible and consistent, ignores the blank, and is
//! updated move by move. [`Custom`] makes a heuristic of your own.
//!
//! ```
//! use thimble_core::Budget;
//! use thimble_core::path::{QueueingFunction, Storage, general_search};
//! use thimble_core::problems::puzzle::{Board, Fixed, LinearConflict, Puzzle};
//!
//! let board = "8 6 7/2 5 4/3 0 1".parse()?;
//! let puzzle = Puzzle::new(Fixed::<3, 3>::new(), &board, &Board::blank_last(3, 3)?, LinearConflict)?;
//! let mut search = general_search(puzzle, QueueingFunction::AStar).on(Storage::growable());
//! assert_eq!(search.run(&mut Budget::unlimited()).cost, Some(31));
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod any_count;
mod board;
mod custom;
mod error;
mod heuristics;
mod moves;
mod problem;
mod scramble;
mod shape;
mod stages;
mod tables;
mod text;
mod tiles;

pub(crate) use any_count::AnyCount;
pub use board::Board;
pub use custom::{Custom, TileMove};
pub use error::Error;
pub use heuristics::{Heuristic, LinearConflict, Manhattan, Misplaced};
pub use moves::Move;
pub use problem::{Position, Puzzle};
pub use shape::{AnyShape, Fixed, Shape};
pub use stages::{Stage, StagePosition, Stages};
#[cfg(feature = "std")]
pub(crate) use tables::{LayoutIndex, fifteen};
pub use tables::{Patterns, Piece, TableBuild, TablePlan, TableSize};

mod sealed {
    /// Keeps shapes and heuristics free to change.
    pub trait Sealed {}
}
