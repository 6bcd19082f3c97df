//! Goals and sizes, as options give them.

use std::fmt;
use std::prelude::v1::*;
use std::str::FromStr;

use super::reader;
use crate::engine::text::{self, cells};
use crate::problems::puzzle::Board;

/// Where the tiles belong. It is read from `last`, `first`, `spiral` (also `snail`) or a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// See [`Board::blank_last`].
    #[default]
    BlankLast,
    /// See [`Board::blank_first`].
    BlankFirst,
    /// See [`Board::spiral`].
    Spiral,
    /// For boards of this one's size.
    Given(Board),
}

/// A board's size. It is read from `4x3`, or from `4` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The columns.
    pub width: u8,
    /// The rows.
    pub height: u8,
}

impl Goal {
    /// The goal for a board of `size`.
    #[inline]
    pub fn for_size(&self, size: Size) -> Result<Board, String> {
        let board = match self {
            Self::BlankLast => Board::blank_last(size.width, size.height),
            Self::BlankFirst => Board::blank_first(size.width, size.height),
            Self::Spiral => Board::spiral(size.width, size.height),
            Self::Given(goal) if Size::of(goal) == size => Ok(goal.clone()),
            Self::Given(goal) => return Err(format!("it is {size}, but the goal is {}", Size::of(goal))),
        };
        board.map_err(|error| error.to_string())
    }
}

impl FromStr for Goal {
    type Err = String;

    #[inline]
    fn from_str(typed: &str) -> Result<Self, String> {
        match typed.trim().to_lowercase().as_str() {
            "last" => Ok(Self::BlankLast),
            "first" => Ok(Self::BlankFirst),
            "spiral" | "snail" => Ok(Self::Spiral),
            word if !word.contains(|c: char| c.is_ascii_digit()) => {
                Err("give last, first, spiral or a board".into())
            }
            _ => reader::one_board(&text::tidy(typed)).map(|board| Self::Given(board.value)),
        }
    }
}

impl Size {
    /// That of `board`.
    pub const fn of(board: &Board) -> Self {
        Self { width: board.width(), height: board.height() }
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let square = || typed.trim().parse().ok().map(|side| (side, side));
        match cells::size(typed).or_else(square) {
            Some((width @ 2..=10, height @ 2..=10)) => Ok(Self { width: width as u8, height: height as u8 }),
            _ => Err("give width and height, each from 2 to 10, as in 4x4".into()),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
