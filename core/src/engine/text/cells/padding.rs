//! Tells empty squares from the empty cells and ruled lines around them.

use std::prelude::v1::*;

use super::{Alphabet, Line, Row};

/// What lies around the rows of a table, and is no part of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Padding {
    /// Empty rows, and empty columns on either side.
    EmptyCells,
    /// Empty cells are empty squares. So it is only what stands outside a bar at each end of the rows.
    OutsideFrame,
}

impl Padding {
    pub fn of(rows: &[Row], alphabet: &Alphabet) -> Self {
        let has_blank_squares = !alphabet.empty_marks.is_empty() && !has_any(rows, alphabet.empty_marks);
        if has_blank_squares { Self::OutsideFrame } else { Self::EmptyCells }
    }

    pub fn drop_from(self, rows: &mut Vec<Row>, header: Option<&mut Row>) {
        if self == Self::OutsideFrame {
            let are_barred = rows.iter().all(|row| row.delimiter == '|');
            let left = usize::from(are_barred && rows.iter().all(|row| row.first().is_empty()));
            let right = usize::from(are_barred && rows.iter().all(|row| row.cells().next_back() == Some("")));
            return rows
                .iter_mut()
                .chain(header)
                .for_each(|row| row.keep(left..row.len().saturating_sub(right)));
        }
        rows.retain(|row| !row.is_blank());
        // Tabs may only indent some of the rows.
        let are_alike =
            rows.iter().all(|row| row.delimiter == '\t' && row.extent().len() == rows[0].extent().len());
        let are_indented = are_alike && rows.iter().any(|row| row.len() != rows[0].len());
        let start = rows.iter().map(|row| row.extent().start).min().unwrap_or(0);
        let end = rows.iter().map(|row| row.extent().end).max().unwrap_or(0);
        for row in rows.iter_mut().chain(header) {
            row.keep(if are_indented { row.extent() } else { start..end });
        }
    }
}

/// Where a dash marks an empty square, what looks like a `rule` may be empty rows.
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
    let admitted: Vec<Row> = candidates.iter().map(Row::unpacked).filter(is_row).collect();
    rows.splice(place..place, admitted);
}

fn has_any(rows: &[Row], marks: &[&str]) -> bool {
    rows.iter().flat_map(Row::cells).any(|cell| marks.contains(&cell))
}
