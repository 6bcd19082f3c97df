//! Asks for memory ahead of work that would abort the program if it ran out, and gives it back after.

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

/// glibc keeps freed blocks of up to 32 MiB for each thread. Where a thread's `share` of the memory limit is
/// small, those would add up to many times the limit. So only blocks far below the share are kept.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub fn release_freed_blocks(share: usize) {
    let largest_kept = (share / 32).max(64 << 10);
    if largest_kept < 32 << 20 {
        // SAFETY: it only sets a parameter of the allocator, and no other thread has been started.
        unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, largest_kept as libc::c_int) };
        // SAFETY: the same.
        unsafe { libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * largest_kept as libc::c_int) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn release_freed_blocks(_share: usize) {}

fn is_given(bytes: u64) -> bool {
    let with_overhead = usize::try_from(bytes.saturating_add(bytes / 8)).unwrap_or(usize::MAX);
    // Nothing touches the pages, so the compiler would otherwise leave the request out.
    bytes < SMALL || std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(with_overhead).is_ok()
}
