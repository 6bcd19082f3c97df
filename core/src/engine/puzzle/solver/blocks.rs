//! Memory that one board leaves to the next, since fresh pages cost a third of a short search.

use alloc::vec::Vec;
use core::fmt;
use core::mem::MaybeUninit;
use std::sync::{Mutex, PoisonError};

use crate::Arena;
use crate::arena::block_on_heap;

/// As many blocks as have been in use at one time.
#[derive(Default)]
pub struct Blocks(Mutex<Vec<Vec<MaybeUninit<u8>>>>);

impl Blocks {
    /// Lends `work` an arena of `bytes`, or of as much as the system gives.
    pub fn lend<T>(&self, bytes: usize, work: impl FnOnce(Arena) -> T) -> T {
        let spare = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let fitting = spare().pop().filter(|block| block.len() == bytes);
        let mut block = fitting.unwrap_or_else(|| block_on_heap(bytes));
        let result = work(Arena::new(&mut block));
        spare().push(block);
        result
    }
}

impl fmt::Debug for Blocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blocks").finish_non_exhaustive()
    }
}
