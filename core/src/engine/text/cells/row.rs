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
}

impl Row {
    pub(super) const fn new(line: usize, delimiter: char) -> Self {
        Self { line, delimiter, is_labelled: false, cells: String::new(), len: 0 }
    }

    pub(super) fn push(&mut self, cell: &str) {
        self.cells.extend(cell.chars().map(|c| if c == END { char::REPLACEMENT_CHARACTER } else { c }));
        self.cells.push(END);
        self.len += 1;
    }

    /// An empty cell is an empty string.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.cells.split_terminator(END)
    }

    pub fn filled(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// With the empty cells.
    pub const fn len(&self) -> usize {
        self.len
    }

    pub fn first(&self) -> &str {
        self.cells().next().unwrap_or_default()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.len() == self.len
    }

    /// The columns from the first filled cell to the last.
    pub fn extent(&self) -> Range<usize> {
        let start = self.cells().take_while(|cell| cell.is_empty()).count();
        let end = self.len - self.cells().rev().take_while(|cell| cell.is_empty()).count();
        start..end.max(start)
    }

    /// Keeps those of `columns` that it has.
    pub fn keep(&mut self, columns: Range<usize>) {
        if columns.start > 0 || columns.end < self.len {
            *self = self.with_cells(self.cells().take(columns.end).skip(columns.start));
        }
    }

    /// With a cell for each character. Numbers beside other cells are labels, and stay whole.
    pub fn unpacked(&self) -> Self {
        let mut row = self.with_cells([]);
        let is_one_word = self.filled().nth(1).is_none();
        for cell in self.cells() {
            let after_digits = cell.trim_start_matches(|c: char| c.is_ascii_digit());
            let is_run_of_digits = is_one_word && after_digits.is_empty();
            let has_label = !is_run_of_digits && after_digits.len() < cell.len();
            let (label, rest) = cell.split_at(if has_label { cell.len() - after_digits.len() } else { 0 });
            if has_label || cell.is_empty() {
                row.push(label);
            }
            rest.split_inclusive(|_| true).for_each(|symbol| row.push(symbol));
        }
        row
    }

    /// Other cells on the same line.
    pub fn with_cells<'a>(&self, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self { is_labelled: self.is_labelled, ..Self::new(self.line, self.delimiter) };
        cells.into_iter().for_each(|cell| row.push(cell));
        row
    }
}
