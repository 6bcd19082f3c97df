//! The seeded generator that callers pass to searches.

use core::convert::Infallible;

use rand_core::{Rng, SeedableRng, TryRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A xoshiro256++ generator. Nothing here draws a `usize`, so a seed gives the same numbers on
/// 32-bit and 64-bit targets.
///
/// It has the traits of `rand_core` 0.10, so the distributions of `rand` can draw from it.
#[doc(alias = "rng", alias = "seed")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The generator for trial number `stream` under `seed`, so that trials do not depend on the
    /// order in which they run.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).next_u64() ^ stream)
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if `bound` is 0. The bias is below 2^-32.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // The top 32 bits of the 96-bit product, without a 128-bit multiplication.
        let bits = self.next_u64();
        let high = (bits >> 32) * u64::from(bound);
        let low = (bits & 0xffff_ffff) * u64::from(bound);
        ((high + (low >> 32)) >> 32) as u32
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        (self.next_u64() >> 40) as u32 as f32 / (1 << 24) as f32
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, mut items: &mut [T]) {
        while let Some((last, rest)) = items.split_last_mut() {
            if let Some(other) = rest.get_mut(self.below(rest.len() as u32 + 1) as usize) {
                core::mem::swap(last, other);
            }
            items = rest;
        }
    }
}

impl TryRng for Random {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    #[inline]
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

impl SeedableRng for Random {
    type Seed = [u8; 32];

    fn from_seed(seed: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(seed))
    }

    /// The same as [`Random::new`].
    fn seed_from_u64(seed: u64) -> Self {
        Self::new(seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_traits_of_rand_core_draw_the_same_numbers() {
        fn draw(mut generator: impl Rng) -> [u64; 2] {
            let mut bytes = [0; 8];
            generator.fill_bytes(&mut bytes);
            [u64::from_le_bytes(bytes), generator.next_u64()]
        }
        let mut plain = Random::new(7);
        let expected = [plain.next_u64(), plain.next_u64()];
        assert_eq!(draw(Random::seed_from_u64(7)), expected);
        assert_eq!(draw(&mut Random::new(7)), expected);
    }

    #[test]
    fn below_scales_the_whole_word() {
        let mut fast = Random::new(1);
        let mut plain = Random::new(1);
        for bound in [0, 1, 2, 7, 1000, u32::MAX].repeat(100) {
            let expected = (u128::from(plain.next_u64()) * u128::from(bound)) >> 64;
            assert_eq!(u128::from(fast.below(bound)), expected);
        }
    }

    #[test]
    fn a_shuffle_is_uniform() {
        let mut random = Random::new(2);
        let mut counts = [0; 9];
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            random.shuffle(&mut items);
            counts[items[0] * 3 + items[1]] += 1;
        }
        assert_eq!(counts.iter().filter(|count| (900..1100).contains(*count)).count(), 6);
    }
}
