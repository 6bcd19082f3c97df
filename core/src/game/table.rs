//! The transposition table, in the caller's slice.

use super::depth::Reach;
use super::slot_pairs::{Key, SlotPairs};
use super::window::Window;
use super::{Game, MAX_EVALUATION, Score};
use crate::zobrist;

/// Marks an entry whose lines all ended the game.
const SAW_ENDS: u16 = 1 << 15;

/// A slot of a transposition table. Any number of them will do, also none.
// 16 bytes for the games here: key 8, score 2, depth 2, bound 1, move 3.
#[derive(Clone, Copy, Debug)]
#[doc(alias("transposition table", "hash table", "TT"))]
pub struct Entry<M> {
    pub(super) key: u64,
    /// A forced result counts its plies from this position, not from the root that stored it.
    pub(super) score: i16,
    /// 0 in an empty slot. Its top bit is [`SAW_ENDS`].
    pub(super) depth: u16,
    pub(super) bound: Bound,
    pub(super) choice: Option<M>,
}

impl<M> Entry<M> {
    /// A slot that holds nothing.
    pub const EMPTY: Self = Self { key: 0, score: 0, depth: 0, bound: Bound::Exact, choice: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    /// What a fail-soft search in `window` means by `score`.
    #[inline(always)]
    pub fn of(score: Score, window: Window) -> Self {
        if score >= window.beta {
            Self::AtLeast
        } else if score <= window.alpha {
            Self::AtMost
        } else {
            Self::Exact
        }
    }
}

/// What a search found out about a position.
pub(super) struct Known<M> {
    pub score: Score,
    pub bound: Bound,
    pub choice: Option<M>,
    pub depth: u32,
    /// Whether no evaluation went into the score. It is false wherever no [`Reach`] is kept.
    saw_ends: bool,
}

impl<M> Known<M> {
    /// The exact result of searching `game`, which lies `ply` from the root, for `depth` plies.
    #[inline(always)]
    pub fn new<G: Game>(
        game: &G,
        ply: u32,
        depth: u32,
        reach: Reach,
        score: Score,
        choice: Option<M>,
    ) -> Self {
        let saw_ends = !G::PLIES_LEFT_IS_SURE && reach != Reach::Horizon;
        Self { score, bound: Bound::Exact, choice, depth: reach.plies_needed(game, ply, depth), saw_ends }
    }

    /// The result of a selective search in `window`.
    #[inline(always)]
    pub fn estimate(score: Score, window: Window, choice: Option<M>, depth: u32) -> Self {
        Self { score, bound: Bound::of(score, window), choice, depth, saw_ends: false }
    }

    /// Whether it shows a forced win or loss, which holds at any depth.
    #[inline(always)]
    pub fn is_proof(&self) -> bool {
        let is_win = self.score > MAX_EVALUATION && self.bound != Bound::AtMost;
        let is_loss = self.score < -MAX_EVALUATION && self.bound != Bound::AtLeast;
        is_win || is_loss
    }

    /// Whether a search of exactly `depth` plies would find the same.
    #[inline(always)]
    pub fn holds_at(&self, game: &impl Game, depth: u32) -> bool {
        self.depth == depth || self.saw_ends && (game.plies_left()..depth).contains(&self.depth)
    }

    /// Whether the score is exact, or a bound that lies outside the window.
    #[inline(always)]
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
        }
    }

    /// The reach that a search takes on by trusting this, `ply` from its root.
    #[inline(always)]
    pub fn reach(&self, ply: u32) -> Reach {
        if self.saw_ends { Reach::Ends(ply + self.depth) } else { Reach::Horizon }
    }
}

/// A game's key as a table needs it. The high bits pick the slot, and searches change the low ones
/// to keep their entries apart, so a key that is a mere count would meet its neighbour's.
#[inline(always)]
pub(super) fn mixed<G: Game>(key: u64) -> u64 {
    if G::KEYS_ARE_MIXED { key } else { zobrist::key(key) }
}

/// A newcomer replaces the shallower entry of its pair.
pub(super) struct Table<'a, G: Game>(SlotPairs<'a, G::Move>);

impl<'a, G: Game> Table<'a, G> {
    /// The table that `slots` hold.
    pub fn new(slots: &'a mut [Entry<G::Move>]) -> Self {
        Self(SlotPairs::new(slots))
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        self.0.prefetch(Key::anywhere(key));
    }

    #[inline]
    pub fn get(&self, key: u64, ply: u32) -> Option<Known<G::Move>> {
        let entry = self.0.find(Key::anywhere(key))?;
        Some(Known {
            score: Self::shifted(entry.score.into(), -(ply as Score)),
            bound: entry.bound,
            choice: entry.choice,
            depth: Self::depth_of(entry).into(),
            saw_ends: Self::depth_of(entry) != entry.depth,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: u32, known: Known<G::Move>) {
        if let Some(slot) = self.0.slot_for(Key::anywhere(key), Self::depth_of) {
            *slot = Entry {
                key,
                score: Self::shifted(known.score, ply as Score) as i16,
                depth: known.depth as u16 | if known.saw_ends { SAW_ENDS } else { 0 },
                bound: known.bound,
                choice: known.choice,
            };
        }
    }

    #[inline(always)]
    fn depth_of(entry: &Entry<G::Move>) -> u16 {
        if G::PLIES_LEFT_IS_SURE { entry.depth } else { entry.depth & !SAW_ENDS }
    }

    /// Brings a forced result `plies` nearer.
    #[inline]
    fn shifted(score: Score, plies: Score) -> Score {
        if G::SOONER_IS_BETTER && score.abs() > MAX_EVALUATION {
            score + score.signum() * plies
        } else {
            score
        }
    }
}

/// Empties a table. One copy serves all games with the same moves.
#[cfg_attr(feature = "std", inline(never))]
pub(super) fn clear<M: Copy>(entries: &mut [Entry<M>]) {
    entries.fill(Entry::EMPTY);
}
