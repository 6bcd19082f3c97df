//! The queue of nodes that wait to be expanded.

use super::Cost;
use super::allowance::Allowance;
use super::sealed::Sealed;
use crate::store::{Full, Store};

/// A priority queue of nodes: [`Heap`] or [`Buckets`]. Both give the least priority first and,
/// among equals, the newest node, so the choice changes speed and nothing else.
pub trait Frontier: Sealed {
    /// What the memory limit sets aside for each node of the tree.
    #[doc(hidden)]
    const BYTES_PER_NODE: usize;

    /// Whether the nodes of one priority form a stack, whatever their numbers.
    #[doc(hidden)]
    const STACKS_EQUALS: bool = false;

    /// What it takes beyond `BYTES_PER_NODE`.
    #[doc(hidden)]
    fn other_bytes(&self) -> usize;

    /// Takes what it adds to its `other_bytes` from `allowance`. A node counts as newer than another
    /// if it has a higher number, or comes later: those agree until nodes are reused.
    #[doc(hidden)]
    fn push(&mut self, priority: Cost, node: u32, allowance: &mut Allowance) -> Result<(), Full>;

    #[doc(hidden)]
    fn pop(&mut self) -> Option<u32>;

    #[doc(hidden)]
    fn clear(&mut self);
}

impl<F: Frontier> Frontier for &mut F {
    const BYTES_PER_NODE: usize = F::BYTES_PER_NODE;
    const STACKS_EQUALS: bool = F::STACKS_EQUALS;

    #[inline(always)]
    fn other_bytes(&self) -> usize {
        F::other_bytes(self)
    }

    #[inline(always)]
    fn push(&mut self, priority: Cost, node: u32, allowance: &mut Allowance) -> Result<(), Full> {
        F::push(self, priority, node, allowance)
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        F::pop(self)
    }

    fn clear(&mut self) {
        F::clear(self);
    }
}

/// A binary heap, for any costs. It needs one `u64` for each waiting node.
#[derive(Debug)]
pub struct Heap<S> {
    /// The priority in the high half, and the complement of the node's number in the low half.
    keys: S,
}

impl<S: Store<u64>> Heap<S> {
    /// A heap in `keys`.
    pub const fn new(keys: S) -> Self {
        Self { keys }
    }
}

impl<S> Sealed for Heap<S> {}

impl<S: Store<u64>> Frontier for Heap<S> {
    const BYTES_PER_NODE: usize = size_of::<u64>();

    #[inline]
    fn other_bytes(&self) -> usize {
        0
    }

    #[inline]
    fn push(&mut self, priority: Cost, node: u32, _: &mut Allowance) -> Result<(), Full> {
        let key = u64::from(priority) << 32 | u64::from(!node);
        let hole = self.keys.items().len();
        self.keys.try_push(key)?;
        rise(self.keys.items_mut(), hole, key);
        Ok(())
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let (&mut last, keys) = self.keys.items_mut().split_last_mut()?;
        let least = keys.first().copied().unwrap_or(last);
        let len = keys.len();
        // The hole sinks to a leaf first, which takes one comparison a level instead of two.
        let mut hole = 0;
        while let Some(&left) = keys.get(2 * hole + 1) {
            let right = keys.get(2 * hole + 2).copied().unwrap_or(u64::MAX);
            *keys.get_mut(hole)? = left.min(right);
            hole = 2 * hole + 1 + usize::from(right < left);
        }
        rise(keys, hole, last);
        self.keys.keep_first(len);
        Some(!(least as u32))
    }

    fn clear(&mut self) {
        self.keys.keep_first(0);
    }
}

/// Puts `key` at `hole`, or above it for as long as it is less than its parent.
#[inline]
fn rise(keys: &mut [u64], mut hole: usize, key: u64) {
    loop {
        let parent = hole.wrapping_sub(1) / 2;
        let greater = keys.get(parent).copied().filter(|&above| above > key);
        let Some(slot) = keys.get_mut(hole) else { return };
        *slot = greater.unwrap_or(key);
        if greater.is_none() {
            return;
        }
        hole = parent;
    }
}

/// The items of a block. The first is a link to the top of the block below, and the rest are nodes.
const BLOCK: u32 = 16;
/// The top of an empty stack. It looks like the last item of a block, so a push opens a new one.
const NO_BLOCK: u32 = u32::MAX;

