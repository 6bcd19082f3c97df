//! Planning problems in PDDL, the language of the planning competitions.
#![allow(dead_code)]

mod check;
mod ground;
mod model;
mod read;

pub use check::Flaw;
#[doc(hidden)]
pub use ground::listing;
#[allow(unused_imports)]
pub(crate) use ground::{Ground, GroundError};
pub use model::Pddl;
pub use read::{Part, ReadError};
