//! The strong player for five in a row on large boards.

#[cfg(feature = "alloc")]
mod adam;
mod algebra;
mod board;
mod defence;
mod file;
mod fours;
mod levels;
mod lines;
#[cfg(feature = "alloc")]
mod model;
mod network;
mod pattern;
mod player;
mod policy;
#[cfg(feature = "alloc")]
mod self_play;
mod threats;
#[cfg(feature = "alloc")]
mod training;

pub use board::PatternBoard;
pub use file::NetworkError;
#[cfg(feature = "alloc")]
pub use model::Loss;
pub use network::Network;
pub(super) use player::{BYTES, decide, solve};
#[cfg(feature = "alloc")]
pub use self_play::SelfPlay;
#[cfg(feature = "alloc")]
pub use training::Trainer;
