//! Tells empty squares from the empty cells and ruled lines around them.

use std::ops::Range;
use std::prelude::v1::*;

use super::frame::Frame;
use super::{Alphabet, Line, Row, drop_blank};

/// What lies around the rows of a table, and is no part of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Padding {
    /// Empty rows, and empty columns on either side.
    EmptyCells,
    /// Empty cells are empty squares. So it is only what stands outside this frame.
    Outside(Frame),
}

impl Padding {
    /// That of `rows`, which stand on some of `lines`.
    pub fn of(
        rows: &[Row],
        lines: &[Line],
        alphabet: &Alphabet,
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        if alphabet.empty_marks.is_empty() || has_any(rows, alphabet.empty_marks) {
            return Ok(Self::EmptyCells);
        }
        Frame::of(rows, lines, alphabet, notes).map(Self::Outside)
    }

    #[inline(never)]
    pub fn drop_from(self, rows: &mut Vec<Row>, header: Option<&mut Row>, alphabet: &Alphabet) {
        let kept: &dyn Fn(&Row) -> Range<usize> = if let Self::Outside(frame) = self {
            &move |row| frame.inside(row)
        } else {
            drop_blank_rows(rows, alphabet);
            // Tabs may only indent some of the rows.
            let mut are_alike = true;
            let mut are_ragged = false;
            let mut filled = rows.first().map_or(0..0, Row::extent);
            let width = filled.len();
            for row in rows.iter() {
                let extent = if row.is_blank() { filled.clone() } else { row.extent() };
                are_alike &= row.delimiter == '\t' && extent.len() == width;
                are_ragged |= row.len() != rows[0].len();
                filled = filled.start.min(extent.start)..filled.end.max(extent.end);
            }
            &move |row| if are_alike && are_ragged && !row.is_blank() { row.extent() } else { filled.clone() }
        };
        for row in rows.iter_mut().chain(header) {
            row.keep(kept(row));
        }
    }
}

/// Where squares can be empty, a row of empty cells between others is a row of those.
#[inline(never)]
fn drop_blank_rows(rows: &mut Vec<Row>, alphabet: &Alphabet) {
    if alphabet.empty_marks.is_empty() {
        return drop_blank(rows);
    }
    let first = rows.iter().find(|row| !row.is_blank()).map_or(0, |row| row.line);
    let last = rows.iter().rfind(|row| !row.is_blank()).map_or(0, |row| row.line);
    rows.retain(|row| !row.is_blank() || row.len() > 1 && (first..last).contains(&row.line));
}

/// Where a dash marks an empty square, what looks like a `rule` may be empty rows.
#[inline(never)]
pub fn admit_dashes(rule: &Line, candidates: &[Row], rows: &mut Vec<Row>, alphabet: &Alphabet) {
    let is_frame = rule.text.trim().starts_with("+-") && rule.text.trim().ends_with("-+");
    if is_frame || alphabet.empty_marks.is_empty() {
        return;
    }
    let has_dashes = has_any(rows, &["-"]);
    let has_other_marks = has_any(rows, alphabet.empty_marks);
    let place = rows.partition_point(|row| row.line < rule.number);
    let is_row = |ruled: &Row| match rows.last() {
        _ if !ruled.filled().all(|cell| alphabet.empty_marks.contains(&cell)) => false,
        None => true,
        Some(other) if other.delimiter != ruled.delimiter => false,
        // Markdown rules off its first row.
        Some(other) if ruled.delimiter == '|' => other.len() == ruled.len() && (has_dashes || place != 1),
        Some(other) => has_dashes || other.len() == ruled.len() && !has_other_marks,
    };
    let mut admitted = Vec::new();
    for candidate in candidates {
        let row = candidate.unpacked();
        if is_row(&row) {
            admitted.push(row);
        }
    }
    for (offset, row) in admitted.into_iter().enumerate() {
        rows.insert(place + offset, row);
    }
}

#[inline(never)]
fn has_any(rows: &[Row], marks: &[&str]) -> bool {
    rows.iter().any(|row| row.filled().any(|cell| marks.contains(&cell)))
}
