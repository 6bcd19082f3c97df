//! Many stacks that share one store.

use alloc::vec;
use alloc::vec::Vec;

use crate::store::{Full, SliceStore, Store};

/// The items of a block. A stack is a chain of blocks, so most of its items lie side by side.
const BLOCK: usize = 32;

/// Stacks that grow and shrink in blocks. An emptied block is the next to be used, while it is in the cache.
pub struct Stacks<'a, T> {
    items: SliceStore<'a, T>,
    /// For each stack, the place after its top item; 0 if it is empty.
    ends: Vec<u32>,
    /// For each block, where its stack ends without it.
    ends_below: Vec<u32>,
    spare_blocks: Vec<u32>,
}

impl<'a, T: Copy> Stacks<'a, T> {
    pub fn new(stacks: usize, items: SliceStore<'a, T>) -> Self {
        Self { items, ends: vec![0; stacks], ends_below: Vec::new(), spare_blocks: Vec::new() }
    }

    #[inline(always)]
    pub fn top(&self, stack: usize) -> Option<&T> {
        self.items.items().get((self.ends[stack] as usize).wrapping_sub(1))
    }

    #[inline(always)]
    pub fn push(&mut self, stack: usize, item: &T) -> Result<(), Full> {
        let mut place = self.ends[stack] as usize;
        if place.is_multiple_of(BLOCK) {
            let block = self.take_block(item)?;
            self.ends_below[block] = place as u32;
            place = block * BLOCK;
        }
        self.items.items_mut()[place] = *item;
        self.ends[stack] = place as u32 + 1;
        Ok(())
    }

    /// Drops the top item of a stack that has one.
    #[inline(always)]
    pub fn pop(&mut self, stack: usize) {
        let end = &mut self.ends[stack];
        *end -= 1;
        if (*end as usize).is_multiple_of(BLOCK) {
            let block = *end as usize / BLOCK;
            *end = self.ends_below[block];
            self.spare_blocks.push(block as u32);
        }
    }

    #[inline(never)]
    fn take_block(&mut self, filler: &T) -> Result<usize, Full> {
        if let Some(block) = self.spare_blocks.pop() {
            return Ok(block as usize);
        }
        for _ in 0..BLOCK {
            self.items.try_push(*filler)?;
        }
        self.ends_below.try_push(0)?;
        Ok(self.ends_below.len() - 1)
    }
}

#[cfg(test)]
mod tests {
    use core::mem::MaybeUninit;

    use super::*;
    use crate::Random;

    #[test]
    fn they_behave_as_vectors_do_and_use_their_blocks_again() {
        let mut slots = [MaybeUninit::uninit(); 12 * BLOCK];
        let mut stacks = Stacks::new(3, SliceStore::new(&mut slots));
        let mut model = [Vec::new(), Vec::new(), Vec::new()];
        let mut random = Random::new(1);
        for item in 0..100_000 {
            let stack = random.below(3) as usize;
            assert_eq!(stacks.top(stack), model[stack].last());
            if random.below(2) == 0 && model[stack].len() < 4 * BLOCK {
                stacks.push(stack, &item).unwrap();
                model[stack].push(item);
            } else if model[stack].pop().is_some() {
                stacks.pop(stack);
            }
        }
    }
}
