//! A position, and the rules.

use super::tally::{Promising, Tally};
use super::{Rule, Shape, Standard, Weights};
use crate::bitboard::{Bits, Cell};
use crate::game::{
    Game, MoveError, MoveName, Outcome, Playable, PositionError, Score, Side, after_by_call, parse_number,
    play_at_random,
};
use crate::{Random, parse, zobrist};

/// With more stones than this, mirror images rarely meet in a search.
const MOST_STONES_MIRRORED: u32 = 6;

/// A position. A move is a [`Cell`], named `x,y`, with `0,0` at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("tic-tac-toe", "noughts and crosses", "five in a row", "m,n,k-game"))]
pub struct Gomoku<S: Shape = Standard> {
    shape: S,
    /// The stones of the side to move.
    own: S::Cells,
    enemy: S::Cells,
    empty: S::Cells,
    pub(super) tally: S::Tally,
    /// Of the shape, the stones by colour, and the turn.
    key: u64,
    empty_cells: u16,
    turn: Side,
    outcome: Option<Outcome>,
}

const SECOND_TO_MOVE: u64 = zobrist::key(1 << 16);

#[inline]
fn stone_key(index: u32, side: Side) -> u64 {
    zobrist::key(u64::from(2 * index + side as u32))
}

/// The key of the empty board. One searcher may meet several shapes, so each has its own; the
/// standard one's is 0.
#[inline]
fn shape_key(shape: impl Shape) -> u64 {
    fn key_of(shape: impl Shape) -> u64 {
        let rule = 1 + shape.rule() as u8;
        zobrist::key(u32::from_be_bytes([rule, shape.width(), shape.height(), shape.run()]).into())
    }
    key_of(shape) ^ key_of(Standard)
}

impl<S: Shape> Gomoku<S> {
    /// The empty board, with red to move.
    pub fn new(shape: S) -> Self {
        Self {
            shape,
            own: S::Cells::EMPTY,
            enemy: S::Cells::EMPTY,
            empty: shape.cells(),
            tally: S::Tally::new(shape),
            key: shape_key(shape),
            empty_cells: u16::from(shape.width()) * u16::from(shape.height()),
            turn: Side::First,
            outcome: None,
        }
    }

    /// The position with these stones, in any numbers.
    pub fn from_stones(
        shape: S,
        stones: impl IntoIterator<Item = (Cell, Side)>,
        turn: Side,
    ) -> Result<Self, PositionError> {
        let mut stones = stones.into_iter();
        Self::from_each_stone(shape, &mut || stones.next(), turn)
    }

    /// One copy serves every kind of list.
    fn from_each_stone(
        shape: S,
        next_stone: &mut dyn FnMut() -> Option<(Cell, Side)>,
        turn: Side,
    ) -> Result<Self, PositionError> {
        let mut game = Self::new(shape);
        while let Some((cell, side)) = next_stone() {
            if !shape.contains(cell) {
                return Err(PositionError::OffBoard);
            }
            if game.stone(cell).is_some() {
                return Err(PositionError::Overlap);
            }
            if game.turn != side {
                game.pass_turn();
            }
            game = after_by_call(&game, cell);
        }
        if game.turn != turn {
            game.pass_turn();
        }
        // Only the whole board tells: a run on the way may have grown into an overline.
        let has_won = |stones| !winning_runs(shape, stones).is_empty();
        game.outcome = match (has_won(game.own), has_won(game.enemy)) {
            (true, true) => return Err(PositionError::TwoWinners),
            (true, false) => Some(Outcome::Win),
            (false, true) => Some(Outcome::Loss),
            (false, false) => (game.empty_cells == 0).then_some(Outcome::Draw),
        };
        Ok(game)
    }

    /// The board's size and run length, and the numbering of its cells.
    #[inline]
    pub fn shape(&self) -> S {
        self.shape
    }

    /// The stones of `side`.
    #[inline]
    pub fn stones(&self, side: Side) -> S::Cells {
        if side == self.turn { self.own } else { self.enemy }
    }

    /// The cells without a stone.
    #[inline]
    pub fn empty(&self) -> S::Cells {
        self.empty
    }

    /// The empty cells on which a stone of `side` would win.
    #[inline]
    pub fn winning_cells(&self, side: Side) -> S::Cells {
        self.tally.winning_cells(side != self.turn, self.empty)
    }

