//! Connect Four: tokens fall to the lowest free cell of a column, and four in a row win.
//!
//! A move is a column, counted from 0 and named from 1. In a [`Cell`], `y` counts from the bottom.
//!
//! ```
//! use thimble_core::Budget;
//! use thimble_core::game::{AlphaBeta, Entry, Game, Outcome, Playable};
//! use thimble_core::problems::connect4::{Connect4, Fixed};
//!
//! let mut game = Connect4::new(Fixed::<7, 6>);
//! for column in [3, 3, 2, 2] {
//!     game.try_play(column)?;
//! }
//! let mut table = [Entry::EMPTY; 64];
//! let solution = AlphaBeta::new(Connect4::evaluate, &mut table).solve(&game, &mut Budget::unlimited());
//! assert_eq!((solution.value, solution.plies), (Some(Outcome::Win), Some(3)));
//! # Ok::<(), thimble_core::game::MoveError>(())
//! ```

mod hosting;
mod layout;
mod shape;
mod tactics;

pub use shape::{AnyShape, Fixed, Shape};

use crate::bitboard::Cell;
use crate::game::{
    BestCase, Game, Labels, MoveError, MoveName, Outcome, Playable, PositionError, Score, Side, parse_number,
};
use crate::processor::with_best_instructions;
use crate::zobrist;
use tactics::Columns;

/// With more tokens than this, a search hardly meets a position's mirror image.
const MOST_TOKENS_MIRRORED: u8 = 12;

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("four in a row", "ConnectFour"))]
pub struct Connect4<S = Fixed<7, 6>> {
    /// The tokens of the side to move.
    own: u64,
    taken: u64,
    /// A threat is a free cell that would give its side four.
    own_threats: u64,
    enemy_threats: u64,
    empty_cells: u8,
    turn: Side,
    outcome: Option<Outcome>,
    shape: S,
}

impl<S: Shape> Connect4<S> {
    /// The empty board, with red to move.
    pub fn new(shape: S) -> Self {
        Self::judged(shape, 0, 0, Side::First)
    }

    /// The position with these tokens, and `turn` to move.
    pub fn from_tokens(
        shape: S,
        tokens: impl IntoIterator<Item = (Cell, Side)>,
        turn: Side,
    ) -> Result<Self, PositionError> {
        let layout = shape.layout();
        let mut own = 0;
        let mut taken = 0;
        for (cell, side) in tokens {
            let token = layout.single(cell).ok_or(PositionError::OffBoard)?;
            if taken & token != 0 {
                return Err(PositionError::Overlap);
            }
            taken |= token;
            own |= if side == turn { token } else { 0 };
        }
        if layout.just_below(taken) & !taken != 0 {
            return Err(PositionError::Floating);
        }
        if layout.has_four(own) && layout.has_four(taken ^ own) {
            return Err(PositionError::TwoWinners);
        }
        Ok(Self::judged(shape, own, taken, turn))
    }

    fn judged(shape: S, own: u64, taken: u64, turn: Side) -> Self {
        let layout = shape.layout();
        let enemy = taken ^ own;
        let empty = layout.board ^ taken;
        let outcome = if layout.has_four(enemy) {
            Some(Outcome::Loss)
        } else if layout.has_four(own) {
            Some(Outcome::Win)
        } else {
            (empty == 0).then_some(Outcome::Draw)
        };
        let own_threats = layout.completing(own) & empty;
        let enemy_threats = layout.completing(enemy) & empty;
        let empty_cells = empty.count_ones() as u8;
        Self { own, taken, own_threats, enemy_threats, empty_cells, turn, outcome, shape }
    }

    #[inline(always)]
    fn enemy(&self) -> u64 {
        self.taken ^ self.own
    }

    #[inline(always)]
    fn empty(&self) -> u64 {
        self.shape.layout().board ^ self.taken
    }

    /// The lowest free cell of each column.
    #[inline(always)]
    fn playable(&self) -> u64 {
        (self.taken << 1 | self.shape.layout().bottom_row) & self.empty()
    }

    /// The cell of the last token that fell into column `x`.
    fn top_of(&self, x: u8) -> u64 {
        let layout = self.shape.layout();
        self.taken & layout.column(x) & !layout.just_below(self.taken)
    }

    #[inline(always)]
    fn key_of(&self, own: u64, taken: u64) -> u64 {
        zobrist::mix(zobrist::mix(own ^ self.shape.layout().salt) ^ taken)
    }

