//! Splits a line into rows, and a row into cells.

use std::prelude::v1::*;

use super::fields::{DELIMITERS, QUOTES, fields, unquoted};
use super::lines::{CLOSERS, OPENERS};
use super::number::has_comma_as_mark;
use super::{Alphabet, Line, Row, Spacing, drop_blank};
use crate::engine::text::scan;

/// What a line may be expected to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Perhaps a whole rectangle, so `1,2;3,0` is two rows.
    Alone,
    /// A row among others like it, so `1,2;3,0` is two numbers.
    AmongRows,
}

impl Line {
    /// A row ends at a closing bracket or a slash. In a whole rectangle it also ends at `;` or `|`.
    pub fn rows(&self, alphabet: &Alphabet, setting: Setting) -> Vec<Row> {
        let text = without_code(&self.text);
        if is_printed_by_r(text) {
            let text = text.replace(['[', ',', ']'], " ");
            return Self { number: self.number, text }.rows(alphabet, setting);
        }
        let has_symbols = alphabet.spacing != Spacing::Delimited;
        // A name may hold brackets.
        let has_names = !has_symbols && text.contains(char::is_alphanumeric);
        let is_list = self.is_list() || text.contains(CLOSERS) && !has_names;
        let pieces = if is_list {
            scan::parts(text, &CLOSERS)
        } else if has_symbols && text.contains('/') && !has_missing_value(text) {
            scan::parts(text, &['/'])
        } else {
            vec![text]
        };
        let splitter = Splitter { line: self.number, alphabet, setting };
        let may_hold_rows = has_symbols && (is_list || setting == Setting::Alone);
        let mut rows = Vec::new();
        for piece in pieces {
            let piece = if is_list { &inside_brackets(piece).replace(OPENERS, " ") } else { piece };
            let parts = if may_hold_rows { splitter.parts(piece) } else { None };
            for row in parts.unwrap_or_else(|| vec![splitter.row(piece)]) {
                if row.len() > 0 {
                    rows.push(row);
                }
            }
        }
        rows
    }

    /// Whether it begins a list, as Python, JSON or C write one.
    pub fn is_list(&self) -> bool {
        without_code(&self.text).trim_start().starts_with(OPENERS)
    }

    /// Whether it is a ruled line, as in a frame or under a Markdown header.
    pub fn is_rule(&self) -> bool {
        let is_ink = |c: char| matches!(c, '-' | '=' | '+' | '|' | ':' | '*' | '~' | ' ' | '\t' | '─'..='╿');
        self.text.contains(['-', '=', '─', '═', '━']) && self.text.chars().all(is_ink)
    }
}

/// Leaves the list of `board = np.array([1, 2], dtype=int)`.
pub fn without_code(text: &str) -> &str {
    let Some(opener) = text.find(OPENERS) else { return text };
    let text =
        text.split_once("dtype").map_or(text, |(list, _)| if list.len() > opener { list } else { text });
    let value = text.rsplit_once('=').or(text.split_once("\":")).map_or(text, |(_, value)| value);
    let arguments = value.trim_start().trim_start_matches(|c: char| c.is_alphabetic() || c == '.');
    let is_call = arguments.strip_prefix('(').is_some_and(|inner| inner.trim_start().starts_with(OPENERS));
    match value.trim_start() {
        _ if is_call => arguments,
        list if list.starts_with(OPENERS) => list,
        _ => text,
    }
}

/// `n/a` and a spreadsheet's `#DIV/0!` are cells, despite their slashes.
fn has_missing_value(text: &str) -> bool {
    text.contains('#') || text.contains("n/a") || text.contains("N/A")
}

/// Whether `text` begins as a matrix does that R prints: `[,1] [,2]`, and then `[1,] 5 7`.
fn is_printed_by_r(text: &str) -> bool {
    let Some((index, rest)) = text.trim().split_once("] ") else { return false };
    let is_index = index == "[,1" || index.starts_with('[') && index.ends_with(',') && !rest.contains('[');
    is_index && scan::count(index, &[',']) == 1
}

