//! A game from outside the crate gets the session, the drawing and every agent.

use std::time::Duration;

use thimble_core::bitboard::Cell;
use thimble_core::engine::Limits;
use thimble_core::engine::game::{Roster, Session, SessionOf, draw};
use thimble_core::game::{
    Effect, Expertise, Game, MoveError, MoveName, Outcome, Playable, Side, Style, View,
};

/// Each side's marks, a bit for each cell.
#[derive(Clone, Default)]
struct TicTacToe([u16; 2]);

const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

impl TicTacToe {
    fn taken(&self) -> u16 {
        self.0[0] | self.0[1]
    }
}

impl Game for TicTacToe {
    type Move = u8;

    fn outcome(&self) -> Option<Outcome> {
        let theirs = self.0[self.turn().other() as usize];
        if LINES.iter().any(|line| line & !theirs == 0) {
            return Some(Outcome::Loss);
        }
        (self.plies_left() == 0).then_some(Outcome::Draw)
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        (0..9).filter(|cell| self.taken() >> cell & 1 == 0)
    }

    fn play(&mut self, cell: u8) {
        self.0[self.turn() as usize] |= 1 << cell;
    }

    fn key(&self) -> u64 {
        u64::from(self.0[0]) << 9 | u64::from(self.0[1])
    }

    fn plies_left(&self) -> u32 {
        9 - self.taken().count_ones()
    }
}

impl Playable for TicTacToe {
    const SIDE_NAMES: [&'static str; 2] = ["Cross", "Nought"];

    fn turn(&self) -> Side {
        if self.plies_left() % 2 == 1 { Side::First } else { Side::Second }
    }

    fn check(&self, cell: u8) -> Result<(), MoveError> {
        self.moves().find(|&free| free == cell).map(drop).ok_or(MoveError::Occupied)
    }

    fn parse_move(&self, text: &str) -> Result<u8, MoveError> {
        let cell = text.parse().map_err(|_| MoveError::Malformed)?;
        self.check(cell).map(|()| cell)
    }

    fn move_name(&self, cell: u8) -> MoveName {
        MoveName::default().with_number(cell)
    }

    fn undo(&mut self, cell: u8) {
        self.0 = self.0.map(|marks| marks & !(1 << cell));
    }
}

impl View for TicTacToe {
    const STYLE: &'static Style = &Style::PLAIN;

    fn size(&self) -> (u8, u8) {
        (3, 3)
    }

    fn piece(&self, cell: Cell) -> Option<Side> {
        [Side::First, Side::Second]
            .into_iter()
            .find(|&side| self.0[side as usize] >> (3 * cell.y + cell.x) & 1 != 0)
    }

    fn effect(&self, last: u8) -> Effect {
        Effect::placing(Cell { x: last % 3, y: last / 3 })
    }

    fn move_help(&self, write: &mut dyn FnMut(&str)) {
        write("give a cell from 0 to 8");
    }
}

impl Expertise for TicTacToe {}

#[test]
fn it_is_drawn_solved_and_played() {
    let session: &mut dyn Session =
        &mut SessionOf::new(TicTacToe::default(), Vec::new(), &Roster::EVERY_AGENT);
    assert_eq!(session.solve(Limits::default()).value.value, Some(Outcome::Draw));

    session.play("4").unwrap();
    session.play("1").unwrap();
    let mut text = String::new();
    draw(session, &mut |glyph| text.push(glyph.character.into()));
    assert_eq!(text, "2 . . .\n1 . X .\n0 . O .\n  0 1 2");

    // An edge is no answer to the centre.
    while let Some(choice) = session.best_move(Duration::from_secs(600)) {
        session.play(choice.as_str()).unwrap();
    }
    assert_eq!(session.winner(), Some(Side::First));
}
