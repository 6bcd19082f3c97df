//! A text as rows of cells, with one delimiter throughout.
//!
//! The rows borrow from the text and are made one at a time, since there may be millions. A name may hold
//! any mark, so a comment is only what begins a line, or follows ` # `.

use std::borrow::Cow;
use std::prelude::v1::*;

use super::numbers::is_number;
use crate::engine::text::cells::{fields, unquoted};
use crate::engine::text::{quoted, scan};

/// So many rows decide the delimiter, the header and the kind of file.
const SAMPLE: usize = 100;
/// Of those that fit equally well, the last is chosen.
const DELIMITERS: [char; 5] = [' ', ',', '|', ';', '\t'];
pub const COMMENT_MARKS: [&str; 3] = ["#", "%", "//"];

#[derive(Default)]
pub struct Row<'a> {
    /// From 1.
    pub line: usize,
    /// Without the empty ones at the end.
    pub cells: Vec<Cow<'a, str>>,
    /// With them.
    pub width: usize,
    has_open_quote: bool,
}

impl Row<'_> {
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> Vec<&str> {
        let mut filled = Vec::new();
        for cell in &self.cells {
            if !cell.is_empty() {
                filled.push(&**cell);
            }
        }
        filled
    }

    pub fn filled_len(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// A cell is never taken to go on in the next line, which would cost that line its edge.
    #[inline]
    pub fn check_quotes(&self) -> Result<(), String> {
        if self.has_open_quote {
            return Err(self
                .fault("a cell begins with a quote and does not end with one; keep each name on one line"));
        }
        Ok(())
    }

    #[cold]
    pub fn fault(&self, cause: impl core::fmt::Display) -> String {
        format!("line {}: {cause}", self.line)
    }

    /// The note that it is taken for a title or a header.
    pub fn taken_for(&self, what: &str) -> String {
        let mut filled = self.filled();
        filled.truncate(20);
        let text = quoted(&filled.join(" "));
        self.fault(format_args!("{text} is taken for {what}"))
    }
}

/// A note for each of `rows`, that it is taken for `what`.
pub fn notes_on(rows: &[Row], what: &str) -> Vec<String> {
    let mut notes = Vec::new();
    for row in rows {
        notes.push(row.taken_for(what));
    }
    notes
}

pub struct Sheet<'a> {
    pub text: &'a str,
    pub delimiter: char,
    /// The empty columns at the left of a table.
    margin: usize,
    /// The first rows.
    pub sample: Vec<Row<'a>>,
}

impl<'a> Sheet<'a> {
    /// Most rows should have `names` names, and then a number.
    pub fn new(text: &'a str, names: usize) -> Self {
        let split_by = |delimiter| Self { text, delimiter, margin: 0, sample: Vec::new() }.sampled();
        let mut best = split_by(DELIMITERS[0]);
        for other in DELIMITERS[1..].iter().map(|&delimiter| split_by(delimiter)) {
            if other.fit(names) >= best.fit(names) {
                best = other;
            }
        }
        best
    }

    /// The rows after line `line`.
    pub fn rows_after(&self, line: usize) -> Rows<'a> {
        let mut lines = self.text.split('\n');
        for _ in 0..line {
            lines.next();
        }
        Rows { lines, line, delimiter: self.delimiter, margin: self.margin }
    }

    fn sampled(mut self) -> Self {
        self.sample = self.first_rows();
        let of_table = self.sample.iter().filter(|row| row.filled_len() > 1);
        self.margin = of_table
            .map(|row| row.cells.iter().take_while(|cell| cell.is_empty()).count())
            .min()
            .unwrap_or(0);
        if self.margin > 0 {
            self.sample = self.first_rows();
        }
        self
    }

    fn first_rows(&self) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        for row in self.rows_after(0).take(SAMPLE) {
            rows.push(row);
        }
        rows
    }

    /// The rows that have a number after their names, and those that are split at all.
    fn fit(&self, names: usize) -> (usize, usize) {
        // Spaces part the cells only where no other delimiter stands in the names.
        let is_plain = |cell: &Cow<str>| {
            self.delimiter != ' ' || !cell.contains(&DELIMITERS[1..]) || self.is_quoted(cell)
        };
        let mut priced = 0;
        let mut split = 0;
        for row in &self.sample {
            if row.cells.len() > 1 && row.cells.iter().take(names).all(is_plain) {
                priced += usize::from(is_number(row.cell(names)));
                split += 1;
            }
        }
        (priced, split)
    }

    fn is_quoted(&self, cell: &str) -> bool {
        let before = (cell.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize + 1);
        matches!(self.text.as_bytes().get(before), Some(b'"' | b'\''))
    }
}

