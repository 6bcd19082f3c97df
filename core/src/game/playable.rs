//! What a person needs beyond the rules: whose turn it is, names for moves, and taking one back.

use core::fmt;

use super::{Game, Outcome};
use crate::parse;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The one who begins: red, or Max.
    First,
    /// The other: blue, yellow, or Min.
    Second,
}

impl Side {
    /// The opponent.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A game that a front end can offer to people, without an allocator or `core::fmt`.
pub trait Playable: Game {
    /// What the first and the second side are called.
    const SIDE_NAMES: [&'static str; 2];

    /// The side to move.
    fn turn(&self) -> Side;

    /// Why `choice`, which may be any value at all, cannot be played now.
    fn check(&self, choice: Self::Move) -> Result<(), MoveError>;

    /// The legal move that `text` names. Letter case and spaces around its parts do not matter.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// The name that [`parse_move`](Self::parse_move) reads.
    fn move_name(&self, choice: Self::Move) -> MoveName;

    /// Takes back `last`, the move just played. Any other leaves a meaningless position.
    fn undo(&mut self, last: Self::Move);

    /// Plays `choice` if it is legal, and otherwise changes nothing.
    fn try_play(&mut self, choice: Self::Move) -> Result<(), MoveError> {
        self.check(choice).map(|()| self.play(choice))
    }

    /// The side that has won.
    fn winner(&self) -> Option<Side> {
        match self.outcome()? {
            Outcome::Win => Some(self.turn()),
            Outcome::Loss => Some(self.turn().other()),
            Outcome::Draw => None,
        }
    }
}

/// The name of a move: up to 15 ASCII characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveName(arrayvec::ArrayString<15>);

impl MoveName {
    /// Appends a character, if it is ASCII and there is room.
    #[must_use]
    pub fn with(mut self, character: u8) -> Self {
        if character.is_ascii() {
            _ = self.0.try_push(character.into());
        }
        self
    }

    /// Appends a number in decimal.
    #[must_use]
    pub fn with_number(self, number: u8) -> Self {
        (if number > 9 { self.with_number(number / 10) } else { self }).with(b'0' + number % 10)
    }

    /// The characters, for a serial port or a C string.
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for MoveName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Decimal digits between spaces. Anything above 255 reads as 255, which no game accepts.
pub(crate) fn parse_number(text: &[u8]) -> Result<u8, MoveError> {
    let number = parse::number(text).ok_or(MoveError::Malformed)?;
    Ok(u8::try_from(number).unwrap_or(u8::MAX))
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The text does not have the form of a move.
    Malformed,
    /// The cell, or the column to flip, does not exist.
    OffBoard,
    /// The cell is taken.
    Occupied,
    /// The number to take is not allowed, or more than there is.
    BadAmount,
    /// The game has ended.
    GameOver,
    /// The column has no free cell.
    ColumnFull,
}

impl MoveError {
    /// The cause in a few words, without `core::fmt`.
    pub const fn message(self) -> &'static str {
        match self {
            Self::Malformed => "that is not the form of a move",
            Self::OffBoard => "that is off the board",
            Self::Occupied => "that cell is already occupied",
            Self::BadAmount => "that many cannot be taken",
            Self::GameOver => "the game is already over",
            Self::ColumnFull => "that column is full",
        }
    }
}

/// Why a drawn board is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// A piece lies off the board.
    OffBoard,
    /// Two pieces share a cell.
    Overlap,
    /// Both sides have a winning line, in a game that ends at the first.
    TwoWinners,
    /// A piece has an empty cell below it, in a game where pieces fall.
    Floating,
}

impl PositionError {
    /// The cause in a few words, without `core::fmt`.
    pub const fn message(self) -> &'static str {
        match self {
            Self::OffBoard => "a piece is off the board",
            Self::Overlap => "two pieces share a cell",
            Self::TwoWinners => "both sides have a winning line",
            Self::Floating => "a piece has an empty cell below it",
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for MoveError {}
impl core::error::Error for PositionError {}
