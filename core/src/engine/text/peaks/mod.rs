//! Peaks: grids of heights, and an agent's walk over one.

mod read;
mod walk;

pub use read::{Heights, read};
pub use walk::Walk;
