//! What a position keeps up to date about its windows: the runs of cells that could hold a win.
//!
//! A window is open for a side while the other has no stone in it; under the standard rule, the
//! side must also have no stone just beyond either end. Its level is 3 if it lacks one stone, 2 if
//! two, 1 if three, and 0 if more.

use core::fmt::Debug;

use crate::Random;
use crate::bitboard::Grid;
use crate::game::{Outcome, Shortlist};

/// The moves that are put in order; the rest follow as they lie.
pub type Promising = Shortlist<8>;

/// What a stone gains in each window through its cell.
#[derive(Clone, Copy, Debug)]
pub struct Gains {
    pub empty: i16,
    /// In an own open window, by its level.
    pub building: [i16; 4],
    /// In an open window of the enemy's, by its level.
    pub blocking: [i16; 4],
}

/// The gains that put moves in order.
pub const ORDERING: Gains = Gains { empty: 1, building: [3, 12, 48, 200], blocking: [1, 4, 16, 64] };

/// Names a shape's tally, and keeps other crates from adding shapes.
pub trait Tallied: Grid {
    type Tally: Tally<Self>;
}

/// "Own" is always the side to move.
pub trait Tally<S: Grid>: Copy + Debug + Eq {
    fn new(shape: S) -> Self;

    /// Counts an own stone on `index`, which is not yet in `own`. True if it completes a window.
    fn add(&mut self, shape: S, own: &S::Cells, enemy: &S::Cells, index: u32) -> bool;

    fn pass_turn(&mut self);

    /// The open windows that hold a stone, by level: own, then the enemy's.
    fn open_windows(&self) -> [[u16; 4]; 2];

    /// The cells of `empty` that complete a window of the own side, or of the enemy.
    fn winning_cells(&self, of_enemy: bool, empty: S::Cells) -> S::Cells;

    fn promising(&self, shape: S, own: &S::Cells, enemy: &S::Cells, empty: S::Cells) -> Promising;

    /// The member of `cells` that gains most, if this tally has a faster way than playing each.
    /// `stones` are own, then the enemy's.
    fn greatest_gain(
        &self,
        shape: S,
        stones: [S::Cells; 2],
        empty: S::Cells,
        gains: &Gains,
        cells: S::Cells,
    ) -> Option<u32>;

    /// At least the cells on which a stone would make two new ways to win.
    fn forking_cells(&self, shape: S, own: S::Cells, empty: S::Cells) -> S::Cells;

    /// A random game from an unfinished position, if this tally has a faster way than playing it.
    fn playout(&self, _empty: S::Cells, _random: &mut Random) -> Option<Outcome> {
        None
    }
}
