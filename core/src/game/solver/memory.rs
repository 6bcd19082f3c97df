//! The solver's entries in the transposition table, which it shares with the other searches.
//!
//! An entry holds a bound on a position's true value, so it never goes out of date. Its `depth` is
//! the logarithm of the nodes that it took, and of two entries the cheaper gives way.

use super::bounds::Bounds;
use super::question::Question;
use super::scale::nearer;
use crate::game::slot_pairs::{Key, SlotPairs};
use crate::game::table::{Bound, mixed};
use crate::game::{Entry, Game, Score};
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

/// For the question whether `game`, whose own key is `key`, reaches `target`.
#[inline(always)]
pub fn question_key<G: Game>(game: &G, key: u64, target: Score) -> Key {
    let salt = if target > 0 { Salt::Attacking } else { Salt::Defending };
    let doublings = game.plies_left().saturating_sub(NEAR_PLIES).min(31 - NEAR_SLOTS_LOG2);
    Key { hash: mixed::<G>(key) ^ salt as u64, most_slots: 1 << (NEAR_SLOTS_LOG2 + doublings) }
}

/// The salt is mixed in, so that a root's two entries do not compete for one pair of slots.
#[inline(never)]
fn root_key(key: u64, salt: Salt) -> Key {
    Key::anywhere(zobrist::key(zobrist::key(key) ^ salt as u64))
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

pub struct Memory<'a, G: Game>(SlotPairs<'a, G::Move>);

impl<'a, G: Game> Memory<'a, G> {
    pub fn new(slots: &'a mut [Entry<G::Move>]) -> Self {
        Self(SlotPairs::new(slots))
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        self.0.prefetch(key);
    }

    #[cfg_attr(not(any(debug_assertions, target_os = "none", target_family = "wasm")), inline(always))]
    pub fn get(&self, key: Key, question: Question) -> Known<G::Move> {
        let Some(entry) = self.0.find(key) else { return Known { answer: None, choice: None } };
        let score = nearer::<G>(entry.score.into(), -(question.ply as Score));
        let is_answer = (entry.bound == Bound::AtLeast) == (score >= question.target);
        Known { answer: is_answer.then_some(score), choice: entry.choice }
    }

    /// Keeps `fact`, which took `nodes` to find.
    #[inline]
    pub fn put(&mut self, key: Key, question: Question, fact: Fact<G::Move>, nodes: u64) {
        if let Some(slot) = self.0.slot_for(key, |entry| entry.depth) {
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
        if let Some(entry) = self.0.find(root_key(root.key(), Salt::LeastOfRoot))
            && let Some(kept) = entry.choice.filter(|&kept| root.is_legal(kept))
        {
            bounds.least = entry.score.into();
            *choice = kept;
        }
        if let Some(entry) = self.0.find(root_key(root.key(), Salt::MostOfRoot)) {
            bounds.most = entry.score.into();
        }
    }

    /// Keeps those of the root whose key is `root`.
    #[inline(never)]
    pub fn keep_root(&mut self, root: u64, bounds: Bounds, choice: G::Move, nodes: u64) {
        let question = Question { ply: 0, target: bounds.least };
        for (salt, score) in [(Salt::LeastOfRoot, bounds.least), (Salt::MostOfRoot, bounds.most)] {
            self.put(root_key(root, salt), question, Fact { score, choice: Some(choice) }, nodes);
        }
    }
}
