//! The priority queue of a finder, and the binary heap that is one.

use crate::store::{Full, Store};

/// Gives the node of the least key first.
pub trait Queue {
    fn push(&mut self, key: u64, node: u32) -> Result<(), Full>;

    fn pop(&mut self) -> Option<u32>;

    fn clear(&mut self);

    fn bytes(&self) -> usize;
}

/// A node in the heap. It is packed to take 12 bytes.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
pub struct Ranked {
    key: u64,
    node: u32,
}

impl Ranked {
    /// Among equal keys the newest node is first.
    #[inline(always)]
    fn rank(self) -> u128 {
        u128::from(self.key) << 64 | u128::from(!self.node)
    }
}

#[derive(Debug)]
pub struct BinaryHeap<S>(pub S);

impl<S: Store<Ranked>> Queue for BinaryHeap<S> {
    #[inline]
    fn push(&mut self, key: u64, node: u32) -> Result<(), Full> {
        let hole = self.0.items().len();
        self.0.try_push(Ranked { key, node })?;
        rise(self.0.items_mut(), hole, Ranked { key, node });
        Ok(())
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let (&mut last, items) = self.0.items_mut().split_last_mut()?;
        let least = items.first().copied().unwrap_or(last);
        let len = items.len();
        // The hole sinks to a leaf first, which takes one comparison a level instead of two.
        let mut hole = 0;
        while let Some(left) = items.get(2 * hole + 1) {
            let is_right = items.get(2 * hole + 2).is_some_and(|right| right.rank() < left.rank());
            let child = 2 * hole + 1 + usize::from(is_right);
            *items.get_mut(hole)? = *items.get(child)?;
            hole = child;
        }
        rise(items, hole, last);
        self.0.keep_first(len);
        Some(least.node)
    }

    #[inline]
    fn clear(&mut self) {
        self.0.keep_first(0);
    }

    #[inline]
    fn bytes(&self) -> usize {
        size_of_val(self.0.items())
    }
}

/// Puts `item` at `hole`, or above it for as long as it is less than its parent.
#[inline]
fn rise(items: &mut [Ranked], mut hole: usize, item: Ranked) {
    loop {
        let parent = hole.wrapping_sub(1) / 2;
        let greater = items.get(parent).copied().filter(|above| above.rank() > item.rank());
        let Some(slot) = items.get_mut(hole) else { return };
        *slot = greater.unwrap_or(item);
        if greater.is_none() {
            return;
        }
        hole = parent;
    }
}
