//! Evaluations: each is a weighted sum of the same features.

use super::tally::{Gains, Tally};
use super::{Gomoku, Shape};
use crate::bitboard::{Bits, Cell};
use crate::game::{Evaluator, Playable, Score, after};

/// The number of features.
pub const FEATURES: usize = 11;

/// What each feature is called. "Own" is the side to move, and a window is a run of cells that
/// holds stones of one side only. Under the standard rule, one that could only become part of an
/// overline does not count.
///
/// | feature | value |
/// |---|---|
/// | `own1` to `own4` | own windows of five with 1 to 4 stones; for any run, those that lack 4 or more, 3, 2 and 1 |
/// | `enemy1` to `enemy4` | the same for the enemy |
/// | `to_move` | 1 |
/// | `can_win` | 1 if a move wins at once |
/// | `cannot_block` | 1 if none does, and the enemy has two cells that would |
pub const FEATURE_NAMES: [&str; FEATURES] = [
    "own1",
    "own2",
    "own3",
    "own4",
    "enemy1",
    "enemy2",
    "enemy3",
    "enemy4",
    "to_move",
    "can_win",
    "cannot_block",
];

/// A weight for each of [`FEATURE_NAMES`]. As an [`Evaluator`] it is faster than a closure
/// around it, because it can weigh all moves of the last ply at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights([i16; FEATURES]);

impl Weights {
    /// The game's own evaluation. It knows that the side to move gets there first.
    pub const DEFAULT: Self = Self([2, 12, 60, 0, -2, -9, -40, -50, 0, 5000, -4000]);

    /// 1, 4, 16 or 64 for each own window, minus the same for the enemy: fixed, for comparison with
    /// other engines.
    pub const WINDOWS: Self = Self([1, 4, 16, 64, -1, -4, -16, -64, 0, 0, 0]);

    /// What [`Training`](super::Training) fits to 4,000 games on the standard board, under seed 1.
    pub const LEARNED: Self = Self([206, 567, 1787, 604, -146, -429, -1237, -3126, 159, 6943, -3643]);

    /// These weights, in the order of [`FEATURE_NAMES`].
    pub const fn new(weights: [i16; FEATURES]) -> Self {
        Self(weights)
    }

    /// The weights, in the order of [`FEATURE_NAMES`].
    pub const fn values(&self) -> [i16; FEATURES] {
        self.0
    }

    /// The weighted sum of the features of an unfinished position.
    #[inline(always)]
    pub fn evaluate<S: Shape>(&self, game: &Gomoku<S>) -> Score {
        let terms = self.0.iter().zip(game.features());
        terms.map(|(&weight, feature)| Score::from(weight) * Score::from(feature)).sum()
    }
}

impl<S: Shape> Evaluator<Gomoku<S>> for Weights {
    #[inline(always)]
    fn evaluate(&self, game: &Gomoku<S>) -> Score {
        Weights::evaluate(self, game)
    }

    /// But for the last two features, a move gains a sum over the windows through its cell. The few
    /// moves that change those two are tried one by one.
    #[inline(never)]
    fn greediest_move(&self, game: &Gomoku<S>) -> Option<Cell> {
        // After the move the sides have changed places.
        let [b1, b2, b3, b4, own1, own2, own3, own4, _, can_win, cannot_block] = self.0;
        let is_linear = can_win == 0 && cannot_block == 0;
        // No sum of twelve gains may overflow; `b4` counts only where its cell is not tried anyway.
        let b4 = if is_linear { b4 } else { 0 };
        let [first, second, third] =
            [(own1, own2), (own2, own3), (own3, own4)].map(|(a, b)| a.saturating_sub(b));
        if [own1, first, second, third, b1, b2, b3, b4].iter().any(|gain| gain.unsigned_abs() > 32_767 / 12) {
            return None;
        }
        let gains = Gains { empty: -own1, building: [first, second, third, 0], blocking: [b1, b2, b3, b4] };
        let shape = game.shape();
        let empty = game.empty();
        let stones = [game.stones(game.turn()), game.stones(game.turn().other())];
        let sharp = match is_linear {
            true => S::Cells::EMPTY,
            false => {
                game.tally.forking_cells(shape, stones[0], empty) | game.winning_cells(game.turn().other())
            }
        };
        let quiet = game.tally.greatest_gain(shape, stones, empty, &gains, empty & !sharp)?;
        if sharp.is_empty() {
            return Some(game.shape().cell(quiet));
        }
        let cells = (sharp | S::Cells::single(quiet)).iter().map(|index| game.shape().cell(index));
        cells.min_by_key(|&cell| Weights::evaluate(self, &after(game, cell)))
    }
}

impl<S: Shape> Gomoku<S> {
    /// The values of [`FEATURE_NAMES`] in an unfinished position.
    #[inline(always)]
    pub fn features(&self) -> [u16; FEATURES] {
        let [[a, b, c, d], [e, f, g, h]] = self.tally.open_windows();
        let cannot_block = d == 0 && h > 1 && self.winning_cells(self.turn().other()).iter().nth(1).is_some();
        [a, b, c, d, e, f, g, h, 1, (d > 0).into(), cannot_block.into()]
    }
}
