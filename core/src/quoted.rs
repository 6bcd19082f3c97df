//! A user's text in an error message.

use core::fmt::{self, Write};

/// Shows its text quoted, printable and short.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 40;
        let mut characters = self.0.chars();
        f.write_char('\'')?;
        for character in characters.by_ref().take(LONGEST) {
            f.write_char(if character.is_control() { char::REPLACEMENT_CHARACTER } else { character })?;
        }
        if characters.next().is_some() {
            f.write_str("...")?;
        }
        f.write_char('\'')
    }
}
