//! What each legal move is worth.

#[cfg(feature = "native")]
mod native;
#[cfg(any(test, not(feature = "native")))]
pub mod portable;

use serde::Serialize;
use thimble_core::game::Score;

#[cfg(feature = "native")]
pub use self::native::analyse;
#[cfg(not(feature = "native"))]
pub use self::portable::analyse;

/// A move's worth to the side that makes it. With neither a value nor a score, time ran out before it.
#[derive(Default, Serialize)]
pub struct Worth {
    pub name: String,
    /// The result under best play, if it is proven.
    pub value: Option<&'static str>,
    /// Until the game is won or lost, with this move, if that is known.
    pub plies: Option<u32>,
    /// An estimate, for a move that is not proven.
    pub score: Option<Score>,
}
