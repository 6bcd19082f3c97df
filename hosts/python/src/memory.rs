//! A failed allocation aborts the process, so large ones are tried first.

/// Whether the system would give so many `bytes` now.
pub fn is_available(bytes: usize) -> bool {
    let mut block = Vec::<u8>::new();
    let is_given = block.try_reserve_exact(bytes).is_ok();
    // An allocation that is never used may be optimised away.
    std::hint::black_box(&block);
    is_given
}
