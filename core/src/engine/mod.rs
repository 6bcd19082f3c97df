//! Ready-made solvers: what the `thimble` command, C and the web page all run.
//!
//! The floors below leave the choice of types, storage and searches to their caller. Here those
//! choices are made, and hidden.
//!
//! | module | has | needs |
//! |---|---|---|
//! | [`game`] | a game in progress, and every agent by name | no allocator |
//! | [`puzzle`] | the fastest optimal search for each size of board, and a quick one | no allocator |
//! | | a solver that also shares threads and keeps its tables | `std` |
//! | `grid` | every search of square grids, and the fastest for a batch | `std` |
//! | `plan` | optimal and quick plans for PDDL problems | `std` |
//! | `queens`, `peaks` | each local search, tuned | `std` |
//! | `text` | boards, tables and results as people and scripts write them | `text` |
//! | `check` | a verdict on somebody else's answer | `text` |
//! | `gomocup` | a player that speaks the Gomocup protocol | `text` |

#[cfg(feature = "std")]
pub mod batch;
#[cfg(feature = "text")]
pub mod check;
pub mod game;
#[cfg(feature = "text")]
pub mod gomocup;
#[cfg(feature = "std")]
pub mod grid;
#[cfg(feature = "std")]
mod limits;
#[cfg(feature = "std")]
pub mod memory;
#[doc(hidden)]
pub mod opaque;
#[cfg(feature = "std")]
pub mod peaks;
#[cfg(feature = "std")]
pub mod plan;
pub mod puzzle;
#[cfg(feature = "std")]
pub mod queens;

#[cfg(feature = "std")]
#[doc(hidden)]
pub mod space;
#[cfg(feature = "text")]
pub mod text;

#[cfg(feature = "std")]
pub use limits::{Limit, Limits, Run};
