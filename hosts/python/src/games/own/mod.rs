//! A game that is written in Python.
//!
//! The engine's searches copy a position at every move, and come back to it many times. Copying a Python
//! object is slow, and so is asking it anything. So there are three layers:
//!
//! - [`Rules`] calls the user's methods, and checks what they return.
//! - `Graph` remembers every answer, and moves a `Cursor`, the user's object, only where one is missing.
//! - [`Position`] is a path in that graph. It is what the engine searches.

mod cursor;
mod graph;
mod hints;
mod labels;
mod node;
mod position;
mod rules;

use pyo3::PyErr;
use thimble_core::engine::text::numbers::count;

pub use position::Position;
pub use rules::Rules;

/// The error for a game that is not over after so many `plies`.
pub fn endless(plies: u32) -> PyErr {
    crate::convert::invalid(format!(
        "the game can go on for more than {} plies; check that a move changes the position, and have \
         outcome() call a game that long a draw",
        count(plies.into())
    ))
}
