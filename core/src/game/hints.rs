//! What a game can tell the selective search of [`best`](super::AlphaBeta::best), beyond its rules.

use super::decision::score_of;
use super::{Game, MAX_DEPTH, Outcome, Score};

/// How urgently the side to move must reply. See [`Game::tension`](super::Game::tension).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tension {
    /// It may play as it likes.
    Calm,
    /// It has few moves that do not lose soon. They are searched deeper than others.
    Threat,
    /// It loses at once unless it replies, as in check. No search stops at such a position.
    Check,
}

/// A win against every defence. See [`Game::forced_win`](super::Game::forced_win).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForcedWin<M> {
    /// Its first move.
    pub choice: M,
    /// The game is won within this many plies, that move included.
    pub plies: u32,
}

impl<M> ForcedWin<M> {
    /// Its score, in a position that lies `ply` from the root.
    #[inline(always)]
    pub(crate) fn score<G: Game>(&self, ply: u32) -> Score {
        score_of::<G>(Outcome::Win, ply + self.plies.clamp(1, MAX_DEPTH))
    }
}

/// A move, and how likely it is to be the best. See [`Game::policy`](super::Game::policy).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prior<M> {
    /// The move.
    pub choice: M,
    /// −log₂ of its chance, in sixteenths: 0 if it is certain, 16 for a half, 32 for a quarter.
    pub surprise: u16,
}

/// The [surprise](Prior::surprise) of a chance of one half.
pub(crate) const BIT: u32 = 16;

/// log₂ of `number` in sixteenths, on a straight line between the powers of two. It is 0 for 0.
#[inline]
pub(crate) fn log2_in_sixteenths(number: u32) -> u32 {
    let Some(whole) = number.checked_ilog2() else { return 0 };
    let fraction = (number << (31 - whole) >> 27) % BIT;
    whole * BIT + fraction
}