pub struct Rows<'a> {
    lines: core::str::Split<'a, char>,
    line: usize,
    delimiter: char,
    margin: usize,
}

impl<'a> Rows<'a> {
    /// As `next`, into a row that is used again. False at the end.
    pub fn read_into(&mut self, row: &mut Row<'a>) -> bool {
        while let Some(line) = self.lines.next() {
            self.line += 1;
            row.line = self.line;
            row.cells.clear();
            row.has_open_quote = false;
            self.split(line, row);
            let margin = row.cells.iter().take(self.margin).take_while(|cell| cell.is_empty()).count();
            if margin > 0 {
                row.cells.drain(..margin);
            }
            row.width = row.cells.len();
            while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
            if !row.cells.is_empty() {
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn split(&self, line: &'a str, Row { cells, has_open_quote, .. }: &mut Row<'a>) {
        if self.split_plain(line, cells) {
            return;
        }
        cells.clear();
        if is_skipped(line.trim()) {
            return;
        }
        let content = self.without_comment(line);
        for field in fields(content, self.delimiter) {
            let cell = unquoted(field);
            *has_open_quote |= field.starts_with('"') && cell.len() == field.len();
            let has_escapes = field.starts_with('"') && cell.contains("\"\"");
            cells.push(if has_escapes { cell.replace("\"\"", "\"").into() } else { cell.into() });
        }
    }

    /// In quotes, or before a further cell, ` # ` is part of a name.
    fn without_comment(&self, line: &'a str) -> &'a str {
        let Some((content, rest)) = line.split_once(" # ") else { return line };
        let is_in_quotes = !scan::count(content, &['"']).is_multiple_of(2);
        let has_more_cells = self.delimiter != ' ' && rest.contains(self.delimiter);
        if is_in_quotes || has_more_cells { line } else { content }
    }

    /// The fast way, for a line of ASCII with no quote or comment. False for any other.
    #[inline]
    fn split_plain(&self, line: &'a str, cells: &mut Vec<Cow<'a, str>>) -> bool {
        if !line.starts_with(|first: char| first.is_ascii_alphanumeric()) {
            return false;
        }
        let mut push = |cell: &'a str| {
            if self.delimiter != ' ' || !cell.is_empty() {
                cells.push(cell.trim_ascii().into());
            }
        };
        let mut start = 0;
        for (at, byte) in line.bytes().enumerate() {
            if byte == self.delimiter as u8 {
                push(&line[start..at]);
                start = at + 1;
            } else if matches!(byte, b'"' | b'\'' | b'#' | b'=' | 0x80..) {
                return false;
            }
        }
        push(&line[start..]);
        true
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let mut row = Row::default();
        self.read_into(&mut row).then_some(row)
    }
}

/// Comments, ruled lines, the fences of Markdown and the `sep=` of Excel.
fn is_skipped(line: &str) -> bool {
    let is_rule = line.contains("--") && line.chars().all(|ink| "-=+|: \t".contains(ink));
    let is_separator = line.len() <= "sep=;".len() && line.starts_with("sep=");
    is_rule
        || is_separator
        || line.starts_with("```")
        || COMMENT_MARKS.iter().any(|mark| line.starts_with(mark))
}
