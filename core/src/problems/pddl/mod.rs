//! Planning problems in PDDL, the language of the planning competitions.
#![allow(dead_code)]

mod check;
mod model;
mod read;

pub use check::Flaw;
pub use model::Pddl;
pub use read::{Part, ReadError};
