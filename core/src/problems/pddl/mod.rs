//! Planning problems in PDDL, the language of the planning competitions.

mod check;
mod ground;
mod model;
mod read;

pub use check::Flaw;
#[doc(hidden)]
pub use ground::listing;
#[cfg(feature = "std")]
pub(crate) use ground::{Ground, GroundError};
pub use model::Pddl;
pub use read::{Part, ReadError};
