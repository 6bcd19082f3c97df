//! Other people's programs as contestants.
//!
//! A [`Program`] is started anew for each game, and whatever it does wrong forfeits that game. It runs with
//! its user's rights: this is a referee, and no sandbox.

mod gomocup;
mod json_lines;
mod names;
mod notation;
mod process;
mod program;
mod streams;

pub use names::short_names;
pub use program::{Entrant, Program};
