//! Connect 4 Spin: four in a row on 8 rows by 5 columns, without gravity. After placing a token a
//! player may turn any one column upside down.
//!
//! In a [`Cell`], `x` is the column and `y` the row from the top, both from 0.

mod hosting;
mod lines;
mod tactics;

use core::fmt;
use core::str::FromStr;

use crate::bitboard::{Bitboard, Bits, Cell};
use crate::game::{Game, MoveError, MoveName, Outcome, Playable, PositionError, Score, Side, parse_number};
use crate::{Random, zobrist};
use lines::{BOARD, FLIPS, flipped, has_four, mirrored, upside_down};

/// The number of rows, named `a` to `h` from the top.
pub const ROWS: u8 = 8;
/// The number of columns, named 1 to 5.
pub const COLUMNS: u8 = 5;

/// A token on a cell, and then perhaps a flip. Its name is like `d-4-n` or `e-4-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Below 40.
    cell: u8,
    /// 0 for none, or the column's name.
    flip: u8,
}

impl Move {
    /// A token on `cell`, then a flip of column `flip`, counted from 0.
    pub fn new(cell: Cell, flip: Option<u8>) -> Result<Self, MoveError> {
        match index(cell) {
            Some(cell) if flip.is_none_or(|x| x < COLUMNS) => {
                Ok(Self { cell, flip: flip.map_or(0, |x| x + 1) })
            }
            _ => Err(MoveError::OffBoard),
        }
    }

    /// Where the token is put, before the flip.
    pub const fn cell(self) -> Cell {
        cell_at(self.cell)
    }

    /// The column that is flipped, counted from 0.
    pub const fn flip(self) -> Option<u8> {
        self.flip.checked_sub(1)
    }

    /// Where the token lies after the flip.
    pub const fn landing(self) -> Cell {
        cell_at(if self.cell / 8 + 1 == self.flip { self.cell ^ 7 } else { self.cell })
    }

    fn name(self) -> MoveName {
        let Cell { x, y } = self.cell();
        let name = MoveName::default().with(b'a' + y).with(b'-').with_number(x + 1).with(b'-');
        if self.flip == 0 { name.with(b'n') } else { name.with_number(self.flip) }
    }

    #[inline]
    fn token(self) -> u64 {
        1 << (self.cell % 64)
    }

    #[inline]
    fn flip_mask(self) -> u64 {
        FLIPS.get(usize::from(self.flip)).copied().unwrap_or(0)
    }
}

/// Reads a move's name, whether or not its cell is free. Letter case does not matter, and the dashes may
/// be spaces or left out: `d-3-n`, `d 3 n`, `D3N`. A cell alone, as `d3`, has no flip.
impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let [row @ (b'a'..=b'z' | b'A'..=b'Z'), after_row @ ..] = text.as_bytes().trim_ascii() else {
            return Err(MoveError::Malformed);
        };
        let rest = after_dash(after_row);
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (column, flip) = rest.split_at_checked(digits).unwrap_or_default();
        let from_zero = |name| parse_number(name).map(|number| number.wrapping_sub(1));
        let flip = match after_dash(flip) {
            // `d-3` is more likely cut short.
            b"" if digits == after_row.len() => None,
            b"n" | b"N" => None,
            name => Some(from_zero(name)?),
        };
        Self::new(Cell { x: from_zero(column)?, y: row.to_ascii_lowercase() - b'a' }, flip)
    }
}

