//! The one reader of a rectangle of cells: puzzles, heights, game boards, distances and maps.
//!
//! It keeps four rules:
//!
//! 1. Every line is used, skipped by a stated rule, or named in an error.
//! 2. What it takes for a title, a header or row labels, it reports in a note.
//! 3. Where two readings give different answers, it refuses, and says how to choose.
//! 4. It splits first, and keeps empty cells. What a cell means is for its caller to say.
//!
//! [`Lines`] drops the comments, and [`Line::rows`] splits a line. On those stand [`rectangle`], for a
//! text that is one table of symbols, and [`Matrix`], for one whose rows and columns have names.

mod fields;
mod frame;
mod heading;
mod lines;
mod margins;
mod matrix;
mod number;
mod padding;
mod rectangle;
mod row;
mod shape;
mod split;

use std::prelude::v1::*;

pub use fields::{fields, unquoted};
pub use lines::{Line, Lines, Source};
pub use margins::counts_up;
pub use matrix::{Matrix, named_rows};
pub use number::{Notation, size, whole};
pub use rectangle::{Rectangle, rectangle};
pub use row::{Row, drop_blank, words_in};
pub use split::Setting;

/// What a reader has made of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// What the text holds.
    pub value: T,
    /// What was taken for a title, a header or labels. The user should see these.
    pub notes: Vec<String>,
}

/// What the cells of a rectangle may be. It tells them from titles and labels.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    /// What messages call a cell, such as `height`.
    pub noun: &'static str,
    pub is_cell: fn(&str) -> bool,
    pub spacing: Spacing,
    /// The marks of an empty square. A table that has none of them may leave such cells blank.
    pub empty_marks: &'static [&'static str],
    /// The most rows, and the most columns.
    pub longest_side: usize,
}

impl Alphabet {
    fn is_packed(&self, row: &Row) -> bool {
        self.spacing == Spacing::Free || self.spacing == Spacing::SpacedOrPacked && row.filled_len() == 1
    }

    /// Whether all the filled cells of `row` are its own.
    fn has_all(&self, row: &Row) -> bool {
        row.filled().all(self.is_cell)
    }

    fn unpacked(&self, row: &Row) -> Row {
        if self.is_packed(row) { row.unpacked() } else { row.clone() }
    }
}

/// Whether cells need anything between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// They are names or numbers that may hold spaces, as `New York` and `1 200` do.
    Delimited,
    /// Spaces part them too.
    Spaced,
    /// They are digits, and where every row is one word, each of its characters is a cell.
    SpacedOrPacked,
    /// Each character is a cell.
    Free,
}
