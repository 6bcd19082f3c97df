//! Queues that take turns (Röger and Helmert, 2010), so that no one order can lead a search astray.

use super::allowance::Allowance;
use super::sealed::Sealed;
use super::{Cost, Frontier, Heap};
use crate::Arena;
use crate::store::{Full, SliceStore};

const QUEUES: usize = 1 << Alternation::QUEUE_BITS;

/// After progress, this many nodes come from the first queue that has any.
const BOOST: u32 = 300;

/// One heap, or four of which each has twice the turns of the next. The last two have equally many.
#[derive(Debug)]
pub(crate) struct Alternation<'a> {
    queues: [Heap<SliceStore<'a, u64>>; QUEUES],
    is_single: bool,
    turn: u32,
    /// To push a lower rank than this is progress.
    least_rank: Cost,
    boost_left: u32,
}

impl<'a> Alternation<'a> {
    /// The low bits of a priority, which name its queue.
    pub const QUEUE_BITS: u32 = 2;

    /// The priority of a node with `rank` in `queue`.
    #[inline]
    pub const fn priority(rank: Cost, queue: u32) -> Cost {
        rank << Self::QUEUE_BITS | queue
    }

    pub const fn bytes_per_node(is_single: bool) -> usize {
        size_of::<u64>() * if is_single { 1 } else { QUEUES }
    }

    /// With room for `nodes` in each queue. If it `is_single`, it is a plain heap.
    pub fn new(is_single: bool, nodes: usize, arena: &mut Arena<'a>) -> Result<Self, Full> {
        let others = if is_single { 0 } else { nodes };
        let mut heap = |len| arena.store(len).map(Heap::new);
        let queues = [heap(nodes)?, heap(others)?, heap(others)?, heap(others)?];
        Ok(Self { queues, is_single, turn: 0, least_rank: Cost::MAX, boost_left: 0 })
    }

    /// The queue whose turn it is.
    #[inline]
    fn next_queue(&mut self) -> usize {
        if self.is_single || self.boost_left > 0 {
            self.boost_left = self.boost_left.saturating_sub(1);
            return 0;
        }
        self.turn = self.turn.wrapping_add(1);
        (self.turn.trailing_zeros() as usize).min(QUEUES - 1)
    }
}

impl Sealed for Alternation<'_> {}

impl Frontier for Alternation<'_> {
    const BYTES_PER_NODE: usize = size_of::<u64>();

    fn other_bytes(&self) -> usize {
        0
    }

    #[inline]
    fn push(&mut self, priority: Cost, node: u32, allowance: &mut Allowance) -> Result<(), Full> {
        let rank = priority >> Self::QUEUE_BITS;
        if rank < self.least_rank {
            self.least_rank = rank;
            self.boost_left = BOOST;
        }
        let queue = if self.is_single { 0 } else { priority as usize % QUEUES };
        self.queues[queue].push(priority, node, allowance)
    }

    /// An empty queue passes its turn to the next.
    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let first = self.next_queue();
        (first..first + QUEUES).find_map(|queue| self.queues[queue % QUEUES].pop())
    }

    fn clear(&mut self) {
        self.queues.iter_mut().for_each(Heap::clear);
    }
}
