//! Depth in fractions of a ply, and how much of it each move costs.
//!
//! The numbers here and in `outlook` were tuned by self-play in gomoku and Othello. Change one only
//! if a match shows a gain.

use crate::game::Tension;
use crate::game::hints::{BIT, log2_in_sixteenths};

/// Sixteenths of a ply. A search stops at 0 or less.
pub(super) type Depth = i32;

pub(super) const PLY: Depth = 16;

/// What a move costs before any reduction, by the tension before and after it. Forcing lines have few
/// moves, so they can be long.
#[inline(always)]
pub(super) fn step(before: Tension, after: Tension) -> Depth {
    const MAKING_A_THREAT: Depth = PLY * 5 / 8;
    const ANSWERING_ONE: Depth = PLY / 4;
    match (before, after) {
        (Tension::Calm, Tension::Calm) => PLY,
        (Tension::Calm, _) => MAKING_A_THREAT,
        _ => ANSWERING_ONE,
    }
}

/// How fast the late-move reduction grows with a move's surprise.
pub(super) struct Reductions {
    /// The greatest surprise that is not reduced.
    unreduced: i32,
    /// The percentage of the rest that is taken off the depth, one ply from the leaves.
    percent: i32,
}

impl Reductions {
    /// For moves with the chances of [`Game::policy`](crate::game::Game::policy).
    pub const BY_POLICY: Self = Self { unreduced: 25, percent: 38 };
    /// For moves that have only a rank, as if the n-th had a chance of 1/n. That is less to be trusted.
    pub const BY_RANK: Self = Self { unreduced: 35, percent: 0 };

    /// The percentage grows by this much each time that the depth doubles.
    const PERCENT_PER_DOUBLING: i32 = 16;

    /// For a move of this `surprise`, with `depth` to go. It is negative for the likeliest.
    #[inline(always)]
    pub fn of(&self, surprise: u16, depth: Depth) -> Depth {
        let doublings = log2_in_sixteenths((depth / PLY) as u32) as i32;
        let percent = self.percent + Self::PERCENT_PER_DOUBLING * doublings / BIT as i32;
        (i32::from(surprise) - self.unreduced) * percent / 100
    }
}

/// Late-move pruning: the greatest surprise of a move that is searched with `depth` to go.
#[inline(always)]
pub(super) fn most_surprise(depth: Depth) -> i32 {
    const AT_THE_LEAVES: i32 = 52;
    const PER_PLY: i32 = 15;
    AT_THE_LEAVES + PER_PLY * depth / PLY
}

/// `depth` as the table keeps it: in quarter plies, which weigh about as much as the solver's entries.
#[inline(always)]
pub(super) fn in_table(depth: Depth) -> u32 {
    (depth as u32).div_ceil(4)
}
