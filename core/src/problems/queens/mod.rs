//! N-queens: one queen a row, and no two in a column or on a diagonal.
//!
//! [`MinConflicts`] is the search for large N. [`Board`] and [`Permutation`] are candidates for the
//! searches of [`local`](crate::local), and [`Tuning`] holds settings under which those do well.
//! [`conflicts`] checks any answer, and shares no code with them.
//!
//! ```
//! use thimble_core::local::{HillClimbing, Search};
//! use thimble_core::problems::queens::{Board, MinConflicts, board_cells, conflicts};
//! use thimble_core::{Budget, Ending, Random};
//!
//! let mut words = [0; MinConflicts::words(100)];
//! let mut search = MinConflicts::new(100, &mut words, Random::new(1))?;
//! assert_eq!(search.run(&mut Budget::unlimited()).ending, Ending::Solved);
//! assert_eq!(conflicts(search.best(), &mut [0; 8])?, 0);
//!
//! let board = Board::new(8, [0; board_cells(8)])?;
//! let method = HillClimbing::new().sideways(100).restarts(10);
//! let mut search = Search::from_random(method, board, Random::new(1));
//! search.run(&mut Budget::unlimited());
//! assert_eq!(conflicts(search.best().columns(), &mut [0; 8])?, 0);
//! # Ok::<(), thimble_core::problems::queens::Error>(())
//! ```

mod board;
mod check;
mod lines;
mod min_conflicts;
mod permutation;
mod placing;
mod tally;
mod tuning;

use crate::Random;

pub use board::{Board, Move, Splice};
pub use check::conflicts;
pub use min_conflicts::MinConflicts;
pub use permutation::{Permutation, Swap};
pub use tally::board_cells;
pub use tuning::Tuning;

/// The most queens for [`MinConflicts`].
pub const MAX_QUEENS: u32 = 10_000_000;

/// The most queens on a [`Board`] or in a [`Permutation`].
pub const MAX_BOARD_QUEENS: u32 = 10_000;

/// Whether `n` queens can be placed. Local search cannot prove that they cannot, so ask first.
pub const fn has_solution(n: u32) -> bool {
    !matches!(n, 2 | 3)
}

/// Why queens cannot be set up or checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// N is 0.
    NoQueens,
    /// N is past [`MAX_QUEENS`] or [`MAX_BOARD_QUEENS`].
    TooManyQueens,
    /// The storage is too short for N.
    ShortStorage,
    /// A queen's column is N or more.
    OffBoard,
}

impl core::fmt::Display for Error {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Self::NoQueens => "there must be at least one queen",
            Self::TooManyQueens => "there are too many queens for this search",
            Self::ShortStorage => "the storage is too short for this many queens",
            Self::OffBoard => "a queen stands off the board",
        })
    }
}

impl core::error::Error for Error {}

/// A random number below `n`, other than `except`.
#[inline]
fn below_except(n: u32, except: u32, random: &mut Random) -> u32 {
    let number = random.below(n - 1);
    number + u32::from(number >= except)
}

const fn check_size(n: u32, most: u32) -> Result<(), Error> {
    match n {
        0 => Err(Error::NoQueens),
        _ if n > most => Err(Error::TooManyQueens),
        _ => Ok(()),
    }
}
