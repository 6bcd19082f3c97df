//! How a game is named and begun, by someone who does not know its type.

use core::fmt;

use super::{PositionError, Side};
use crate::bitboard::Cell;

/// A game that can stand in the engine's registry.
#[doc(hidden)]
pub trait Listed: Sized {
    /// Its name and its options. The types of one game share it.
    const ABOUT: &'static About;

    /// The first position for `setup`, which has only options that [`ABOUT`](Self::ABOUT) offers.
    /// A type that is tuned for one size refuses the others, and the registry tries the next.
    fn set_up(setup: &Setup) -> Result<Self, SetupError>;
}

/// A game's name, and the options of its [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct About {
    /// One word in lower case.
    pub name: &'static str,
    /// The game in a line.
    pub summary: &'static str,
    /// What a prompt says of a move, as in "format x,y".
    pub move_form: &'static str,
    /// Two moves that may begin a game.
    pub example: &'static str,
    /// The sizes of the board, if that can be chosen.
    pub size: Option<Sizes>,
    /// The pieces in a row that win, if that can be chosen.
    pub run: Option<Choice<u8>>,
    /// The pile at the start, if there is one.
    pub pile: Option<Choice<u16>>,
    /// The names of the rules that can be chosen, the usual one first; none if there is no choice.
    pub rules: &'static [&'static str],
}

/// The usual value of an option, and the most that it may be. The least is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice<T> {
    /// The value if none is given.
    pub usual: T,
    /// The greatest value.
    pub most: T,
}

/// The sizes that a board may have, each as its width and its height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sizes {
    /// The size if none is given.
    pub usual: (u8, u8),
    /// The least width and the least height.
    pub least: (u8, u8),
    /// The greatest of each.
    pub most: (u8, u8),
}

impl Sizes {
    /// Whether a board may be `width` wide and `height` high.
    pub fn contains(&self, (width, height): (u8, u8)) -> bool {
        (self.least.0..=self.most.0).contains(&width) && (self.least.1..=self.most.1).contains(&height)
    }
}

/// As in "from 4x4 to 9x7".
impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from {}x{} to {}x{}", self.least.0, self.least.1, self.most.0, self.most.1)
    }
}

/// The options of a game. Whatever is `None` takes its usual value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup<'a> {
    /// The board's width and height.
    pub size: Option<(u8, u8)>,
    /// The pieces in a row that win.
    pub run: Option<u8>,
    /// The pile at the start.
    pub pile: Option<u16>,
    /// One of [`About::rules`].
    pub rule: Option<&'a str>,
    /// The pieces that are on the board at the start.
    pub pieces: &'a [(Cell, Side)],
    /// The side to move at the start.
    pub turn: Option<Side>,
}

/// Why a game cannot be begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// No game has that name.
    UnknownGame,
    /// The game has no such option.
    UnknownOption,
    /// The game is not played on a board of that size.
    Size,
    /// The run does not fit on the board.
    Run,
    /// The pile is empty or too large.
    Pile,
    /// The game has no rule of that name.
    Rule,
    /// The pieces are no position.
    Position(PositionError),
    /// The memory is too short.
    ShortStorage,
}

impl From<PositionError> for SetupError {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownGame => "there is no such game",
            Self::UnknownOption => "the game has no such option",
            Self::Size => "the game is not played on a board of that size",
            Self::Run => "the run does not fit on the board",
            Self::Pile => "the pile is empty or too large",
            Self::Rule => "the game has no such rule",
            Self::Position(error) => error.message(),
            Self::ShortStorage => "the memory is too short for the game",
        })
    }
}

impl core::error::Error for SetupError {}
