//! Help from the processor that changes no result.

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

/// Runs `work` on `subject`, with AVX2, BMI2 and POPCNT if the processor has them and `std` can ask it.
///
/// `work` is compiled twice, and only what is inlined into it gains. So mark it `#[inline(always)]`.
#[inline(always)]
pub fn with_best_instructions<S: ?Sized, T>(subject: &mut S, work: impl FnOnce(&mut S) -> T) -> T {
    with_best_instructions_if(true, subject, work)
}

/// The same, but only if asking the processor `is_worth_it`.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub fn with_best_instructions_if<S: ?Sized, T>(
    is_worth_it: bool,
    subject: &mut S,
    work: impl FnOnce(&mut S) -> T,
) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    {
        use std::is_x86_feature_detected as has;

        // The subject is a parameter, so that the compiler knows that nothing else points to it.
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_extensions<S: ?Sized, T>(subject: &mut S, work: impl FnOnce(&mut S) -> T) -> T {
            work(subject)
        }

        if is_worth_it && has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            // SAFETY: the processor has all four.
            return unsafe { with_extensions(subject, work) };
        }
    }
    work(subject)
}
