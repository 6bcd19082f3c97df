//! Gomoku: five or more in a row win, on 7x7 by default, and on any board up to 20x20.
//!
//! [`Gomoku`] is generic over its [`Shape`]: [`Standard`] is the tuned 7x7, and [`Variant`] any board
//! under either [`Rule`]. Besides the agents of [`game`](crate::game) it has the
//! [`reflex`] agent, evaluations as [`Weights`], [`Training`] to learn them, and a [`Prover`] for small
//! boards. For five in a row on a large board, search a [`PatternBoard`].

mod board;
mod counts;
mod hosting;
mod learn;
mod prover;
mod reflex;
mod rule;
mod shape;
mod strong;
mod tally;
mod tuned;
mod variant;
mod weights;

pub use crate::game::Opening;
pub use board::Gomoku;
pub use learn::Training;
pub use prover::{Memo, Prover};
pub use reflex::reflex;
pub use rule::Rule;
pub use shape::{AnyShape, Fixed, MAX_SIDE, Shape, ShapeError, Standard};
#[cfg(feature = "alloc")]
pub use strong::{Loss, SelfPlay, Trainer};
pub use strong::{Network, NetworkError, PatternBoard};
pub use variant::Variant;
pub use weights::{FEATURE_NAMES, FEATURES, Weights};
