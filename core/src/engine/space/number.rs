//! Costs that add up as Python's do.

use core::cmp::Ordering;
use core::ops::Add;

/// A cost or an estimate, which must be neither negative nor NaN. A sum is whole if all its parts are.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    /// Up to [`MAX_WHOLE`](Self::MAX_WHOLE).
    Whole(u128),
    /// An infinite step is no step, and an infinite estimate marks a dead end.
    Real(f64),
}

impl Number {
    /// The greatest whole step or estimate. The sum along any path then fits.
    pub const MAX_WHOLE: u128 = 10u128.pow(28);

    /// The nearest float.
    #[inline]
    pub fn real(self) -> f64 {
        match self {
            // Converting 128 bits takes a call.
            Self::Whole(whole) => i64::try_from(whole).map_or_else(|_| large(whole), |small| small as f64),
            Self::Real(real) => real,
        }
    }

    #[inline]
    pub(super) fn is_infinite(self) -> bool {
        matches!(self, Self::Real(f64::INFINITY))
    }
}

#[cold]
#[inline(never)]
fn large(whole: u128) -> f64 {
    whole as f64
}

impl From<u32> for Number {
    #[inline]
    fn from(whole: u32) -> Self {
        Self::Whole(whole.into())
    }
}

impl Add for Number {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => Self::Whole(one.saturating_add(other)),
            _ => Self::Real(self.real() + other.real()),
        }
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => one.cmp(other),
            _ => self.real().partial_cmp(&other.real()).unwrap_or(Ordering::Equal),
        }
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}
