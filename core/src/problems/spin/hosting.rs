//! Spin for the engine: how it is shown and begun.

use super::{COLUMNS, Move, ROWS, Spin};
use crate::bitboard::Cell;
use crate::game::{About, Effect, Expertise, Labels, Listed, Setup, SetupError, Side, Style, View};

impl View for Spin {
    const STYLE: &'static Style = &Style {
        pieces: *b"RY",
        empty: b'E',
        columns: Labels::FromOne,
        rows: Labels::Letters,
        counts_upwards: false,
        is_ruled: true,
        ..Style::PLAIN
    };

    fn size(&self) -> (u8, u8) {
        (COLUMNS, ROWS)
    }

    fn piece(&self, cell: Cell) -> Option<Side> {
        self.token(cell)
    }

    fn winning_line(&self) -> impl Iterator<Item = Cell> {
        Spin::winning_line(self)
    }

    fn effect(&self, last: Move) -> Effect {
        Effect { landing: Some(last.landing()), flip: last.flip(), ..Effect::placing(last.cell()) }
    }

    fn move_help(&self, write: &mut dyn FnMut(&str)) {
        write(
            "give a row from a to h, a column from 1 to 5, and a column to flip or n, as in d-4-n or e-4-3",
        );
    }
}

impl Expertise for Spin {
    const MOST_TABLE_ENTRIES: usize = 1 << 18;
}

impl Listed for Spin {
    const ABOUT: &'static About = &About {
        name: "spin",
        summary: "Connect 4 Spin: four in a row, where a move may flip a column",
        move_form: "format row-column-flip_column",
        example: "d-4-n e-4-3",
        size: None,
        run: None,
        pile: None,
        rules: &[],
    };

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self::from_tokens(setup.pieces.iter().copied(), setup.turn.unwrap_or(Side::First))?)
    }
}
