//! Sliding puzzles: boards, goals and answers.

mod goal;
mod reader;
mod report;

pub use goal::{Goal, Size};
pub use reader::{Entry, Fault, Reader, Source, entries, one_board, one_row};
pub use report::letters;
