//! A decimal number, which adds up as it does on paper.

use core::fmt;
use core::str::FromStr;

use super::Error;

/// With no more digits than this in each cost, the sum along any path fits 128 bits.
const MAX_DIGITS: u32 = 30;
const TOO_LARGE: u128 = 10u128.pow(MAX_DIGITS);

/// A cost or an estimate: an exact decimal, not below 0. It reads `7`, `0.25` and `2.5e-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    /// Its last digit is not 0, unless `decimals` is.
    units: u128,
    decimals: u32,
}

impl Amount {
    /// So many `units` of the last of `decimals` places.
    pub(crate) const fn new(mut units: u128, mut decimals: u32) -> Self {
        while decimals > 0 && units.is_multiple_of(10) {
            units /= 10;
            decimals -= 1;
        }
        Self { units, decimals }
    }

    #[inline]
    pub(super) const fn decimals(self) -> u32 {
        self.decimals
    }

    /// In units of the last of `decimals` places, which are no fewer than its own.
    #[inline]
    pub(crate) fn in_units(self, decimals: u32) -> Result<u128, Error> {
        shifted(self.units, decimals - self.decimals)
    }
}

/// `units` times ten to the `places`.
#[inline]
pub(super) fn shifted(units: u128, places: u32) -> Result<u128, Error> {
    let product = match places {
        0 => Some(units),
        _ => 10u128.checked_pow(places).and_then(|factor| units.checked_mul(factor)),
    };
    product.filter(|&product| product < TOO_LARGE).ok_or(Error::TooManyDigits)
}

impl From<u64> for Amount {
    #[inline]
    fn from(whole: u64) -> Self {
        Self { units: whole.into(), decimals: 0 }
    }
}

impl FromStr for Amount {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let (digits, exponent) = match unsigned.bytes().position(|byte| matches!(byte, b'e' | b'E')) {
            Some(at) => (&unsigned[..at], unsigned[at + 1..].parse::<i16>().or(Err(Error::NotANumber))?),
            None => (unsigned, 0),
        };
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        if whole.len() + fraction.len() == 0
            || !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit())
        {
            return Err(Error::NotANumber);
        }
        let fraction = fraction.trim_end_matches('0');
        let mut units: u128 = 0;
        for digit in whole.bytes().chain(fraction.bytes()) {
            units = shifted(10 * units + u128::from(digit - b'0'), 0)?;
        }
        if units == 0 {
            return Ok(0.into());
        }
        if text.starts_with('-') {
            return Err(Error::Negative);
        }
        let decimals = fraction.len() as i64 - i64::from(exponent);
        match u32::try_from(decimals) {
            Ok(decimals) if decimals <= MAX_DIGITS => Ok(Self::new(units, decimals)),
            Ok(_) => Err(Error::TooManyDigits),
            Err(_) => Ok(Self::new(shifted(units, decimals.unsigned_abs() as u32)?, 0)),
        }
    }
}

/// With all its digits and no exponent, which is a number of JSON too.
impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.decimals == 0 {
            return write!(f, "{}", self.units);
        }
        let one = 10u128.pow(self.decimals);
        write!(f, "{}.{:02$}", self.units / one, self.units % one, self.decimals as usize)
    }
}
