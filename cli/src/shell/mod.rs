//! What every command shares: options, limits, exit codes, input and output.

#[macro_use]
pub mod output;

pub mod advice;
pub mod atomic;
pub mod batch;
mod context;
mod editor;
mod exit;
mod failure;
pub mod files;
pub mod interrupt;
#[cfg(unix)]
pub mod keeper;
pub mod memory;
mod options;
pub mod parse;
pub mod progress;
pub mod prompt;
pub mod reading;
pub mod stream;
pub mod table;

pub use context::Context;
pub use exit::{Exit, finish};
pub use failure::{Failure, Result};
pub use options::Options;
