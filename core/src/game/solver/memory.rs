//! The solver's entries in the transposition table, which it shares with the other searches.
//!
//! An entry holds a bound on a position's true value, so it never goes out of date. Its `depth` is
//! the logarithm of the nodes that it took, and of two entries the cheaper gives way.

use super::bounds::Bounds;
use super::question::Question;
use super::scale::nearer;
use crate::game::table::{Bound, mixed};
use crate::game::{Entry, Game, Score};
use crate::processor::prefetch;
use crate::zobrist;

/// A position with few plies left is kept in the first 2^16 slots, which stay in the processor's
/// cache. Such positions are many, cheap to search again, and seldom needed for long.
const NEAR_SLOTS_LOG2: u32 = 16;
/// Each ply more than these doubles the slots that a position may lie in.
const NEAR_PLIES: u32 = 22;

/// What keeps the solver's entries apart from each other, and from those of other searches.
#[derive(Clone, Copy)]
enum Salt {
    /// The side to move looks for a win.
    Attacking = 0x80,
    /// It looks for a way not to lose.
    Defending,
    LeastOfRoot,
    MostOfRoot,
}

/// A position's key, and the most slots among which it may lie.
#[derive(Clone, Copy)]
pub struct Key {
    hash: u64,
    slots: u32,
}

impl Key {
    /// For the question whether `game`, whose own key is `key`, reaches `target`.
    #[inline(always)]
    pub fn new<G: Game>(game: &G, key: u64, target: Score) -> Self {
        let salt = if target > 0 { Salt::Attacking } else { Salt::Defending };
        let doublings = game.plies_left().saturating_sub(NEAR_PLIES).min(31 - NEAR_SLOTS_LOG2);
        Self { hash: mixed::<G>(key) ^ salt as u64, slots: 1 << (NEAR_SLOTS_LOG2 + doublings) }
    }

    /// The salt is mixed in, so that a root's two entries do not compete for one pair of slots.
    #[inline(never)]
    fn of_root(key: u64, salt: Salt) -> Self {
        Self { hash: zobrist::key(zobrist::key(key) ^ salt as u64), slots: u32::MAX }
    }
}

/// The answer to a question: a lower bound if the score reaches the target, and else an upper one.
#[derive(Clone, Copy)]
pub struct Fact<M> {
    pub score: Score,
    /// The move that reaches the target; or else one to try first the next time.
    pub choice: Option<M>,
}

impl<M> Fact<M> {
    /// Takes in the `score` of `choice`. True if that reaches `target`.
    #[inline(always)]
    pub fn improve(&mut self, score: Score, choice: M, target: Score) -> bool {
        self.score = self.score.max(score);
        if score >= target {
            self.choice = Some(choice);
        }
        score >= target
    }
}

/// What the table has on a question.
pub struct Known<M> {
    /// A bound that answers it.
    pub answer: Option<Score>,
    pub choice: Option<M>,
}

pub struct Memory<'a, G: Game>(&'a mut [Entry<G::Move>]);

impl<'a, G: Game> Memory<'a, G> {
    pub fn new(slots: &'a mut [Entry<G::Move>]) -> Self {
        Self(slots)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.0.as_ptr().wrapping_add(self.home(key)));
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none", target_family = "wasm")), inline(always))]
    pub fn get(&self, key: Key, question: Question) -> Known<G::Move> {
        let Some(entry) = self.find(key) else { return Known { answer: None, choice: None } };
        let score = nearer::<G>(entry.score.into(), -(question.ply as Score));
        let is_answer = (entry.bound == Bound::AtLeast) == (score >= question.target);
        Known { answer: is_answer.then_some(score), choice: entry.choice }
    }

    /// Keeps `fact`, which took `nodes` to find.
    #[inline]
    pub fn put(&mut self, key: Key, question: Question, fact: Fact<G::Move>, nodes: u64) {
        let home = self.home(key);
        let worth = |at: usize| match self.0.get(at) {
            Some(entry) if entry.key == key.hash => -1,
            Some(entry) => entry.depth.into(),
            None => i32::MAX,
        };
        let at = if worth(home ^ 1) < worth(home) { home ^ 1 } else { home };
        if let Some(slot) = self.0.get_mut(at) {
            *slot = Entry {
                key: key.hash,
                score: nearer::<G>(fact.score, question.ply as Score) as i16,
                depth: (nodes | 1).ilog2() as u16 + 1,
                bound: if fact.score >= question.target { Bound::AtLeast } else { Bound::AtMost },
                choice: fact.choice,
            };
        }
    }

    /// Takes up the bounds at which an earlier solve of `root` ended, and the move that reaches the lower.
    pub fn recall_root(&self, root: &G, bounds: &mut Bounds, choice: &mut G::Move) {
        if let Some(entry) = self.find(Key::of_root(root.key(), Salt::LeastOfRoot))
            && let Some(kept) = entry.choice.filter(|&kept| root.is_legal(kept))
        {
            bounds.least = entry.score.into();
            *choice = kept;
        }
        if let Some(entry) = self.find(Key::of_root(root.key(), Salt::MostOfRoot)) {
            bounds.most = entry.score.into();
        }
    }

    /// Keeps those of the root whose key is `root`.
    #[inline(never)]
    pub fn keep_root(&mut self, root: u64, bounds: Bounds, choice: G::Move, nodes: u64) {
        let question = Question { ply: 0, target: bounds.least };
        for (salt, score) in [(Salt::LeastOfRoot, bounds.least), (Salt::MostOfRoot, bounds.most)] {
            self.put(Key::of_root(root, salt), question, Fact { score, choice: Some(choice) }, nodes);
        }
    }

    /// A key may sit in either slot of a pair.
    #[inline(always)]
    fn find(&self, key: Key) -> Option<&Entry<G::Move>> {
        let home = self.home(key);
        let holder =
            |at| self.0.get(at).filter(|entry: &&Entry<_>| entry.key == key.hash && entry.depth != 0);
        holder(home).or_else(|| holder(home ^ 1))
    }

    /// In 64-bit arithmetic, so that every target picks the same slot.
    #[inline(always)]
    fn home(&self, key: Key) -> usize {
        let slots = key.slots.min(self.0.len() as u32);
        (((key.hash >> 32) * u64::from(slots)) >> 32) as usize
    }
}
