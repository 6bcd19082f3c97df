//! The ready-made solvers.

mod brain;
mod checks;
mod dresses;
mod games;
mod outsider;
mod puzzles;
mod thinker;

use std::mem::MaybeUninit;

fn block(bytes: usize) -> Box<[MaybeUninit<u8>]> {
    Box::new_uninit_slice(bytes)
}
