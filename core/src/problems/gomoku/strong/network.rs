//! The evaluation: a small neural network over the cells' patterns.
//!
//! 1. Each pair of patterns has a row of numbers, for each side's view of it. A cell's *features* are
//!    the sum of the rows of its four lines and a bias, with what is below zero cut off.
//! 2. The features of all empty cells are summed. A move changes some thirty cells, so the sum is kept
//!    up to date.
//! 3. A hidden layer on that sum gives the position's value, and a *query*.
//! 4. A move's logit is the query times its cell's features, and a term for its offset from each of the
//!    last two moves.

use core::array::from_fn;
use core::f32::consts::LOG2_E;
use core::fmt;

use super::algebra::{dot, layer};
use super::file::{FILE_BYTES, NetworkError, Stored};
use super::lines::{Direction, Point, SIDE};
use super::pattern::{Crossing, PatternPair};
use crate::game::{BIT, Score, Side};

/// The features of a cell from one side's view.
pub(super) const VIEW: usize = 16;
pub(super) const FEATURES: usize = 2 * VIEW;
pub(super) const HIDDEN: usize = 32;
pub(super) const PAIRS: usize = 256;
/// All offsets of this many cells or more count as one.
const FAR: usize = 5;
pub(super) const OFFSETS: usize = FAR * (FAR + 1) / 2 + 1;

/// The hidden layer takes the sum of the features times this.
pub(super) const SUM_SCALE: f32 = 0.125;
/// The score of a position whose odds of winning are e to 1.
pub(super) const SCORE_PER_LOGIT: f32 = 200.0;
const HIGHEST_SCORE: f32 = 5000.0;

/// What stands for 1 in a feature and in a query.
const FEATURE_ONE: f32 = 128.0;
const QUERY_ONE: f32 = 512.0;

pub(super) const WEIGHTS: usize =
    (PAIRS + 1) * VIEW + (FEATURES + 1) * HIDDEN + (HIDDEN + 1) * (1 + FEATURES) + 2 * OFFSETS;

/// The first side's view, and then the second's.
pub(super) type Features = [i16; FEATURES];
pub(super) type Hidden = [f32; HIDDEN];

/// The weights that a [`PatternBoard`](super::PatternBoard) is evaluated by, and its moves ordered.
#[derive(Clone, PartialEq)]
#[repr(C, align(64))]
pub struct Network {
    rows: [Features; PAIRS],
    bias: Features,
    hidden: [Hidden; FEATURES],
    hidden_bias: Hidden,
    value: Hidden,
    query: [[f32; FEATURES]; HIDDEN],
    query_bias: [f32; FEATURES],
    value_bias: f32,
    /// In sixteenths of a bit.
    offsets: [[i32; OFFSETS]; 2],
}

static BUILT_IN: [u8; FILE_BYTES] = *include_bytes!("network.bin");

impl Network {
    /// The file of the network that the agent `best` plays by.
    pub const BUILT_IN: &[u8] = &BUILT_IN;

    /// That network.
    pub fn built_in() -> Self {
        Self::read(Stored::after_header(&BUILT_IN))
    }