/// Without the punctuation that stands between two rows of a list.
fn inside_brackets(piece: &str) -> &str {
    match piece.rsplit_once(OPENERS).unwrap_or((piece, "")) {
        (before, inside) if before.chars().all(|c| " \t,;/|".contains(c) || OPENERS.contains(&c)) => inside,
        _ => piece,
    }
}

struct Splitter<'a> {
    line: usize,
    alphabet: &'a Alphabet,
    setting: Setting,
}

impl Splitter<'_> {
    /// The rows of `1 2; 3 0`, as MATLAB writes them.
    #[inline(never)]
    fn parts(&self, text: &str) -> Option<Vec<Row>> {
        for end in [';', '|'] {
            if !text.contains(end) || self.commas_are_marks(text) {
                continue;
            }
            let mut rows = Vec::new();
            for part in scan::parts(text, &[end]) {
                rows.push(self.row(part));
            }
            drop_blank(&mut rows);
            if matches!(&rows[..], [first, second, ..] if first.len() > 1 && second.len() > 1) {
                return Some(rows);
            }
        }
        None
    }

    fn row(&self, text: &str) -> Row {
        let has_symbols = self.alphabet.spacing != Spacing::Delimited;
        if has_symbols && let Some(row) = self.labelled_row(text) { row } else { self.cells(text) }
    }

    /// `3 | 1 1 5` or `3: 1 1 5`.
    fn labelled_row(&self, text: &str) -> Option<Row> {
        let unframed = text.trim().strip_prefix('|').unwrap_or(text).trim_end().trim_end_matches('|');
        let (label, rest) = unframed.split_once(['|', ':'])?;
        let label = label.trim();
        if label.is_empty() || !label.chars().all(char::is_alphanumeric) || rest.contains('|') {
            return None;
        }
        let cells = self.cells(rest);
        let mut row = cells.emptied();
        row.push(label);
        row.push_all(cells.cells());
        row.is_labelled = true;
        (cells.filled_len() > 1).then_some(row)
    }

    fn cells(&self, text: &str) -> Row {
        let delimiter = self.delimiter(text);
        let mut row = Row::new(self.line, delimiter);
        // In `"3,4"`, the quotes are around a whole row.
        let unframed = text.trim_matches(|c: char| !c.is_alphanumeric());
        for field in fields(text, delimiter) {
            if self.alphabet.spacing == Spacing::Delimited {
                row.push(&unquoted(field).replace("\"\"", "\""));
                continue;
            }
            let before = row.len();
            for word in
                field.split(|c: char| c.is_whitespace() || matches!(c, ';' | '|') || QUOTES.contains(&c))
            {
                // A comma that was not chosen to part the cells still does, unless it is in a number.
                let is_number = has_comma_as_mark(word) && word != unframed;
                for symbol in word.split(|c| c == ',' && !is_number) {
                    if !symbol.is_empty() {
                        row.push(symbol);
                    }
                }
            }
            if row.len() == before {
                row.push("");
            }
        }
        row
    }

    /// The most frequent outside quotes, or else a space.
    fn delimiter(&self, text: &str) -> char {
        let mut best = ' ';
        let mut most = 1;
        for delimiter in DELIMITERS {
            let count = match delimiter {
                _ if !text.contains(delimiter) => 0,
                ',' if self.commas_are_marks(text) => 0,
                // Tabs around several words only indent them.
                '\t' if text.trim().contains([' ', ',']) => scan::count(text.trim(), &['\t']),
                _ => fields(text, delimiter).count() - 1,
            };
            if count >= most {
                best = delimiter;
                most = count;
            }
        }
        best
    }

    /// Whether every comma stands in a number, as in `1,5;2,0` and `1,064 673`.
    #[inline(never)]
    fn commas_are_marks(&self, text: &str) -> bool {
        let is_number = |word: &str| {
            has_comma_as_mark(word) && (self.setting == Setting::AmongRows || (self.alphabet.is_cell)(word))
        };
        let mut words = 0;
        for word in text.split([' ', '\t', ';', '|']) {
            if word.contains(',') && !is_number(word) {
                return false;
            }
            words += usize::from(!word.is_empty());
        }
        words > 1 && text.contains(',')
    }
}