    /// Whose stone is on `cell`.
    pub fn stone(&self, cell: Cell) -> Option<Side> {
        let index = self.shape.contains(cell).then(|| self.shape.index(cell))?;
        (!self.empty.contains(index))
            .then(|| if self.own.contains(index) { self.turn } else { self.turn.other() })
    }

    /// The cells of the winner's runs; none unless the game is won.
    pub fn winning_line(&self) -> impl Iterator<Item = Cell> + use<S> {
        let shape = self.shape;
        let stones = self.winner().map_or(S::Cells::EMPTY, |side| self.stones(side));
        winning_runs(shape, stones).iter().map(move |index| shape.cell(index))
    }

    pub(super) fn placed(&self) -> impl Iterator<Item = (Cell, Side)> + use<S> {
        let Self { shape, own, turn, .. } = *self;
        let side = move |index| if own.contains(index) { turn } else { turn.other() };
        (own | self.enemy).iter().map(move |index| (shape.cell(index), side(index)))
    }

    /// The number of ways to turn or mirror the board onto itself.
    pub(super) fn symmetries(&self) -> u8 {
        if self.shape.width() == self.shape.height() { 8 } else { 4 }
    }

    /// Where one of those ways takes a cell; 0 leaves it in place.
    pub(super) fn image(&self, Cell { x, y }: Cell, symmetry: u8) -> Cell {
        let x = if symmetry & 1 == 0 { x } else { self.shape.width() - 1 - x };
        let y = if symmetry & 2 == 0 { y } else { self.shape.height() - 1 - y };
        if symmetry & 4 == 0 { Cell { x, y } } else { Cell { x: y, y: x } }
    }

    /// True if the stone wins.
    #[inline(always)]
    fn place(&mut self, index: u32) -> bool {
        let won = self.tally.add(self.shape, &self.own, &self.enemy, index);
        let stone = S::Cells::single(index) & self.empty;
        self.own = self.own | stone;
        self.empty = self.empty ^ stone;
        self.key ^= stone_key(index, self.turn);
        self.empty_cells = self.empty_cells.saturating_sub(1);
        won
    }

    #[inline(always)]
    fn pass_turn(&mut self) {
        *self = Self { own: self.enemy, enemy: self.own, turn: self.turn.other(), ..*self };
        self.tally.pass_turn();
        self.key ^= SECOND_TO_MOVE;
    }
}

/// The members of `stones` that lie in a line that wins.
#[inline(never)]
fn winning_runs<S: Shape>(shape: S, stones: S::Cells) -> S::Cells {
    let run = u32::from(shape.run());
    let mut cells = S::Cells::EMPTY;
    for step in shape.steps() {
        let mut starts = run_starts(stones, run, step);
        if shape.rule() == Rule::Standard {
            starts = starts & !(stones << step) & !(stones >> (run * step));
        }
        for offset in 0..run {
            cells = cells | starts << (offset * step);
        }
    }
    cells
}

/// The cells from which `length` members of `cells` follow in a row.
pub(super) fn run_starts<B: Bits>(cells: B, length: u32, step: u32) -> B {
    (1..length).fold(cells, |starts, offset| starts & cells >> (offset * step))
}

impl<S: Shape> Game for Gomoku<S> {
    type Move = Cell;

    const QUICK_WINS: bool = true;
    const KEYS_ARE_MIXED: bool = true;
    const PLIES_LEFT_IS_SURE: bool = true;

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Cell> {
        let cells = if self.outcome.is_none() { self.empty } else { S::Cells::EMPTY };
        Moves { shape: self.shape, cells, first: Promising::EMPTY }
    }

    #[inline(always)]
    fn play(&mut self, cell: Cell) {
        let won = self.place(self.shape.index(cell));
        self.pass_turn();
        self.outcome =
            if won { Some(Outcome::Loss) } else { (self.empty_cells == 0).then_some(Outcome::Draw) };
    }

    #[inline]
    fn key(&self) -> u64 {
        self.key
    }

    #[inline]
    fn plies_left(&self) -> u32 {
        self.empty_cells.into()
    }

    /// [`Weights::DEFAULT`].
    #[inline]
    fn evaluate(&self) -> Score {
        Weights::DEFAULT.evaluate(self)
    }

