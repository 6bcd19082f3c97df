//! With `text`: other people's programs as contestants, and Thimble as a [`Brain`] for other referees.
//!
//! A [`Program`] is started anew for each game. Whatever it does wrong is a
//! [`Forfeit`](crate::engine::game::Forfeit) of that game. It runs with its user's rights: this is a
//! referee, and no sandbox.

mod brain;
mod gomocup;
mod json_lines;
mod names;
mod notation;
mod process;
mod program;
mod streams;
mod wire;

pub use brain::{Brain, Response};
pub use names::{distinct_names, short_names};
pub use program::{Entrant, Program};
