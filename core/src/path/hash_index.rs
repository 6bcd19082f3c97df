//! The growing index of states.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

use super::allowance::Allowance;
use super::index::holds;
use super::node::NO_NODE;
use super::sealed::Sealed;
use super::{Index, Node};
use crate::processor::prefetch;
use crate::store::Full;

const SLOTS_PER_BUCKET: usize = 12;
/// The table grows when its buckets hold this many states on average.
const STATES_PER_BUCKET: usize = 10;
const FIRST_BUCKETS: usize = 8;
/// A table of this many buckets doubles, to save memory; a smaller one grows fourfold, to save time.
const LARGE: usize = 1 << 13;
/// While it grows, it fetches the buckets of so many nodes together.
const NODES_AHEAD: usize = 32;

/// With `alloc`: a hash table that grows as needed.
///
/// A large search waits for memory most of the time. So all that a look-up needs is in one cache
/// line, which the search can fetch ahead.
#[derive(Debug, Default)]
pub struct HashIndex {
    /// A state is in the first bucket, from that of its hash on, that had room for it.
    buckets: Vec<Bucket>,
    /// How many more states it takes before it grows.
    room: usize,
    bytes: usize,
}

#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
struct Bucket {
    /// A byte of each state's hash. Most look-ups then read no node but the right one.
    tags: [u8; SLOTS_PER_BUCKET],
    len: u32,
    nodes: [u32; SLOTS_PER_BUCKET],
}

impl Bucket {
    const EMPTY: Self = Self { tags: [0; SLOTS_PER_BUCKET], len: 0, nodes: [NO_NODE; SLOTS_PER_BUCKET] };

    /// The slots that have `tag`, and now and then one that does not.
    #[inline(always)]
    fn candidates(&self, tag: u8) -> impl Iterator<Item = usize> + use<> {
        const ONES: u128 = (u128::MAX / 0xff) >> (128 - 8 * SLOTS_PER_BUCKET);
        let mut bytes = [0; 16];
        bytes[..SLOTS_PER_BUCKET].copy_from_slice(&self.tags);
        let differences = u128::from_le_bytes(bytes) ^ (ONES * u128::from(tag));
        // The top bit of each byte that is zero.
        let mut matches = differences.wrapping_sub(ONES) & !differences & ONES << 7;
        core::iter::from_fn(move || {
            let slot = core::num::NonZero::new(matches)?.trailing_zeros() / 8;
            matches &= matches - 1;
            Some(slot as usize)
        })
    }

    #[inline(always)]
    const fn is_full(&self) -> bool {
        self.len as usize >= SLOTS_PER_BUCKET
    }

    /// The next slot of a bucket that is not full.
    #[inline(always)]
    fn add(&mut self, tag: u8) -> &mut u32 {
        let slot = self.len as usize;
        self.len += 1;
        self.tags[slot] = tag;
        &mut self.nodes[slot]
    }
}

impl HashIndex {
    /// An empty index.
    pub const fn new() -> Self {
        Self { buckets: Vec::new(), room: 0, bytes: 0 }
    }

    /// The first bucket of `state`, and its tag.
    #[inline(always)]
    fn locate(&self, state: &impl Hash) -> (usize, u8) {
        // Mixed once more, so that the top bits depend on all the others.
        let hash = FxBuildHasher.hash_one(state).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bucket = ((hash >> 32) * self.buckets.len() as u64) >> 32;
        (bucket as usize, (hash >> 24) as u8)
    }

    #[inline(always)]
    const fn bucket_after(&self, bucket: usize) -> usize {
        if bucket + 1 == self.buckets.len() { 0 } else { bucket + 1 }
    }

    /// Refills from the nodes, so that the old table and the new never take memory together.
    #[cold]
    fn grow<S: Hash, A>(&mut self, nodes: &[Node<S, A>], allowance: &mut Allowance) -> Result<(), Full> {
        let factor = if self.buckets.len() < LARGE { 4 } else { 2 };
        let buckets =
            (self.buckets.len() * factor).max(FIRST_BUCKETS).max(nodes.len() / STATES_PER_BUCKET + 1);
        allowance.raise(&mut self.bytes, buckets.saturating_mul(size_of::<Bucket>()))?;
        if self.buckets.capacity() < buckets {
            self.buckets = Vec::new();
        }
        self.buckets.clear();
        self.buckets.try_reserve_exact(buckets).map_err(|_| Full)?;
        self.buckets.resize(buckets, Bucket::EMPTY);
        self.room = buckets * STATES_PER_BUCKET - nodes.len();
        for (number, node) in nodes.iter().enumerate() {
            if let Some(ahead) = nodes.get(number + NODES_AHEAD) {
                self.prefetch_bucket(&ahead.state);
            }
            if node.is_superseded() {
                continue;
            }
            let (mut bucket, tag) = self.locate(&node.state);
            while self.buckets[bucket].is_full() {
                bucket = self.bucket_after(bucket);
            }
            *self.buckets[bucket].add(tag) = number as u32;
        }
        Ok(())
    }

    #[inline(always)]
    fn prefetch_bucket(&self, state: &impl Hash) {
        prefetch(self.buckets.as_ptr().wrapping_add(self.locate(state).0));
    }
}

impl Sealed for HashIndex {}

impl<S: Eq + Hash> Index<S> for HashIndex {
    const PREFETCHES: bool = true;

    #[inline(always)]
    fn prefetch(&self, state: &S) {
        self.prefetch_bucket(state);
    }

    #[inline(always)]
    fn slot<A>(
        &mut self,
        state: &S,
        nodes: &[Node<S, A>],
        allowance: &mut Allowance,
    ) -> Result<&mut u32, Full> {
        if self.room == 0 {
            self.grow(nodes, allowance)?;
        }
        let (mut at, tag) = self.locate(state);
        loop {
            let bucket = &self.buckets[at];
            if let Some(slot) = bucket.candidates(tag).find(|&slot| holds(nodes, bucket.nodes[slot], state)) {
                return Ok(&mut self.buckets[at].nodes[slot]);
            }
            if !bucket.is_full() {
                self.room -= 1;
                return Ok(self.buckets[at].add(tag));
            }
            at = self.bucket_after(at);
        }
    }

    /// Shrinks to what the last search needed, so that a short one never pays for a long one before it.
    fn clear(&mut self) {
        let states = self.buckets.len() * STATES_PER_BUCKET - self.room;
        while self.buckets.len() > FIRST_BUCKETS && self.buckets.len() * STATES_PER_BUCKET > 4 * states {
            self.buckets.truncate(self.buckets.len() / 2);
        }
        self.buckets.fill(Bucket::EMPTY);
        self.room = self.buckets.len() * STATES_PER_BUCKET;
    }

    #[inline]
    fn bytes(&self) -> usize {
        self.bytes
    }
}
