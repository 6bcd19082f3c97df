//! The order of a greedy search.
//!
//! A state is ranked by its parent's estimate, then by the goals that it lacks, and then by its depth. It
//! joins one of four queues that take turns, by whether its action is preferred and whether it is *novel*:
//! it has a fluent that no state as near to the goals has had (Katz and others, 2017). The search thus
//! follows the relaxed plan where that helps, and tries something new where it does not.

use super::rules::Rules;
use super::tables::Table;
use crate::Arena;
use crate::path::Alternation;
use crate::plan::{Cost, bits};
use crate::store::Full;

/// With the queue's number, a rank is a quarter of the range of a [`Cost`]. The path search adds the
/// cost of the way to it, and that must fit too.
const RANK_BITS: u32 = Cost::BITS - 2 - Alternation::QUEUE_BITS;

const DEPTH_BITS: u32 = 9;

/// Estimates are told apart up to 2 to this power of the first one.
const HEADROOM_BITS: u32 = 2;

/// What is known of a state before it is evaluated.
pub struct Successor<'a> {
    pub state: &'a [u64],
    pub parent_facts: &'a [u64],
    pub parent_estimate: Cost,
    pub depth: u16,
    pub is_preferred: bool,
}

#[derive(Debug)]
pub struct Ranking<'a> {
    /// By fluent: the least distance of a state that had it.
    least_distances: Table<'a>,
    estimate_bits: u32,
    goal_bits: u32,
}

impl<'a> Ranking<'a> {
    /// The priority of the first state, so that all that follows it is progress.
    pub const LAST: Cost = Alternation::priority((1 << RANK_BITS) - 1, 0);

    pub fn new(rules: &Rules<'a>, arena: &mut Arena<'a>) -> Result<Self, Full> {
        Ok(Self {
            least_distances: Table::new(rules.facts.fluents, Cost::MAX, arena)?,
            estimate_bits: HEADROOM_BITS,
            goal_bits: bits_of(rules.goals().len() as u32).min(RANK_BITS / 2),
        })
    }

    /// Makes room in the ranks for estimates of about this size.
    pub fn fit_to(&mut self, first_estimate: Cost) {
        self.estimate_bits = bits_of(first_estimate) + HEADROOM_BITS;
    }

    /// The priority of `successor` in an [`Alternation`].
    #[inline]
    pub fn priority(&mut self, rules: &Rules, successor: &Successor) -> Cost {
        let unmet_goals = rules.goals().iter().filter(|&&goal| {
            // Only fluents are cheap to look up in a state. For other goals, the parent stands in.
            let facts = if goal < rules.facts.fluents { successor.state } else { successor.parent_facts };
            !bits::has(facts, goal as usize)
        });
        let estimate = Digits::default().then(successor.parent_estimate, self.estimate_bits);
        let distance = estimate.then(unmet_goals.count() as u32, self.goal_bits);
        let rank = distance.then(successor.depth.into(), DEPTH_BITS);

        let is_novel = self.note(successor.state, distance.first(RANK_BITS));
        let queue = match (successor.is_preferred, is_novel) {
            (true, true) => 0,
            (true, false) => 1,
            (false, true) => 2,
            (false, false) => 3,
        };
        Alternation::priority(rank.first(RANK_BITS), queue)
    }

    /// Notes the fluents of `state` at `distance`, and returns whether it is novel.
    #[inline]
    fn note(&mut self, state: &[u64], distance: u32) -> bool {
        let mut is_novel = false;
        for fluent in bits::members(state) {
            if distance < self.least_distances.get(fluent as u32) {
                self.least_distances.set(fluent as u32, distance);
                is_novel = true;
            }
        }
        is_novel
    }
}

const fn bits_of(number: u32) -> u32 {
    u32::BITS - number.leading_zeros()
}

/// Numbers side by side in one word, so that comparing the words compares the numbers in turn.
#[derive(Clone, Copy, Default)]
struct Digits {
    word: u64,
    bits: u32,
}

impl Digits {
    /// Appends `number`, or the greatest that fits `bits`.
    #[inline]
    fn then(self, number: u32, bits: u32) -> Self {
        let greatest = (1 << bits) - 1;
        Self { word: self.word << bits | u64::from(number).min(greatest), bits: self.bits + bits }
    }

    /// As much of it as fits `bits`.
    #[inline]
    fn first(self, bits: u32) -> u32 {
        (self.word >> self.bits.saturating_sub(bits)) as u32
    }
}
