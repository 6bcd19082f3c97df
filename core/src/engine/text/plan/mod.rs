//! PDDL: its files, plans as text and JSON, and the planning graph.

mod files;
mod levels;
mod report;
mod steps;

pub use files::{MAX_FILE_BYTES, read};
pub(crate) use report::number;
pub(crate) use steps::{steps, without_comments};

pub use super::levels::Levels;
