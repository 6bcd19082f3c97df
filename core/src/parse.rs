//! What the `FromStr` of names, cells and shapes have in common.

use core::fmt;

/// Text that is not the name or form that was expected.
///
/// ```
/// use thimble_core::game::Level;
///
/// assert_eq!("Hard".parse(), Ok(Level::Hard));
/// assert_eq!("harder".parse::<Level>().unwrap_err().message(), "expected beginner, easy, medium, strong or hard");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    message: &'static str,
}

impl ParseError {
    pub(crate) const fn new(message: &'static str) -> Self {
        Self { message }
    }

    /// What was expected, in a few words, without `core::fmt`.
    #[doc(hidden)]
    pub const fn message(self) -> &'static str {
        self.message
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message)
    }
}

impl core::error::Error for ParseError {}

/// Whether `text` is `name`, but for letter case and spaces around it.
pub(crate) fn is_name(text: &str, name: &str) -> bool {
    text.as_bytes().trim_ascii().eq_ignore_ascii_case(name.as_bytes())
}

/// Decimal digits between spaces. A number above `u32::MAX` reads as that.
pub(crate) fn number(text: &[u8]) -> Option<u32> {
    let digits = text.trim_ascii();
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let append = |number: u32, digit: &u8| number.saturating_mul(10).saturating_add((digit & 15).into());
    Some(digits.iter().fold(0, append))
}

/// What comes before the first separator, and what comes after it.
pub(crate) fn split_once(text: &[u8], is_separator: impl Fn(u8) -> bool) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|&byte| is_separator(byte))?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}

/// The two parts of `3,4`, `(3, 4)` or `3 4`.
pub(crate) fn pair(text: &str) -> Option<(&[u8], &[u8])> {
    let text = match text.as_bytes().trim_ascii() {
        [b'(', inner @ .., b')'] => inner.trim_ascii(),
        text => text,
    };
    split_once(text, |byte| byte == b',').or_else(|| split_once(text, |byte| byte.is_ascii_whitespace()))
}
