//! Cachex: the course's JSON, and pictures of a board with its path.

mod draw;
mod read;
mod report;

pub use draw::svg;
pub use read::{Task, colour, read};
pub use report::Report;
