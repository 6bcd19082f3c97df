//! Gomoku: five or more in a row win, on 7x7 by default, and on any board up to 19x19.
//!
//! [`Gomoku`] is generic over its [`Shape`]. Besides the agents of [`game`](crate::game) it has the
//! [`reflex`] agent, evaluations as [`Weights`], [`Training`] to learn them, and a [`Prover`].

mod board;
mod counts;
mod hosting;
mod learn;
mod prover;
mod reflex;
mod shape;
mod tally;
mod tuned;
mod weights;

pub use crate::game::Opening;
pub use board::Gomoku;
pub use learn::Training;
pub use prover::{Memo, Prover};
pub use reflex::reflex;
pub use shape::{AnyShape, Fixed, MAX_SIDE, Rule, Shape, ShapeError, Standard};
pub use weights::{FEATURE_NAMES, FEATURES, Weights};