    /// Reads a file: `thimble-gomoku-network`, the version, and the weights, each in two bytes, low first.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        Stored::open(bytes).map(Self::read)
    }

    /// The scales that the layers need are multiplied in here, once.
    pub(super) fn read(mut stored: Stored) -> Self {
        let mut rows = [[0; FEATURES]; PAIRS];
        for pair in (0..=u8::MAX).map(PatternPair) {
            for at in 0..VIEW {
                let weight = stored.whole(FEATURE_ONE);
                rows[usize::from(pair.0)][at] = weight;
                rows[usize::from(pair.swapped().0)][VIEW + at] = weight;
            }
        }
        let bias: [i16; VIEW] = from_fn(|_| stored.whole(FEATURE_ONE));
        Self {
            rows,
            bias: from_fn(|at| bias[at % VIEW]),
            hidden: from_fn(|_| stored.row(SUM_SCALE / FEATURE_ONE)),
            hidden_bias: stored.row(1.0),
            value: stored.row(SCORE_PER_LOGIT),
            value_bias: stored.next() * SCORE_PER_LOGIT,
            query: from_fn(|_| stored.row(QUERY_ONE * LOG2_E)),
            query_bias: stored.row(QUERY_ONE * LOG2_E),
            offsets: from_fn(|_| from_fn(|_| stored.whole(BIT as f32 * LOG2_E).into())),
        }
    }

    /// The features of an empty cell.
    #[inline(always)]
    pub(super) fn features(&self, crossing: Crossing) -> Features {
        let [a, b, c, d] = crossing.pairs();
        self.completed(&self.three_lines([a, b, c]), d)
    }

    /// Brings `sum` up to date for a cell whose line in `direction` has changed.
    #[inline(always)]
    pub(super) fn update(&self, sum: &mut Features, old: Crossing, direction: Direction, new: PatternPair) {
        let pair = |turns: usize| old.pairs()[(direction as usize + turns) % 4];
        let unchanged = self.three_lines([pair(1), pair(2), pair(3)]);
        subtract(sum, &self.completed(&unchanged, pair(0)));
        add(sum, &self.completed(&unchanged, new));
    }

    #[inline(always)]
    fn three_lines(&self, pairs: [PatternPair; 3]) -> Features {
        let mut sum = self.bias;
        for pair in pairs {
            add(&mut sum, &self.rows[usize::from(pair.0)]);
        }
        sum
    }

    #[inline(always)]
    fn completed(&self, three_lines: &Features, fourth: PatternPair) -> Features {
        let mut features = *three_lines;
        add(&mut features, &self.rows[usize::from(fourth.0)]);
        for feature in &mut features {
            *feature = (*feature).max(0);
        }
        features
    }

    /// The hidden layer, which takes the view of the side to move first.
    #[inline(always)]
    pub(super) fn hidden(&self, sum: &Features, turn: Side) -> Hidden {
        let mut inputs = [0.0; FEATURES];
        for (input, feature) in inputs.iter_mut().zip(seen_by(turn, sum)) {
            *input = f32::from(feature);
        }
        let mut hidden = layer(&inputs, &self.hidden, &self.hidden_bias);
        for unit in &mut hidden {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        hidden
    }

    #[inline(always)]
    pub(super) fn score(&self, hidden: &Hidden) -> Score {
        (dot(hidden, &self.value) + self.value_bias).clamp(-HIGHEST_SCORE, HIGHEST_SCORE) as Score
    }

    #[inline(always)]
    pub(super) fn query(&self, hidden: &Hidden, turn: Side) -> Features {
        let mut query = [0; FEATURES];
        for (rounded, exact) in query.iter_mut().zip(layer(hidden, &self.query, &self.query_bias)) {
            *rounded = exact as i16;
        }
        seen_by(turn, &query)
    }

    /// In sixteenths of a bit.
    #[inline(always)]
    pub(super) fn logit(&self, query: &Features, crossing: Crossing, offsets: [usize; 2]) -> i32 {
        const SHIFT: u32 = (FEATURE_ONE as u32 * QUERY_ONE as u32 / BIT).ilog2();
        let features = self.features(crossing);
        let mut product = 0i32;
        for at in 0..FEATURES {
            product = product.wrapping_add(i32::from(features[at]) * i32::from(query[at]));
        }
        let offset = |back: usize| self.offsets[back].get(offsets[back]).copied().unwrap_or(0);
        (product >> SHIFT) + offset(0) + offset(1)
    }
}

/// The number of the offset between two points, the same for all its mirror images.
///
/// On a board more than 15 high, the top of one column passes for near the bottom of the next. That
/// only bends the order of moves.
#[inline(always)]
pub(super) fn offset(one: Point, other: Point) -> usize {
    static NUMBERS: [u8; FAR * SIDE] = {
        let mut numbers = [0; _];
        let mut difference = 0;
        while difference < numbers.len() {
            let across = (difference + SIDE / 2) / SIDE;
            let up = difference.abs_diff(across * SIDE);
            let (longer, shorter) = if across > up { (across, up) } else { (up, across) };
            numbers[difference] =
                if longer < FAR { longer * (longer + 1) / 2 + shorter } else { OFFSETS - 1 } as u8;
            difference += 1;
        }
        numbers
    };
    NUMBERS[(one.0.abs_diff(other.0) as usize).min(NUMBERS.len() - 1)].into()
}

/// A sum may wrap on the way. It is right again once the features that were added are taken away.
#[inline(always)]
fn add(sum: &mut Features, features: &Features) {
    for (sum, feature) in sum.iter_mut().zip(features) {
        *sum = sum.wrapping_add(*feature);
    }
}

#[inline(always)]
pub(super) fn subtract(sum: &mut Features, features: &Features) {
    for (sum, feature) in sum.iter_mut().zip(features) {
        *sum = sum.wrapping_sub(*feature);
    }
}

/// Puts the view of `side` first. It works both ways.
#[inline(always)]
fn seen_by(side: Side, features: &Features) -> Features {
    match side {
        Side::First => *features,
        Side::Second => from_fn(|at| features[(at + VIEW) % FEATURES]),
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
