//! Othello on two bitboards. A player who cannot place a disc passes, and a pass is a move.

use std::cmp::Ordering;
use std::fmt;

use thimble_core::game::{Game, Outcome, Score};
use thimble_core::zobrist;

/// Bit `8 * row + column`, with a1 as bit 0.
type Squares = u64;

const NOT_COLUMN_A: Squares = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: Squares = 0x7f7f_7f7f_7f7f_7f7f;

/// The eight directions: how far a step moves a bit, and where it can land without wrapping.
const DIRECTIONS: [(i32, Squares); 8] = [
    (1, NOT_COLUMN_A),
    (9, NOT_COLUMN_A),
    (-7, NOT_COLUMN_A),
    (-1, NOT_COLUMN_H),
    (-9, NOT_COLUMN_H),
    (7, NOT_COLUMN_H),
    (8, Squares::MAX),
    (-8, Squares::MAX),
];

/// What a disc is worth on each kind of square. One beside a corner may give the corner away.
const SQUARE_WORTH: [(Squares, Score); 4] = [
    (0x8100_0000_0000_0081, 100), // the corners
    (0x0042_0000_0000_4200, -40), // diagonally beside them
    (0x4281_0000_0000_8142, -15), // beside them on an edge
    (0x3c00_8181_8181_003c, 5),   // the rest of the edges
];
/// What each possible move is worth.
const MOBILITY_WORTH: Score = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(u8),
    Pass,
}

/// The discs of the side to move, and of the other side.
#[derive(Clone, Copy, Debug)]
pub struct Othello {
    pub own: Squares,
    pub other: Squares,
}

impl Othello {
    /// Black is to move, and has e4 and d5.
    pub const START: Self = Self { own: 1 << 28 | 1 << 35, other: 1 << 27 | 1 << 36 };

    fn empty(&self) -> Squares {
        !(self.own | self.other)
    }

    fn passed(&self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// The other side's discs that follow `start` in an unbroken line.
    fn line_from(&self, start: Squares, direction: (i32, Squares)) -> Squares {
        let mut line = step(start, direction) & self.other;
        for _ in 0..5 {
            line |= step(line, direction) & self.other;
        }
        line
    }

    /// Where the side to move can place a disc.
    fn placements(&self) -> Squares {
        let mut ends = 0;
        for direction in DIRECTIONS {
            ends |= step(self.line_from(self.own, direction), direction);
        }
        ends & self.empty()
    }

    /// The discs that a new `disc` turns over.
    fn flips(&self, disc: Squares) -> Squares {
        let mut flips = 0;
        for direction in DIRECTIONS {
            let line = self.line_from(disc, direction);
            if step(line, direction) & self.own != 0 {
                flips |= line;
            }
        }
        flips
    }
}

impl Game for Othello {
    type Move = Move;

    const MOST_MARGIN: Score = 64;

    fn outcome(&self) -> Option<Outcome> {
        if self.placements() != 0 || self.passed().placements() != 0 {
            return None;
        }
        Some(match count(self.own).cmp(&count(self.other)) {
            Ordering::Greater => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Loss,
        })
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let placements = self.placements();
        let pass = (placements == 0).then_some(Move::Pass);
        each_square(placements).map(Move::Place).chain(pass)
    }

    fn play(&mut self, choice: Move) {
        if let Move::Place(square) = choice {
            let disc = 1 << square;
            let flips = self.flips(disc);
            self.own |= disc | flips;
            self.other &= !flips;
        }
        *self = self.passed();
    }

    fn key(&self) -> u64 {
        zobrist::key(self.own ^ zobrist::key(self.other))
    }

    /// A pass may come before each disc.
    fn plies_left(&self) -> u32 {
        2 * self.empty().count_ones()
    }

    /// The solver plays for the largest lead in discs.
    fn margin(&self) -> Score {
        count(self.own) - count(self.other)
    }

    fn evaluate(&self) -> Score {
        let mut score = MOBILITY_WORTH * (count(self.placements()) - count(self.passed().placements()));
        for (squares, worth) in SQUARE_WORTH {
            score += worth * (count(self.own & squares) - count(self.other & squares));
        }
        score
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => write!(f, "{}{}", char::from(b'a' + square % 8), square / 8 + 1),
            Self::Pass => f.write_str("pass"),
        }
    }
}

fn step(squares: Squares, (distance, landing): (i32, Squares)) -> Squares {
    let moved = if distance > 0 { squares << distance } else { squares >> -distance };
    moved & landing
}

fn count(squares: Squares) -> Score {
    squares.count_ones() as Score
}

fn each_square(mut squares: Squares) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if squares == 0 {
            return None;
        }
        let lowest = squares.trailing_zeros() as u8;
        squares &= squares - 1;
        Some(lowest)
    })
}
