//! The key `status` of every result.

use crate::Ending;

/// What has come of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// There is an answer, though perhaps not the best.
    Solved,
    /// It is proven that there is none.
    Unsolvable,
    /// It ended with no answer in hand.
    Stopped,
    /// Its input could not be read.
    Invalid,
}

impl Status {
    /// A stopped search that has a solution in hand counts as solved.
    #[doc(hidden)]
    pub const fn of(ending: Ending, has_solution: bool) -> Self {
        match ending {
            _ if has_solution => Self::Solved,
            Ending::NoSolution => Self::Unsolvable,
            _ => Self::Stopped,
        }
    }

    /// That of work which always has an answer, unless it is stopped.
    pub const fn solved_if(is_answered: bool) -> Self {
        if is_answered { Self::Solved } else { Self::Stopped }
    }
}
