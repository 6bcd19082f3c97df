//! Sliding puzzles: boards, goals, answers and traces.

mod goal;
mod reader;
mod report;
mod trace;

pub use goal::{Goal, Size, other_goals};
pub use reader::{Entry, Fault, Reader, Source, entries, one_board, one_row};
pub use report::{letters, rows, steps};
pub use trace::{AbridgedTrace, trace_of_node};
