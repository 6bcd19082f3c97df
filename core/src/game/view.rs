//! How a position is shown: on a terminal, on a page, or to a C program.

use super::{MoveName, Playable, Side};
use crate::bitboard::Cell;

/// A game that can be shown: a board of cells, or a pile.
pub trait View: Playable {
    /// How the game is written and drawn.
    const STYLE: &'static Style;

    /// The columns and the rows. A game without a board has none.
    fn size(&self) -> (u8, u8) {
        (0, 0)
    }

    /// Whose piece is on `cell`.
    fn piece(&self, _cell: Cell) -> Option<Side> {
        None
    }

    /// The cells that have won the game; none while it goes on.
    fn winning_line(&self) -> impl Iterator<Item = Cell> {
        core::iter::empty()
    }

    /// What is left of the pile, in a game that has one.
    fn pile(&self) -> Option<u16> {
        None
    }

    /// What `last`, the move just played, has done.
    fn effect(&self, last: Self::Move) -> Effect;

    /// Tells `write`, in pieces, how to give a legal move here, as in "take 1, 2 or 3".
    fn move_help(&self, write: &mut dyn FnMut(&str));
}

/// What a move has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// Where a piece was put.
    pub cell: Option<Cell>,
    /// Where that piece lies now.
    pub landing: Option<Cell>,
    /// The column that was turned over.
    pub flip: Option<u8>,
    /// How many were taken from the pile.
    pub take: Option<u8>,
}

impl Effect {
    /// A piece was put on `cell`, and has stayed there.
    pub const fn placing(cell: Cell) -> Self {
        Self { cell: Some(cell), landing: Some(cell), flip: None, take: None }
    }
}

/// How a game is written and drawn. Begin with [`Style::PLAIN`], and change what differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The ASCII characters of the first and the second side's pieces. A drawing can be read back
    /// if they are among `XORYBW`, and an empty cell is `.`.
    pub pieces: [u8; 2],
    /// The ASCII character of an empty cell.
    pub empty: u8,
    /// The names of the columns.
    pub columns: Labels,
    /// The names of the rows.
    pub rows: Labels,
    /// Whether row 0 is the bottom one.
    pub counts_upwards: bool,
    /// Whether lines are drawn between the cells.
    #[doc(hidden)]
    pub is_ruled: bool,
    /// Whether a finished game shows its pieces as letters, in the order in which they were played.
    #[doc(hidden)]
    pub letters_finished_games: bool,
    /// Whether a comma is part of a move's name, and so cannot separate two moves.
    #[doc(hidden)]
    pub has_comma_in_moves: bool,
    /// Whether each move's name is one digit, so that a list of moves may be joined, as in `4453`.
    pub has_one_digit_moves: bool,
    /// Whether a cell has a second name, such as `h8`: a letter for its column, and its row from 1.
    pub has_letter_notation: bool,
}

impl Style {
    /// `X`, `O` and `.`, with `0,0` at the bottom left.
    pub const PLAIN: Self = Self {
        pieces: *b"XO",
        empty: b'.',
        columns: Labels::FromZero,
        rows: Labels::FromZero,
        counts_upwards: true,
        is_ruled: false,
        letters_finished_games: false,
        has_comma_in_moves: false,
        has_one_digit_moves: false,
        has_letter_notation: false,
    };

    /// The row that is drawn as line `line` from the top, of `height` rows. It works both ways.
    pub const fn row_at(&self, line: u8, height: u8) -> u8 {
        if self.counts_upwards { height.saturating_sub(1).saturating_sub(line) } else { line }
    }
}

/// The names of a board's rows or columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Labels {
    /// 0, 1, 2 and so on.
    FromZero,
    /// 1, 2, 3 and so on.
    FromOne,
    /// a, b, c and so on.
    Letters,
}

impl Labels {
    /// The name of the row or column `index`.
    pub fn name(self, index: u8) -> MoveName {
        let name = MoveName::default();
        match self {
            Self::FromZero => name.with_number(index),
            Self::FromOne => name.with_number(index.saturating_add(1)),
            Self::Letters => name.with(index.saturating_add(b'a')),
        }
    }
}
