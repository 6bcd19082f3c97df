//! With `std`: any search of a square grid by name, and the fastest for a batch of queries.
//!
//! ```
//! use thimble_core::engine::Limits;
//! use thimble_core::engine::grid::{Ground, Solver, Strategy};
//! use thimble_core::problems::grid::{BitMap, Cell, Error, Ways};
//!
//! let ground = Ground::of_bits(BitMap::from_fn(5, 5, |cell| cell.x() != 2 || cell.y() == 4)?);
//! let mut solver = Solver::new(&ground, Ways::Four, Strategy::Fastest, Limits::default());
//! let answer = solver.solve(Cell::new(0, 0), &[Cell::new(4, 0)])?;
//! assert_eq!(answer.route.map(|route| route.cost), Some(12.0));
//! # Ok::<(), Error>(())
//! ```

mod answer;
mod costs;
mod ground;
mod heavy;
mod preparation;
mod solver;
mod textbook;

pub use answer::Answer;
#[doc(hidden)]
pub use costs::Costs;
pub use ground::Ground;
pub use solver::{Solver, Strategy};