/// A stack for each priority: faster than a heap where costs are small numbers.
#[doc(alias = "bucket queue", alias = "dial")]
#[derive(Debug)]
pub struct Buckets<H, L> {
    /// For each priority, where its newest node is in `blocks`.
    heads: H,
    blocks: L,
    /// The first of a list of blocks to use again.
    spare: u32,
    /// No bucket below this one has a node.
    lowest: usize,
    /// The most that `heads` and `blocks` have taken together.
    bytes: usize,
}

impl<H: Store<u32>, L: Store<u32>> Buckets<H, L> {
    /// `heads` needs an item for each priority from 0 to the greatest. `blocks` needs 16 for every
    /// 15 nodes of one priority that wait at one time, rounded up.
    pub const fn new(heads: H, blocks: L) -> Self {
        Self { heads, blocks, spare: NO_BLOCK, lowest: usize::MAX, bytes: 0 }
    }

    /// Pays for `items` more items.
    fn account_for(&mut self, items: usize, allowance: &mut Allowance) -> Result<(), Full> {
        let all_items = items.saturating_add(self.heads.items().len() + self.blocks.items().len());
        allowance.raise(&mut self.bytes, all_items.saturating_mul(size_of::<u32>()))
    }

    /// Adds empty stacks up to that of `priority`.
    #[cold]
    fn add_heads(&mut self, priority: usize, allowance: &mut Allowance) -> Result<(), Full> {
        self.account_for((priority - self.heads.items().len()).saturating_add(1), allowance)?;
        while self.heads.items().len() <= priority {
            self.heads.try_push(NO_BLOCK)?;
        }
        Ok(())
    }

    /// Takes a block to put on the stack whose top is `below`.
    #[inline]
    fn open_block(&mut self, below: u32, allowance: &mut Allowance) -> Result<u32, Full> {
        let block = self.spare;
        if let Some(link) = self.blocks.items_mut().get_mut(block as usize) {
            self.spare = core::mem::replace(link, below);
            return Ok(block);
        }
        let block = self.blocks.items().len();
        if block >= (NO_BLOCK - BLOCK) as usize {
            return Err(Full);
        }
        self.account_for(BLOCK as usize, allowance)?;
        (0..BLOCK).try_for_each(|_| self.blocks.try_push(below))?;
        Ok(block as u32)
    }
}

impl<H, L> Sealed for Buckets<H, L> {}

impl<H: Store<u32>, L: Store<u32>> Frontier for Buckets<H, L> {
    const BYTES_PER_NODE: usize = 0;
    const STACKS_EQUALS: bool = true;

    #[inline]
    fn other_bytes(&self) -> usize {
        self.bytes
    }

    #[inline(always)]
    fn push(&mut self, priority: Cost, node: u32, allowance: &mut Allowance) -> Result<(), Full> {
        let priority = priority as usize;
        if priority >= self.heads.items().len() {
            self.add_heads(priority, allowance)?;
        }
        let mut top = *self.heads.items().get(priority).ok_or(Full)?;
        if top % BLOCK == BLOCK - 1 {
            top = self.open_block(top, allowance)?;
        }
        *self.blocks.items_mut().get_mut(top as usize + 1).ok_or(Full)? = node;
        *self.heads.items_mut().get_mut(priority).ok_or(Full)? = top + 1;
        self.lowest = self.lowest.min(priority);
        Ok(())
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        loop {
            let top = self.heads.items_mut().get_mut(self.lowest)?;
            if let Some(&node) = self.blocks.items().get(*top as usize) {
                *top -= 1;
                if top.is_multiple_of(BLOCK) {
                    // The block is empty, and moves from its stack to the spare ones.
                    let block = *top;
                    let link = self.blocks.items_mut().get_mut(block as usize)?;
                    *top = core::mem::replace(link, self.spare);
                    self.spare = block;
                }
                return Some(node);
            }
            self.lowest += 1;
        }
    }

    fn clear(&mut self) {
        self.heads.keep_first(0);
        self.blocks.keep_first(0);
        self.spare = NO_BLOCK;
        self.lowest = usize::MAX;
    }
}