fn after_dash(text: &[u8]) -> &[u8] {
    match text.trim_ascii() {
        [b'-', rest @ ..] => rest.trim_ascii(),
        text => text,
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

fn index(cell: Cell) -> Option<u8> {
    (cell.x < COLUMNS && cell.y < ROWS).then(|| cell.x * 8 + cell.y)
}

const fn cell_at(index: u8) -> Cell {
    Cell { x: index / 8, y: index % 8 }
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "four in a row")]
pub struct Spin {
    /// The tokens of the side to move.
    own: u64,
    enemy: u64,
    empty_cells: u8,
    turn: Side,
    outcome: Option<Outcome>,
}

impl Spin {
    /// The empty board, with red to move.
    pub const fn new() -> Self {
        Self { own: 0, enemy: 0, empty_cells: ROWS * COLUMNS, turn: Side::First, outcome: None }
    }

    /// The position with these tokens, judged as if the side not to move had just moved.
    pub fn from_tokens(
        tokens: impl IntoIterator<Item = (Cell, Side)>,
        turn: Side,
    ) -> Result<Self, PositionError> {
        let mut game = Self { turn, ..Self::new() };
        for (cell, side) in tokens {
            let token = 1 << index(cell).ok_or(PositionError::OffBoard)?;
            if game.empty() & token == 0 {
                return Err(PositionError::Overlap);
            }
            *(if side == turn { &mut game.own } else { &mut game.enemy }) |= token;
            game.empty_cells -= 1;
        }
        game.judge();
        Ok(game)
    }

    /// Whose token is on `cell`.
    pub fn token(&self, cell: Cell) -> Option<Side> {
        let token = 1 << index(cell)?;
        let side = if self.own & token != 0 { self.turn } else { self.turn.other() };
        (self.empty() & token == 0).then_some(side)
    }

    /// The cells of the winner's fours; none unless the game is won.
    pub fn winning_line(&self) -> impl Iterator<Item = Cell> + use<> {
        let tokens = if self.outcome == Some(Outcome::Win) { self.own } else { self.enemy };
        Bitboard::from_words([lines::fours(tokens)]).iter().map(|index| cell_at(index as u8))
    }

    #[inline]
    fn empty(&self) -> u64 {
        BOARD & !(self.own | self.enemy)
    }

    #[inline]
    fn judge(&mut self) {
        self.outcome = if has_four(self.enemy) {
            Some(Outcome::Loss)
        } else if has_four(self.own) {
            Some(Outcome::Win)
        } else {
            (self.empty_cells == 0).then_some(Outcome::Draw)
        };
    }
}

impl Default for Spin {
    fn default() -> Self {
        Self::new()
    }
}

/// A flip moves up to eight tokens, so hashing both words is faster than toggling a key for each.
#[inline]
fn key_of((own, enemy): (u64, u64)) -> u64 {
    zobrist::key(zobrist::key(own) ^ enemy)
}

impl Game for Spin {
    type Move = Move;

    const QUICK_WINS: bool = true;
    const KEYS_ARE_MIXED: bool = true;
    const PLIES_LEFT_IS_SURE: bool = true;

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Move> {
        let cells = Bitboard::from_words([if self.outcome.is_none() { self.empty() } else { 0 }]);
        cells.iter().flat_map(|cell| (0..COLUMNS + 1).map(move |flip| Move { cell: cell as u8, flip }))
    }

    #[inline]
    fn play(&mut self, choice: Move) {
        let flip = choice.flip_mask();
        let movers = flipped(self.own | choice.token(), flip);
        self.own = flipped(self.enemy, flip);
        self.enemy = movers;
        self.empty_cells = self.empty_cells.saturating_sub(1);
        self.turn = self.turn.other();
        self.judge();
    }

    #[inline]
    fn key(&self) -> u64 {
        key_of((self.own, self.enemy))
    }

    #[inline]
    fn plies_left(&self) -> u32 {
        self.empty_cells.into()
    }

    /// Over all windows of four cells: 1, 6 or 30 for one with 1 to 3 own tokens and no enemy's,
    /// minus the same for the enemy.
    #[inline]
    fn evaluate(&self) -> Score {
        tactics::evaluate(self.own, self.enemy)
    }

    #[inline]
    fn is_legal(&self, choice: Move) -> bool {
        self.outcome.is_none() && self.empty() & choice.token() != 0
    }

    #[inline]
    fn winning_move(&self) -> Option<Move> {
        if self.outcome.is_none() { tactics::winning_move(self) } else { None }
    }

    #[inline]
    fn candidates(&self, depth: u32) -> impl Iterator<Item = Move> {
        tactics::Candidates::new(self, depth)
    }

    fn symmetric_key(&self) -> u64 {
        let upright = (self.own, self.enemy);
        let turned = (upside_down(self.own), upside_down(self.enemy));
        let least = |(own, enemy)| (own, enemy).min((mirrored(own), mirrored(enemy)));
        key_of(least(upright).min(least(turned)))
    }

    #[inline]
    fn random_move(&self, random: &mut Random) -> Option<Move> {
        let number = random.below(u32::from(self.empty_cells) * 6);
        let cell = Bitboard::from_words([self.empty()]).nth(number / 6).filter(|_| self.outcome.is_none())?;
        Some(Move { cell: cell as u8, flip: (number % 6) as u8 })
    }
}

impl Playable for Spin {
    const SIDE_NAMES: [&'static str; 2] = ["Red", "Yellow"];

    fn turn(&self) -> Side {
        self.turn
    }

    fn check(&self, choice: Move) -> Result<(), MoveError> {
        match self.outcome {
            Some(_) => Err(MoveError::GameOver),
            None if self.is_legal(choice) => Ok(()),
            None => Err(MoveError::Occupied),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let choice = text.parse()?;
        self.check(choice).map(|()| choice)
    }

    fn move_name(&self, choice: Move) -> MoveName {
        choice.name()
    }

    fn undo(&mut self, last: Move) {
        let flip = last.flip_mask();
        let movers = flipped(self.enemy, flip) & !last.token();
        self.enemy = flipped(self.own, flip);
        self.own = movers;
        self.empty_cells = self.empty().count_ones() as u8;
        self.turn = self.turn.other();
        self.judge();
    }
}
