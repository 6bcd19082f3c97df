//! The text of a file, and places in it.

use alloc::string::String;

use super::error::{Part, ReadError};

/// A file in lower case, with a plain space for each exotic one. No character has changed its column.
pub(super) struct Source {
    pub part: Part,
    pub text: String,
}

impl Source {
    pub fn new(part: Part, text: &str) -> Self {
        Self { part, text: plain(text.trim_start_matches('\u{feff}')) }
    }

    pub fn error(&self, offset: usize, cause: String) -> ReadError {
        let before = &self.text[..offset];
        let start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let column = before[start..].chars().count() + 1;
        ReadError { part: self.part, line: self.line(offset), column, cause, suggestion: None }
    }

    pub fn line(&self, offset: usize) -> usize {
        let before = &self.text[..offset];
        1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count()
    }
}

/// Names are compared in this form.
pub(in crate::problems::pddl) fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let plain = |character: char| match character {
        '\n' | '\r' => character,
        // What comes along with text that is copied from slides and web pages.
        '\u{feff}' | '\u{200b}' => ' ',
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => '\0',
        _ => character.to_lowercase().next().unwrap_or(character),
    };
    text.chars().map(plain).collect()
}
