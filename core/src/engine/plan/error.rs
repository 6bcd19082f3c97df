//! Why a problem was not searched to an answer.

use alloc::string::String;
use core::fmt;

use super::Algorithm;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The request is `quick`, and names this other algorithm.
    NotQuick(Algorithm),
    /// The request has a heuristic, which this algorithm does not take.
    NoHeuristic(Algorithm),
    /// The problem is past a limit of size, which the text names.
    TooLarge(String),
    /// The problem has something that the algorithm cannot express, which the text names.
    Inexpressible(String),
    /// The plan that was found fails its check for this reason. That is a fault of Thimble's.
    WrongPlan(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotQuick(algorithm) => {
                write!(
                    f,
                    "a quick search is greedy, so it cannot be {}; choose one of them",
                    algorithm.name()
                )
            }
            Self::NoHeuristic(algorithm) => write!(f, "{} takes no heuristic", algorithm.name()),
            Self::TooLarge(reason) | Self::Inexpressible(reason) => f.write_str(reason),
            Self::WrongPlan(reason) => write!(f, "Thimble's own plan is wrong, which is a bug: {reason}"),
        }
    }
}

impl core::error::Error for Error {}
