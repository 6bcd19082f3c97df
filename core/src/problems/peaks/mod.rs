//! Peak finding: an agent that sees only the squares around it looks for a grid's highest value.
//!
//! ```
//! use thimble_core::problems::peaks::{Grid, Strategy};
//! use thimble_core::{Budget, Random};
//!
//! let slope = Grid::new(&[1, 2, 3, 2, 3, 4], 3)?;
//! let trial = Strategy::Hill.run(slope, Random::new(1), &mut Budget::unlimited(), |_| {});
//! assert!(trial.reached_peak && trial.ended_on_peak);
//! # Ok::<(), thimble_core::problems::peaks::Error>(())
//! ```

mod agent;
mod grid;
mod strategy;

pub use agent::Agent;
#[cfg(feature = "std")]
pub(crate) use grid::randomize;
pub use grid::{Error, Grid, Square};
pub use strategy::{Stand, Strategy, Trial};
