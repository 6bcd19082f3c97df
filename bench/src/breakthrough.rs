//! Breakthrough on 6x6, a game that no search here is tuned for. A pawn steps straight or diagonally
//! forward, and captures diagonally. Whoever reaches the far row, or takes the last pawn, wins.

use thimble_core::game::{Game, Outcome, Score};
use thimble_core::zobrist;

/// Bit `8 * row + column`, on rows 1 to 6, so that swapping the bytes turns the board over.
type Squares = u64;

const BOARD: Squares = 0x003f_3f3f_3f3f_3f00;
const ROW: Squares = 0x3f;
const HOME_ROW: Squares = ROW << 8;
const STRAIGHT: u8 = 8;
/// What a pawn is worth on each row from its own. One at home guards it.
const PAWN_WORTH: [Score; 5] = [110, 100, 105, 115, 135];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub to: u8,
    /// 7, 8 or 9 bits.
    pub step: u8,
}

/// The pawns of both sides, seen by the side to move, which moves up.
#[derive(Clone, Copy, Debug)]
pub struct Breakthrough {
    own: Squares,
    other: Squares,
}

impl Breakthrough {
    pub const START: Self = Self { own: 0x0000_0000_003f_3f00, other: 0x003f_3f00_0000_0000 };

    fn moves_by(&self, step: u8) -> impl Iterator<Item = Move> {
        let blockers = if step == STRAIGHT { self.own | self.other } else { self.own };
        let mut targets = self.own << step & BOARD & !blockers;
        std::iter::from_fn(move || {
            if targets == 0 {
                return None;
            }
            let to = targets.trailing_zeros() as u8;
            targets &= targets - 1;
            Some(Move { to, step })
        })
    }
}

impl Game for Breakthrough {
    type Move = Move;

    fn outcome(&self) -> Option<Outcome> {
        (self.other & HOME_ROW != 0 || self.own == 0).then_some(Outcome::Loss)
    }

    /// The foremost pawn always has a diagonal step.
    fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves_by(STRAIGHT - 1).chain(self.moves_by(STRAIGHT + 1)).chain(self.moves_by(STRAIGHT))
    }

    fn play(&mut self, Move { to, step }: Move) {
        let own = self.own ^ 1 << (to - step) ^ 1 << to;
        let other = self.other & !own;
        *self = Self { own: other.swap_bytes(), other: own.swap_bytes() };
    }

    fn key(&self) -> u64 {
        zobrist::key(self.own ^ zobrist::key(self.other))
    }

    /// Each pawn has four steps at most before the one that wins.
    fn plies_left(&self) -> u32 {
        4 * (self.own | self.other).count_ones() + 1
    }

    fn evaluate(&self) -> Score {
        worth(self.own) - worth(self.other.swap_bytes())
    }
}

fn worth(pawns: Squares) -> Score {
    let on_row = |row: u32| (pawns >> (8 * row) & ROW).count_ones() as Score;
    (1..).zip(PAWN_WORTH).map(|(row, worth)| worth * on_row(row)).sum()
}
