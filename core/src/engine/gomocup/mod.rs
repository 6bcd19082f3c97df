//! With `text`: the Gomocup protocol, <https://plastovicka.github.io/protocl2en.htm>, without input or output.
//!
//! A [`Brain`] is the engine's side of it. The manager's side can use the same readers of a line.

mod board;
mod brain;
mod terms;
mod wire;

pub use brain::{Brain, Response};
pub use wire::{cell, split_command};
