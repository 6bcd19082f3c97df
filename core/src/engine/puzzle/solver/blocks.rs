//! Memory that one board leaves to the next, since fresh pages cost a fifth of a search.

use alloc::vec::Vec;
use core::fmt;
use core::mem::MaybeUninit;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Answer;
use crate::arena::block_on_heap;
use crate::{Arena, Ending};

/// A block that has held more nodes goes back to the system, where other searches may need it.
const MOST_NODES_KEPT: u64 = 2_000_000;

type Block = Vec<MaybeUninit<u8>>;

/// As many blocks as have been in use at one time.
#[derive(Default)]
pub struct Blocks(Mutex<Vec<Block>>);

impl Blocks {
    /// Lends `work` an arena of `bytes`, or of as much as the system gives.
    #[inline(never)]
    pub fn lend(&self, bytes: usize, work: impl FnOnce(Arena) -> Answer) -> Answer {
        let mut block = self.take(bytes);
        let answer = work(Arena::new(&mut block));
        self.give_back(block, &answer);
        answer
    }

    #[inline(never)]
    fn take(&self, bytes: usize) -> Block {
        // Another size means that the memory is shared out anew, and the old shares would come on top.
        self.spare().retain(|block| block.len() == bytes);
        let fitting = self.spare().pop();
        fitting.unwrap_or_else(|| block_on_heap(bytes))
    }

    #[inline(never)]
    fn give_back(&self, block: Block, answer: &Answer) {
        if answer.generated <= MOST_NODES_KEPT && answer.ending != Ending::OutOfStorage {
            self.spare().push(block);
        }
    }

    fn spare(&self) -> MutexGuard<'_, Vec<Block>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blocks").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_share_is_kept_beside_a_search_that_has_all_the_memory() {
        let blocks = Blocks::default();
        let kept = || blocks.0.lock().unwrap().len();
        blocks.lend(50, |_| blocks.lend(50, |_| Answer::UNBEGUN));
        assert_eq!(kept(), 2);
        blocks.lend(100, |_| {
            assert_eq!(kept(), 0);
            Answer::UNBEGUN
        });
    }
}
