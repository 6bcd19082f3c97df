//! Asks for memory ahead of work that would abort the program if it ran out, and gives it back after.

pub use thimble_core::engine::memory::available;
use thimble_core::engine::memory::is_given;
use thimble_core::engine::text::numbers;

use super::{Failure, Result};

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
