//! With `text`: boards, tables and results as people and scripts write them.
//!
//! A reader takes text that [`decode`] has made of a file's bytes. Its error names the place, the cause
//! and the mend. The JSON keys are those of the `thimble` command, and stay; text for people may change.

pub mod cachex;
mod cells;
mod decode;
pub mod games;
pub mod graph;
pub mod grid;
pub(super) mod json;
mod levels;
pub mod numbers;
pub mod peaks;
pub mod plan;
pub mod puzzle;
pub(super) mod scan;
mod status;
pub mod widgets;

pub use cells::Reading;
pub use decode::{decode, is_wide, quoted, tidy};
pub use status::Status;
