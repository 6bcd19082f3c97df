//! The facts that wait in an exploration, cheapest first.

use super::facts::Fact;
use super::tables::{NONE, Table};
use crate::Arena;
use crate::plan::Cost;
use crate::store::Full;

const BUCKETS: u32 = Cost::BITS + 1;

/// A radix heap. Bucket b has the facts whose cost first differs from the last one taken in bit b - 1.
///
/// Each bucket is a ring through `next` and `previous`, so a fact that gets cheaper moves, and the queue
/// needs no more room than there are facts.
#[derive(Debug)]
pub struct FactQueue<'a> {
    /// By fact, and then by bucket. It is `NONE` for a fact that does not wait.
    next: Table<'a>,
    previous: Table<'a>,
    first_bucket: u32,
    /// A bit for each bucket that may have a fact.
    occupied: u64,
    last_cost: Cost,
}

impl<'a> FactQueue<'a> {
    pub fn new(facts: u32, arena: &mut Arena<'a>) -> Result<Self, Full> {
        let next = Table::new(facts + BUCKETS, NONE, arena)?;
        let previous = Table::new(facts + BUCKETS, NONE, arena)?;
        let mut queue = Self { next, previous, first_bucket: facts, occupied: 0, last_cost: 0 };
        (facts..facts + BUCKETS).for_each(|ring| queue.link(ring, ring));
        Ok(queue)
    }

    /// Empties the queue, so that it takes any cost again.
    #[inline]
    pub fn clear(&mut self) {
        while self.occupied != 0 {
            let ring = self.first_bucket + self.occupied.trailing_zeros();
            while let Some(fact) = self.front(ring) {
                self.remove(fact);
            }
            self.occupied &= self.occupied - 1;
        }
        self.last_cost = 0;
    }

    /// Queues `fact`, or moves it. No cheaper fact than the last one taken may come.
    #[inline(always)]
    pub fn push(&mut self, fact: Fact, cost: Cost) {
        if self.next.get(fact) != NONE {
            self.remove(fact);
        }
        let bucket = Cost::BITS - (cost ^ self.last_cost).leading_zeros();
        let ring = self.first_bucket + bucket;
        self.link(self.previous.get(ring), fact);
        self.link(fact, ring);
        self.occupied |= 1 << bucket;
    }

    /// Takes the cheapest fact by `costs`; of several, the one that has waited longest.
    #[inline(always)]
    pub fn pop(&mut self, costs: &Table) -> Option<Fact> {
        loop {
            if let Some(fact) = self.front(self.first_bucket) {
                self.remove(fact);
                return Some(fact);
            }
            self.occupied &= !1;
            if self.occupied == 0 {
                return None;
            }
            self.spread_lowest_bucket(costs);
        }
    }

    /// Makes the least cost the last one taken, which moves all facts of its bucket to lower ones.
    fn spread_lowest_bucket(&mut self, costs: &Table) {
        let ring = self.first_bucket + self.occupied.trailing_zeros();
        self.occupied &= self.occupied - 1;
        let Some(mut fact) = self.front(ring) else { return };
        self.last_cost = Cost::MAX;
        while fact != ring {
            self.last_cost = self.last_cost.min(costs.get(fact));
            fact = self.next.get(fact);
        }
        while let Some(fact) = self.front(ring) {
            self.push(fact, costs.get(fact));
        }
    }

    #[inline(always)]
    fn front(&self, ring: u32) -> Option<Fact> {
        Some(self.next.get(ring)).filter(|&fact| fact != ring)
    }

    #[inline(always)]
    fn remove(&mut self, fact: Fact) {
        self.link(self.previous.get(fact), self.next.get(fact));
        self.next.set(fact, NONE);
    }

    #[inline(always)]
    fn link(&mut self, from: u32, to: u32) {
        self.next.set(from, to);
        self.previous.set(to, from);
    }
}
