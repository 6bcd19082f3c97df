//! With `std`: asks the system for memory ahead of work that would abort the program if it ran out.

use std::prelude::v1::*;

/// Less is not worth a system call.
const SMALL: u64 = 1 << 20;

/// `limit`, halved until the system would give that much.
pub fn available(mut limit: usize) -> usize {
    while !is_given(limit as u64) {
        limit /= 2;
    }
    limit
}

/// Whether the system would give about so many `bytes`, as it may not under `ulimit -v`.
pub fn is_given(bytes: u64) -> bool {
    let with_overhead = usize::try_from(bytes.saturating_add(bytes / 8)).unwrap_or(usize::MAX);
    // Nothing touches the pages, so the compiler would otherwise leave the request out.
    bytes < SMALL || std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(with_overhead).is_ok()
}
