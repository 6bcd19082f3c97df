//! The problems that stand on the searches. No search names one of them.

pub mod cachex;
pub mod connect4;
pub mod gomoku;
#[cfg(feature = "alloc")]
pub mod graph;
pub mod grid;
pub mod nim;
#[cfg(feature = "alloc")]
pub mod pddl;
pub mod peaks;
pub mod puzzle;
pub mod queens;
pub mod spin;
pub mod widgets;
