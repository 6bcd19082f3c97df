//! Additive pattern databases that know the blank's region, at one bit an entry.
//!
//! The tiles are split into up to four *patterns*. A pattern sees its own tiles, and which of the
//! regions that they cut the board into holds the blank. Its table gives the fewest moves of those
//! tiles that bring them home, so the patterns' distances add up to a lower bound.
//!
//! A pattern's state is a *layout* (the cells taken, and the blank's region) and an *order* (which
//! tile is on the first of those cells, which on the second, and so on). Each move of a pattern's
//! tile changes its distance by exactly one, so bit 1 of the distance tells up from down, and that
//! bit is all that is stored (Clausecker and Reinefeld, "Zero-aware pattern databases with 1-bit
//! compression for sliding tile puzzles", 2019).

mod build;
mod graph;
mod image;
mod layouts;
mod orders;
mod partition;
mod patterns;
mod repeats;
mod rows;
mod symmetry;

pub use build::{Piece, TableBuild};
pub use image::TablePlan;
pub use partition::TableSize;
pub use patterns::Patterns;
#[cfg(feature = "std")]
pub(crate) use patterns::{fifteen, layout_index::LayoutIndex};

const MAX_PATTERNS: usize = 4;
const MAX_PATTERN_TILES: usize = 8;
const MAX_CELLS: usize = 25;
