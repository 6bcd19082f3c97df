//! The numbers that steps can cost.

use crate::path::sealed::Sealed;

/// The type of a cost in [`Finder`](super::Finder): an integer of up to 64 bits, `f32` or `f64`.
///
/// | a step's cost or an estimate that is | means |
/// |---|---|
/// | negative or NaN | the search ends with [`NoPath::BadCost`](super::NoPath::BadCost) when it meets it |
/// | infinite | there is no such step, or no way on from that state |
///
/// A path whose cost, with its estimate, does not fit the type is left out. A path that is found is
/// cheapest all the same, but finding none is then [`NoPath::Overflow`](super::NoPath::Overflow).
/// Floats are added from the start on, and "cheapest" holds up to their rounding.
pub trait Weight: Sealed + Copy + PartialOrd {
    #[doc(hidden)]
    const ZERO: Self;

    /// `None` if the sum is too large for the type, or infinite.
    #[doc(hidden)]
    fn plus(self, other: Self) -> Option<Self>;

    #[doc(hidden)]
    #[inline(always)]
    fn is_infinity(self) -> bool {
        false
    }

    /// A number that sorts as this does, for any sum that is not negative.
    #[doc(hidden)]
    fn key(self) -> u64;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Sealed for $integer {}

        impl Weight for $integer {
            const ZERO: Self = 0;

            #[inline(always)]
            fn plus(self, other: Self) -> Option<Self> {
                self.checked_add(other)
            }

            #[inline(always)]
            fn key(self) -> u64 {
                self as u64
            }
        }
    )*};
}

macro_rules! floats {
    ($($float:ty)*) => {$(
        impl Sealed for $float {}

        impl Weight for $float {
            const ZERO: Self = 0.0;

            #[inline(always)]
            fn plus(self, other: Self) -> Option<Self> {
                Some(self + other).filter(|&sum| sum < Self::INFINITY)
            }

            #[inline(always)]
            fn is_infinity(self) -> bool {
                self == Self::INFINITY
            }

            #[inline(always)]
            fn key(self) -> u64 {
                self.to_bits().into()
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
floats!(f32 f64);
