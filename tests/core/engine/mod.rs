//! The ready-made solvers.

mod analysis;
mod brain;
mod checks;
mod dresses;
mod games;
mod outsider;
mod puzzles;
mod records;
mod thinker;

use std::mem::MaybeUninit;

fn block(bytes: usize) -> Box<[MaybeUninit<u8>]> {
    Box::new_uninit_slice(bytes)
}