    #[cold]
    fn key_of_image(self) -> u64 {
        let layout = self.shape.layout();
        self.key_of(layout.mirrored(self.own), layout.mirrored(self.taken))
    }
}

impl<S: Shape> Game for Connect4<S> {
    type Move = u8;

    const QUICK_WINS: bool = true;
    const KEYS_ARE_MIXED: bool = true;
    const PLIES_LEFT_IS_SURE: bool = true;

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = u8> {
        (0..self.shape.layout().width).filter(|&x| self.is_legal(x))
    }

    #[inline(always)]
    fn play(&mut self, x: u8) {
        let layout = self.shape.layout();
        let token = self.playable() & layout.column(x);
        let movers = self.own | token;
        let has_won = self.own_threats & token != 0;
        self.own = self.enemy();
        self.taken |= token;
        self.own_threats = self.enemy_threats & !token;
        self.enemy_threats = layout.completing(movers) & !self.taken;
        self.empty_cells = self.empty_cells.saturating_sub(1);
        self.turn = self.turn.other();
        self.outcome =
            if has_won { Some(Outcome::Loss) } else { (self.empty_cells == 0).then_some(Outcome::Draw) };
    }

    #[inline]
    fn key(&self) -> u64 {
        self.key_of(self.own, self.taken)
    }

    #[inline]
    fn plies_left(&self) -> u32 {
        self.empty_cells.into()
    }

    /// Open windows and threats, less the enemy's, and what is left if the enemy follows up. A threat counts
    /// most in a row that its side gets when the board fills up: on 7x6, an odd one for red.
    #[inline]
    fn evaluate(&self) -> Score {
        with_best_instructions(
            &mut &*self,
            #[inline(always)]
            |game| game.balance(),
        )
    }

    #[inline]
    fn is_legal(&self, x: u8) -> bool {
        let layout = self.shape.layout();
        self.outcome.is_none() && x < layout.width && self.empty() & layout.column(x) != 0
    }

    #[inline]
    fn winning_move(&self) -> Option<u8> {
        let cells = self.own_threats & self.playable();
        (cells != 0 && self.outcome.is_none()).then(|| self.shape.layout().column_of(cells))
    }

    /// The moves that do not lose at once, those that make threats first.
    #[inline]
    fn candidates(&self, depth: u32) -> impl Iterator<Item = u8> {
        let mut cells = if depth > 1 { self.sensible_cells() } else { self.playable() };
        if cells.is_power_of_two() {
            return Columns::only(self.shape.layout().column_of(cells));
        }
        with_best_instructions(
            &mut cells,
            #[inline(always)]
            |cells| self.ordered(*cells),
        )
    }

    #[inline(always)]
    fn symmetric_key(&self) -> u64 {
        let layout = self.shape.layout();
        let tokens = layout.width * layout.height - self.empty_cells;
        if tokens > MOST_TOKENS_MIRRORED { self.key() } else { self.key().min(self.key_of_image()) }
    }

    /// What is left if the enemy only follows up: it answers each token with the one on top of it. These
    /// are Allis's rules claimeven, baseinverse and odd threat.
    #[inline(always)]
    fn best_case(&self) -> BestCase {
        self.best_against_follow_up()
    }
}

impl<S: Shape> Playable for Connect4<S> {
    const SIDE_NAMES: [&'static str; 2] = ["Red", "Yellow"];

    fn turn(&self) -> Side {
        self.turn
    }

    fn check(&self, x: u8) -> Result<(), MoveError> {
        match self.outcome {
            Some(_) => Err(MoveError::GameOver),
            None if x >= self.shape.layout().width => Err(MoveError::OffBoard),
            None if !self.is_legal(x) => Err(MoveError::ColumnFull),
            None => Ok(()),
        }
    }

    fn parse_move(&self, text: &str) -> Result<u8, MoveError> {
        let x = parse_number(text.as_bytes())?.wrapping_sub(1);
        self.check(x).map(|()| x)
    }

    fn move_name(&self, x: u8) -> MoveName {
        Labels::FromOne.name(x)
    }

    fn undo(&mut self, last: u8) {
        let kept = !self.top_of(last);
        *self = Self::judged(self.shape, self.enemy() & kept, self.taken & kept, self.turn.other());
    }
}
