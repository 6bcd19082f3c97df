//! Splits a line into rows, and a row into cells.

use std::prelude::v1::*;

use super::lines::{CLOSERS, OPENERS};
use super::number::has_comma_as_mark;
use super::{Alphabet, Line, Row, Spacing};

/// Of those that are equally frequent in a row, the last parts its cells.
const DELIMITERS: [char; 4] = ['\t', ',', '|', ';'];
const QUOTES: [char; 2] = ['"', '\''];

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
        let pieces: Vec<&str> = if is_list {
            text.split(CLOSERS).map(inside_brackets).collect()
        } else if has_symbols && !has_missing_value(text) {
            text.split('/').collect()
        } else {
            vec![text]
        };
        let splitter = Splitter { line: self.number, alphabet, setting };
        let mut rows = Vec::new();
        for piece in pieces.iter().map(|piece| piece.replace(if is_list { &OPENERS[..] } else { &[] }, " ")) {
            let may_hold_rows = has_symbols && (is_list || setting == Setting::Alone);
            let parts = if may_hold_rows { splitter.parts(&piece) } else { None };
            rows.extend(parts.unwrap_or_else(|| vec![splitter.row(&piece)]));
        }
        rows.retain(|row| row.len() > 0);
        rows
    }

    /// Whether it begins a list, as Python, JSON or C write one.
    pub fn is_list(&self) -> bool {
        without_code(&self.text).trim_start().starts_with(OPENERS)
    }

    /// Whether it is a ruled line, as in a frame or under a Markdown header.
    pub fn is_rule(&self) -> bool {
        let is_ink = |c: char| "-=+|:*~ \t".contains(c) || ('─'..='╿').contains(&c);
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
    is_index && index.matches(',').count() == 1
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
    fn parts(&self, text: &str) -> Option<Vec<Row>> {
        let parted_by = |end: char| {
            let parts = text.split(end).map(|part| self.row(part));
            let rows: Vec<Row> = parts.filter(|row| !row.is_blank()).collect();
            matches!(&rows[..], [first, second, ..] if first.len() > 1 && second.len() > 1).then_some(rows)
        };
        let ends = [';', '|'].into_iter().filter(|&end| text.contains(end));
        ends.filter(|_| !self.commas_are_marks(text)).find_map(parted_by)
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
        let mut row = cells.with_cells([label].into_iter().chain(cells.cells()));
        row.is_labelled = true;
        (cells.filled().count() > 1).then_some(row)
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
            for word in field.split(|c: char| c.is_whitespace() || ";|".contains(c) || QUOTES.contains(&c)) {
                // A comma that was not chosen to part the cells still does, unless it is in a number.
                let is_number = has_comma_as_mark(word) && word != unframed;
                let symbols = word.split(|c| c == ',' && !is_number);
                symbols.filter(|symbol| !symbol.is_empty()).for_each(|symbol| row.push(symbol));
            }
            if row.len() == before {
                row.push("");
            }
        }
        row
    }

    /// The most frequent outside quotes, or else a space.
    fn delimiter(&self, text: &str) -> char {
        let count = |&delimiter: &char| match delimiter {
            _ if !text.contains(delimiter) => 0,
            ',' if self.commas_are_marks(text) => 0,
            // Tabs around several words only indent them.
            '\t' if text.trim().contains([' ', ',']) => text.trim().matches('\t').count(),
            _ => fields(text, delimiter).count() - 1,
        };
        let counts = DELIMITERS.iter().map(|delimiter| (count(delimiter), *delimiter));
        counts.filter(|&(count, _)| count > 0).max_by_key(|&(count, _)| count).map_or(' ', |best| best.1)
    }

    /// Whether every comma stands in a number, as in `1,5;2,0` and `1,064 673`.
    fn commas_are_marks(&self, text: &str) -> bool {
        let words = text.split([' ', '\t', ';', '|']).filter(|word| !word.is_empty());
        let is_number = |word: &str| {
            has_comma_as_mark(word) && (self.setting == Setting::AmongRows || (self.alphabet.is_cell)(word))
        };
        let mut with_commas = words.clone().filter(|word| word.contains(',')).peekable();
        with_commas.peek().is_some() && words.count() > 1 && with_commas.all(is_number)
    }
}

/// The text between delimiters that are outside quotes. A run of spaces is one delimiter.
pub fn fields(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    let next = move || {
        let text = rest?.trim_start_matches(' ');
        let quote = text.chars().next().filter(|first| QUOTES.contains(first));
        let closed = quote.and_then(|quote| end_of_quote(text, quote, delimiter)).unwrap_or(0);
        let end = text[closed..].find(delimiter).map(|at| closed + at);
        rest = end.map(|end| &text[end + 1..]);
        Some(text[..end.unwrap_or(text.len())].trim())
    };
    std::iter::from_fn(next).filter(move |field| delimiter != ' ' || !field.is_empty())
}

/// The place after the quote that closes the first one, if the field ends there.
fn end_of_quote(text: &str, quote: char, delimiter: char) -> Option<usize> {
    let mut end = 1;
    loop {
        end += text[end..].find(quote)? + 1;
        match text[end..].strip_prefix(quote) {
            Some(_) => end += 1,
            None => break,
        }
    }
    let after = if delimiter == ' ' { &text[end..] } else { text[end..].trim_start_matches(' ') };
    (after.is_empty() || after.starts_with(DELIMITERS) || after.starts_with(delimiter)).then_some(end)
}

pub fn unquoted(field: &str) -> &str {
    let inside = |&quote: &char| field.strip_prefix(quote)?.strip_suffix(quote);
    QUOTES.iter().find_map(inside).unwrap_or(field).trim()
}
