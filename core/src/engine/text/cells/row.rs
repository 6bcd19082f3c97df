//! The cells of one row.

use std::ops::Range;
use std::prelude::v1::*;

/// Follows each cell. Text that has been decoded has no control characters of its own.
const END: char = '\x1f';

/// Its cells share one string, so a large table takes little more memory than its text.
#[derive(Clone, Debug)]
pub struct Row {
    /// From 1.
    pub line: usize,
    /// What parts the cells: `,`, `;`, `|`, a tab or a space.
    pub delimiter: char,
    /// Whether a bar or a colon sets the first cell apart, as in `3 | 1 1 5`.
    pub is_labelled: bool,
    cells: String,
    len: usize,
    filled_len: usize,
}

impl Row {
    pub(super) const fn new(line: usize, delimiter: char) -> Self {
        Self { line, delimiter, is_labelled: false, cells: String::new(), len: 0, filled_len: 0 }
    }

    /// The same line with no cells.
    pub const fn emptied(&self) -> Self {
        let mut row = Self::new(self.line, self.delimiter);
        row.is_labelled = self.is_labelled;
        row
    }

    #[inline(never)]
    pub fn push(&mut self, cell: &str) {
        for character in cell.chars() {
            self.cells.push(if character == END { char::REPLACEMENT_CHARACTER } else { character });
        }
        self.cells.push(END);
        self.len += 1;
        self.filled_len += usize::from(!cell.is_empty());
    }

    pub fn push_all(&mut self, cells: Cells) {
        for cell in cells {
            self.push(cell);
        }
    }

    /// Adds a cell for each character.
    pub fn push_characters(&mut self, word: &str) {
        for character in word.chars() {
            self.push(character.encode_utf8(&mut [0; 4]));
        }
    }

    /// An empty cell is an empty string.
    pub fn cells(&self) -> Cells<'_> {
        Cells { rest: &self.cells, is_filled_only: false }
    }

    /// Those from `column` on.
    #[inline(never)]
    pub fn cells_from(&self, column: usize) -> Cells<'_> {
        let mut cells = self.cells();
        for _ in 0..column.min(self.len) {
            cells.next();
        }
        cells
    }

    pub fn filled(&self) -> Cells<'_> {
        Cells { rest: &self.cells, is_filled_only: true }
    }

    /// With the empty cells.
    pub const fn len(&self) -> usize {
        self.len
    }

    pub const fn filled_len(&self) -> usize {
        self.filled_len
    }

    /// Empty past the end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells_from(column).next().unwrap_or_default()
    }

    pub fn first(&self) -> &str {
        self.cell(0)
    }

    pub const fn is_blank(&self) -> bool {
        self.filled_len == 0
    }

    /// The columns from the first filled cell to the last.
    #[inline(never)]
    pub fn extent(&self) -> Range<usize> {
        if self.is_blank() {
            return self.len..self.len;
        }
        let before = self.cells.len() - self.cells.trim_start_matches(END).len();
        let after = self.cells.len() - self.cells.trim_end_matches(END).len() - 1;
        before..self.len - after
    }

    /// Keeps those of `columns` that it has.
    #[inline(never)]
    pub fn keep(&mut self, columns: Range<usize>) {
        if columns.start > 0 || columns.end < self.len {
            let mut kept = self.emptied();
            for cell in self.cells_from(columns.start).take(columns.len()) {
                kept.push(cell);
            }
            *self = kept;
        }
    }

    /// With a cell for each character. Numbers beside other cells are labels, and stay whole.
    #[inline(never)]
    pub fn unpacked(&self) -> Self {
        let mut row = self.emptied();
        let is_one_word = self.filled_len <= 1;
        for cell in self.cells() {
            let after_digits = cell.trim_start_matches(|c: char| c.is_ascii_digit());
            let is_run_of_digits = is_one_word && after_digits.is_empty();
            let has_label = !is_run_of_digits && after_digits.len() < cell.len();
            let (label, rest) = cell.split_at(if has_label { cell.len() - after_digits.len() } else { 0 });
            if has_label || cell.is_empty() {
                row.push(label);
            }
            row.push_characters(rest);
        }
        row
    }

    /// A row for each filled cell.
    pub fn one_by_one(&self) -> Vec<Self> {
        let mut rows = Vec::new();
        for cell in self.filled() {
            let mut row = self.emptied();
            row.push(cell);
            rows.push(row);
        }
        rows
    }
}

pub fn drop_blank(rows: &mut Vec<Row>) {
    rows.retain(|row| !row.is_blank());
}

/// The filled cells of all `rows`.
#[inline(never)]
pub fn words_in(rows: &[Row]) -> Vec<&str> {
    let mut words = Vec::new();
    for row in rows {
        for word in row.filled() {
            words.push(word);
        }
    }
    words
}

/// The cells of a [`Row`], from the left.
#[derive(Clone)]
pub struct Cells<'a> {
    rest: &'a str,
    is_filled_only: bool,
}

impl<'a> Cells<'a> {
    #[inline(never)]
    pub fn into_vec(self) -> Vec<&'a str> {
        let mut cells = Vec::new();
        for cell in self {
            cells.push(cell);
        }
        cells
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        loop {
            let end = self.rest.bytes().position(|byte| byte == END as u8)?;
            let cell = &self.rest[..end];
            self.rest = &self.rest[end + 1..];
            if end > 0 || !self.is_filled_only {
                return Some(cell);
            }
        }
    }
}