    #[inline]
    fn is_legal(&self, cell: Cell) -> bool {
        self.outcome.is_none() && self.shape.contains(cell) && self.empty.contains(self.shape.index(cell))
    }

    #[inline]
    fn winning_move(&self) -> Option<Cell> {
        let index = self.winning_cells(self.turn).first().filter(|_| self.outcome.is_none())?;
        Some(self.shape.cell(index))
    }

    /// Against a threat to win, only a block; otherwise every cell, those that gain most first.
    #[inline]
    fn candidates(&self, depth: u32) -> impl Iterator<Item = Cell> {
        let (cells, first) = match self.winning_cells(self.turn.other()).first() {
            Some(block) if depth > 1 => (S::Cells::single(block), Promising::EMPTY),
            _ => (self.empty, self.tally.promising(self.shape, &self.own, &self.enemy, self.empty)),
        };
        Moves { shape: self.shape, cells, first }
    }

    fn symmetric_key(&self) -> u64 {
        let width = self.shape.width();
        let height = self.shape.height();
        if u32::from(width) * u32::from(height) > self.plies_left() + MOST_STONES_MIRRORED {
            return self.key;
        }
        let turn = if self.turn == Side::Second { SECOND_TO_MOVE } else { 0 };
        let without_stones = shape_key(self.shape) ^ turn;
        let key = |symmetry| {
            let image = |cell| self.shape.index(self.image(cell, symmetry));
            self.placed().fold(without_stones, |key, (cell, side)| key ^ stone_key(image(cell), side))
        };
        (1..self.symmetries()).map(key).fold(self.key, u64::min)
    }

    #[inline]
    fn random_move(&self, random: &mut Random) -> Option<Cell> {
        let index = self.empty.nth(random.below(self.plies_left())).filter(|_| self.outcome.is_none())?;
        Some(self.shape.cell(index))
    }

    #[inline]
    fn playout(&self, random: &mut Random) -> Outcome {
        let quick = self.outcome.or_else(|| self.tally.playout(self.empty, random));
        quick.unwrap_or_else(|| play_at_random(self, random))
    }
}

/// The members of `cells`: those in `first`, then the rest in order.
struct Moves<S: Shape> {
    shape: S,
    cells: S::Cells,
    first: Promising,
}

impl<S: Shape> Iterator for Moves<S> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let Some(index) = self.first.take() else {
            return self.cells.pop().map(|index| self.shape.cell(index));
        };
        self.cells = self.cells ^ S::Cells::single(index);
        Some(self.shape.cell(index))
    }

    #[inline]
    fn count(self) -> usize {
        self.cells.len() as usize
    }
}

impl<S: Shape> Playable for Gomoku<S> {
    const SIDE_NAMES: [&'static str; 2] = ["Red", "Blue"];

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    fn check(&self, cell: Cell) -> Result<(), MoveError> {
        match self.outcome {
            Some(_) => Err(MoveError::GameOver),
            None if !self.shape.contains(cell) => Err(MoveError::OffBoard),
            None if !self.is_legal(cell) => Err(MoveError::Occupied),
            None => Ok(()),
        }
    }

    /// Reads `3,4`, `(3, 4)` and `3 4`; or `d5`, whose columns are letters and whose rows count from 1.
    fn parse_move(&self, text: &str) -> Result<Cell, MoveError> {
        let cell = match text.as_bytes().trim_ascii() {
            [letter, row @ ..] if letter.is_ascii_alphabetic() => {
                Cell { x: letter.to_ascii_lowercase() - b'a', y: parse_number(row)?.wrapping_sub(1) }
            }
            _ => {
                let (x, y) = parse::pair(text).ok_or(MoveError::Malformed)?;
                Cell { x: parse_number(x)?, y: parse_number(y)? }
            }
        };
        self.check(cell).map(|()| cell)
    }

    fn move_name(&self, cell: Cell) -> MoveName {
        MoveName::default().with_number(cell.x).with(b',').with_number(cell.y)
    }

    /// Counts the windows afresh, so it is for people; searches copy the position instead.
    fn undo(&mut self, last: Cell) {
        let stones = self.placed().filter(|&(cell, _)| cell != last);
        *self = Self::from_stones(self.shape, stones, self.turn.other()).unwrap_or(*self);
    }
}
