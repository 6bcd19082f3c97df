//! Each game's `study`.

pub mod gomoku;
pub mod nim;
pub mod spin;
