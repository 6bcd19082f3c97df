//! What a graph cannot hold.

use core::fmt;

/// Why a cost, a node or an edge is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text is no decimal number.
    NotANumber,
    /// A cost is below 0.
    Negative,
    /// Some cost, written to the finest decimal of any, has more than 30 digits.
    TooManyDigits,
    /// There are more than [`MAX_EDGES`](super::MAX_EDGES) edges or nodes, or 4 GiB of names.
    TooLarge,
    /// The node is one of another graph.
    UnknownNode,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANumber => f.write_str("a cost must be a number"),
            Self::Negative => f.write_str("a cost cannot be negative"),
            Self::TooManyDigits => {
                f.write_str("the costs may span 30 digits, from the largest to the finest decimal")
            }
            Self::TooLarge => write!(
                f,
                "a graph may have {} million edges, and as many nodes",
                super::MAX_EDGES / 1_000_000
            ),
            Self::UnknownNode => f.write_str("the node is not in this graph"),
        }
    }
}

impl core::error::Error for Error {}
