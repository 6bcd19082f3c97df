//! What can be wrong with a board, a puzzle or its tables.

use core::fmt;

/// Why a board, a puzzle or a pattern database was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side is shorter than 2 or longer than 10.
    Size,
    /// There are not width × height tiles.
    TileCount,
    /// A tile's number is width × height or more.
    TileTooLarge {
        /// Where it stands, counted along the rows from 0.
        cell: u8,
    },
    /// A tile stands on the board twice.
    Duplicate {
        /// Where it stands the second time.
        cell: u8,
    },
    /// The board, the goal and the shape are not all of one size.
    SizesDiffer,
    /// Parity rules out any way from the board to the goal.
    Unsolvable,
    /// The move would take the blank off the board.
    IllegalMove,
    /// There are no tables of that size for this board.
    NoTables,
    /// The tables are for another size of board, or another place of the goal's blank.
    OtherTables,
    /// The bytes are not whole tables in a format that this version reads.
    DamagedTables,
    /// The image or the scratch is shorter than the plan asks for.
    ShortStorage,
    /// The text of a board has a character that is no tile, blank or separator.
    UnknownSymbol,
    /// The text of a board has rows of different lengths.
    UnevenRows,
    /// The text of a board has no rows, and its tiles do not fill a square from 2x2 to 10x10.
    NotSquare,
    /// The text is not the letter or the name of a move.
    UnknownMove,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => "each side of a board must be from 2 to 10",
            Self::TileCount => "the number of tiles is not the width times the height",
            Self::TileTooLarge { .. } => "a tile's number is too large for the board",
            Self::Duplicate { .. } => "a tile is on the board twice",
            Self::SizesDiffer => "the board, the goal and the shape differ in size",
            Self::Unsolvable => "no moves lead from the board to the goal",
            Self::IllegalMove => "the move would take the blank off the board",
            Self::NoTables => "there are no such tables for a board of this size",
            Self::OtherTables => "the tables are for another size of board or another goal",
            Self::DamagedTables => "the tables are damaged, unfinished or of a later format",
            Self::ShortStorage => "the storage is too short for the tables",
            Self::UnknownSymbol => "the board has a character that is no tile, blank or separator",
            Self::UnevenRows => "a row of the board is longer than another",
            Self::NotSquare => "the tiles are not in rows, and do not fill a square",
            Self::UnknownMove => "a move is U, D, L or R, or up, down, left or right",
        })
    }
}

impl core::error::Error for Error {}
