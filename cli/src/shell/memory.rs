//! Asks for memory ahead of work that would abort the program if it ran out.

use thimble_core::engine::text::numbers;

use super::{Failure, Result};

/// Less is not worth a system call.
const SMALL: u64 = 1 << 20;

/// Fails if the system would not give `purpose` about so many `bytes`, as under `ulimit -v`.
pub fn ensure(bytes: u64, purpose: &str) -> Result<()> {
    if is_given(bytes) {
        return Ok(());
    }
    Err(Failure::environment(format!(
        "{purpose} needs {} of memory, which the system does not give",
        numbers::bytes(bytes)
    )))
}

/// `limit`, halved until the system would give that much.
pub fn available(mut limit: usize) -> usize {
    while !is_given(limit as u64) {
        limit /= 2;
    }
    limit
}

fn is_given(bytes: u64) -> bool {
    let with_overhead = usize::try_from(bytes.saturating_add(bytes / 8)).unwrap_or(usize::MAX);
    // Nothing touches the pages, so the compiler would otherwise leave the request out.
    bytes < SMALL || std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(with_overhead).is_ok()
}
