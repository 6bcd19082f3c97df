//! Memory that one board leaves to the next, since fresh pages cost a fifth of a search.

use alloc::vec::Vec;
use core::fmt;
use core::mem::MaybeUninit;
use std::sync::{Mutex, PoisonError};

use super::Answer;
use crate::arena::block_on_heap;
use crate::{Arena, Ending};

/// A block that has held more nodes goes back to the system, where other searches may need it.
const MOST_NODES_KEPT: u64 = 2_000_000;

/// As many blocks as have been in use at one time.
#[derive(Default)]
pub struct Blocks(Mutex<Vec<Vec<MaybeUninit<u8>>>>);

impl Blocks {
    /// Lends `work` an arena of `bytes`, or of as much as the system gives.
    pub fn lend(&self, bytes: usize, work: impl FnOnce(Arena) -> Answer) -> Answer {
        let spare = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let fitting = spare().pop().filter(|block| block.len() == bytes);
        let mut block = fitting.unwrap_or_else(|| block_on_heap(bytes));
        let answer = work(Arena::new(&mut block));
        if answer.generated <= MOST_NODES_KEPT && answer.ending != Ending::OutOfStorage {
            spare().push(block);
        }
        answer
    }
}

impl fmt::Debug for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blocks").finish_non_exhaustive()
    }
}
