//! How a command ends, and the exit code for each way.

use std::process::ExitCode;

use thimble_core::engine::text::Status;

use super::failure::{Failure, Result};
use super::{interrupt, output};

/// The end of a command that has said all it has to. A batch ends with the greatest of its parts'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// "There is no solution" is an answer too.
    Answered,
    /// A limit struck, or a local search gave up, with no answer in hand.
    Stopped,
    /// The usage or part of a batch was bad, and that has been reported.
    BadInput,
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Stopped => Self::Stopped,
            Status::Invalid => Self::BadInput,
            _ => Self::Answered,
        }
    }
}

pub fn finish(result: Result<Exit>) -> ExitCode {
    if let Err(Failure::Input(message) | Failure::Environment(message)) = &result {
        note!("error: {}", output::printable_lines(message));
    }
    ExitCode::from(match result {
        _ if interrupt::requested() => interrupt::EXIT_CODE,
        Err(Failure::Interrupted) => interrupt::EXIT_CODE,
        Ok(Exit::Answered) | Err(Failure::ClosedPipe) => 0,
        Err(Failure::Environment(_)) => 1,
        Ok(Exit::BadInput) | Err(Failure::Input(_)) => 2,
        Ok(Exit::Stopped) => 3,
    })
}
