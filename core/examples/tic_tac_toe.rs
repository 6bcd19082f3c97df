//! A new game gets a perfect opponent. Run it with `cargo run --example tic_tac_toe`.

use thimble_core::Budget;
use thimble_core::game::{AlphaBeta, Game, Outcome};

/// The marks of the side to move and of the other side, a bit for each cell.
#[derive(Clone)]
struct TicTacToe(u16, u16);

impl Game for TicTacToe {
    type Move = u8;

    fn outcome(&self) -> Option<Outcome> {
        let lost =
            [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124].iter().any(|line| line & !self.1 == 0);
        if lost { Some(Outcome::Loss) } else { (self.plies_left() == 0).then_some(Outcome::Draw) }
    }
    fn moves(&self) -> impl Iterator<Item = u8> {
        (0..9).filter(|cell| (self.0 | self.1) >> cell & 1 == 0)
    }
    fn play(&mut self, cell: u8) {
        *self = Self(self.1, self.0 | 1 << cell);
    }
    fn key(&self) -> u64 {
        u64::from(self.0) << 9 | u64::from(self.1)
    }
    fn plies_left(&self) -> u32 {
        9 - (self.0 | self.1).count_ones()
    }
}

fn main() {
    let mut game = TicTacToe(0, 0);
    let mut opponent = AlphaBeta::new(TicTacToe::evaluate, &mut []);
    while let Some(cell) = opponent.best(&game, &mut Budget::unlimited()).choice {
        println!("plays cell {cell}");
        game.play(cell);
    }
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}
