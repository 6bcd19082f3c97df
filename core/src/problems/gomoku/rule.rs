//! Whether an overline wins.

use core::fmt;
use core::str::FromStr;

use crate::{ParseError, parse};

/// Which lines win. Both sides play by the same rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// The run, or more.
    #[default]
    Freestyle,
    /// Exactly the run. A longer line, an overline, is allowed but does not win.
    Standard,
}

impl Rule {
    /// `freestyle` or `standard`: what [`str::parse`] reads, in any letter case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
        }
    }
}

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        [Self::Freestyle, Self::Standard]
            .into_iter()
            .find(|rule| parse::is_name(text, rule.name()))
            .ok_or(ParseError::new("expected freestyle or standard"))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
