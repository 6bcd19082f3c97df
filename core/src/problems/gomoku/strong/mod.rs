//! The strong player for five in a row on large boards.
//!
//! A [`PatternBoard`] keeps the stones as `lines`, and each empty cell's `pattern`s. From those come the
//! `threats`, the `defence` against them, wins by `fours`, and by the `network` a score and a `policy`.
//! The `player` puts it under the general search, and `training` fits the network.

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
mod near;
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
