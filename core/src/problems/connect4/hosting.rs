//! Connect Four for the engine: how it is shown and begun.

use super::layout::{LEAST_SIDE, MOST_COLUMNS, MOST_ROWS};
use super::{AnyShape, Connect4, Fixed, Shape};
use crate::bitboard::{Bitboard, Bits, Cell};
use crate::game::{
    About, Effect, Expertise, Labels, Listed, Outcome, Playable, Setup, SetupError, Side, Sizes, Style, View,
};

impl<S: Shape> View for Connect4<S> {
    const STYLE: &'static Style = &Style {
        pieces: *b"RY",
        columns: Labels::FromOne,
        rows: Labels::FromOne,
        has_one_digit_moves: true,
        ..Style::PLAIN
    };

    fn size(&self) -> (u8, u8) {
        (self.shape.layout().width, self.shape.layout().height)
    }

    fn piece(&self, cell: Cell) -> Option<Side> {
        let token = self.shape.layout().single(cell)?;
        let side = if self.own & token != 0 { self.turn } else { self.turn.other() };
        (self.taken & token != 0).then_some(side)
    }

    fn winning_line(&self) -> impl Iterator<Item = Cell> {
        let layout = self.shape.layout();
        let tokens = if self.outcome == Some(Outcome::Win) { self.own } else { self.enemy() };
        Bitboard::from_words([layout.fours(tokens)]).iter().map(|index| layout.cell_at(index))
    }

    fn effect(&self, last: u8) -> Effect {
        Effect::placing(self.shape.layout().cell_at(self.top_of(last).trailing_zeros()))
    }

    fn move_help(&self, write: &mut dyn FnMut(&str)) {
        write("give a column from 1 to ");
        write(self.move_name(self.shape.layout().width - 1).as_str());
        write(" that has room");
    }
}

impl<S: Shape> Expertise for Connect4<S> {}

const USUAL_SIZE: (u8, u8) = (7, 6);

const ABOUT: About = About {
    name: "connect4",
    summary: "Connect Four, on 7x6 or any board from 4x4 to 9x7",
    move_form: "a column",
    example: "4 4",
    size: Some(Sizes { usual: USUAL_SIZE, least: (LEAST_SIDE, LEAST_SIDE), most: (MOST_COLUMNS, MOST_ROWS) }),
    run: None,
    pile: None,
    rules: &[],
};

fn set_up_on<S: Shape>(shape: S, setup: &Setup) -> Result<Connect4<S>, SetupError> {
    let turn = setup.turn.unwrap_or(Side::First);
    Ok(Connect4::from_tokens(shape, setup.pieces.iter().copied(), turn)?)
}

impl<const WIDTH: u8, const HEIGHT: u8> Listed for Connect4<Fixed<WIDTH, HEIGHT>> {
    const ABOUT: &'static About = &ABOUT;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        if setup.size.unwrap_or(USUAL_SIZE) != (WIDTH, HEIGHT) {
            return Err(SetupError::Size);
        }
        set_up_on(Fixed, setup)
    }
}

impl Listed for Connect4<AnyShape> {
    const ABOUT: &'static About = &ABOUT;

    fn set_up(setup: &Setup) -> Result<Self, SetupError> {
        let (width, height) = setup.size.unwrap_or(USUAL_SIZE);
        set_up_on(AnyShape::new(width, height).ok_or(SetupError::Size)?, setup)
    }
}
