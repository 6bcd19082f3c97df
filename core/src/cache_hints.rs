//! Hints to the processor's caches. They change no result.

/// Starts to load `item` into the cache. The address may be any at all.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub fn prefetch<T>(item: *const T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: the target has the instruction, and it accepts any address.
    unsafe {
        core::arch::x86_64::_mm_prefetch(item.cast(), core::arch::x86_64::_MM_HINT_T0);
    }
}
