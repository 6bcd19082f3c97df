//! Tells a header and row labels from the cells that they stand beside.

use std::prelude::v1::*;

use super::{Alphabet, Row, number};
use crate::engine::text::scan;

/// What people call a column of row labels.
const CORNERS: [&str; 7] = ["id", "index", "no", "nr", "row", "y", "y\\x"];

/// Whether `cells` count from 0, from 1 or from `a`. A stem may stand before the numbers, as in `V1 V2`.
#[inline(never)]
pub fn counts_up(cells: &mut dyn Iterator<Item = &str>) -> bool {
    let place = |cell: &str| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(u32::from(letter.to_ascii_lowercase() - b'a') + 1),
        _ => number::whole(cell.trim_start_matches(|c: char| c.is_alphabetic() || c == '_')),
    };
    matches!(run(cells, place), Some((0 | 1, 2..)))
}

/// The first number of `cells` and their count, if each is one more than the one before.
#[inline(never)]
fn run(cells: &mut dyn Iterator<Item = &str>, number: fn(&str) -> Option<u32>) -> Option<(u32, u32)> {
    let first = number(cells.next()?)?;
    let mut count = 1;
    for cell in cells {
        if number(cell)? != first.checked_add(count)? {
            return None;
        }
        count += 1;
    }
    Some((first, count))
}

fn column(rows: &[Row], index: usize) -> impl DoubleEndedIterator<Item = &str> {
    rows.iter().map(move |row| row.cell(index))
}

fn is_numbered(rows: &[Row]) -> bool {
    counts_up(&mut column(rows, 0)) || counts_up(&mut column(rows, 0).rev())
}

/// What a header shows of a column of labels.
#[derive(PartialEq, Eq)]
enum Corner {
    None,
    /// The header is one cell short, or its first cell may name the labels.
    Likely,
    /// Its first cell is empty.
    Certain,
}

impl Corner {
    fn of(header: &Row, width: usize) -> Self {
        let is_one_short = header.filled_len() + 1 == width;
        let is_named = scan::is_among(header.first(), &CORNERS);
        if header.len() == width && is_one_short && header.first().is_empty() {
            Self::Certain
        } else if header.len() == width && is_named || is_one_short && counts_up(&mut header.filled()) {
            Self::Likely
        } else {
            Self::None
        }
    }
}

pub struct Margins<'a> {
    pub alphabet: &'a Alphabet,
    /// The line of words above the rows.
    pub header: Option<Row>,
    /// Whether brackets or a stated size show that numbers which could be cells are cells.
    pub is_settled: bool,
}

impl Margins<'_> {
    /// Removes the column numbers and the row labels from `rows`, and returns the labels.
    #[inline(never)]
    pub fn take_from(mut self, rows: &mut Vec<Row>, notes: &mut Vec<String>) -> Result<Vec<String>, String> {
        let note = |row: &Row| format!("line {}: this is taken for the columns' labels", row.line);
        // Tens and units may each have a line.
        for _ in 0..2 {
            if let [first, below @ ..] = &rows[..]
                && self.labels_columns(first, below)
            {
                notes.push(note(first));
                self.header = Some(rows.remove(0));
            }
            if let [above @ .., last] = &rows[..]
                && self.labels_columns(last, above)
            {
                notes.push(note(last));
                rows.pop();
            }
        }
        if !self.has_labels(rows) {
            return self.check_is_plain(rows).map(|()| Vec::new());
        }
        notes.push(format!("line {}: the first column is taken for the rows' labels", rows[0].line));
        let mut labels = Vec::new();
        for row in rows {
            labels.push(row.first().into());
            row.keep(1..row.len());
        }
        Ok(labels)
    }

    fn is_cell(&self, cell: &str) -> bool {
        (self.alphabet.is_cell)(cell)
    }

    /// Whether `row` counts the columns of `others`, and cannot be one of them.
    fn labels_columns(&self, row: &Row, others: &[Row]) -> bool {
        let Some(other) = others.get(others.len() / 2) else { return false };
        let is_number = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_digit());
        let is_empty_row = row.filled_len() <= 1 && row.len() > 1;
        if !self.is_cell("1") && !is_empty_row && row.filled().all(is_number) {
            return true;
        }
        // In `12 0 1 2`, the first cell is a row's label and no corner.
        let is_corner = !self.is_cell(row.first()) && !row.first().ends_with(char::is_numeric);
        let has_corner = is_corner && counts_up(&mut row.cells_from(1));
        let lacks_corner = row.filled_len() + 1 == other.len() && counts_up(&mut row.filled());
        let runs_past_cells = counts_up(&mut row.cells()) && !row.cells().all(|cell| self.is_cell(cell));
        (has_corner || lacks_corner) && is_numbered(others) || runs_past_cells && row.len() == other.len()
    }

    fn has_labels(&self, rows: &[Row]) -> bool {
        if rows[0].len() < 2 {
            return false;
        }
        let has_strays = rows.iter().any(|row| !self.is_cell(row.first()));
        let is_set_apart = rows.iter().all(|row| row.is_labelled);
        let is_name = |cell: &str| scan::has_letter(cell) && !cell.starts_with('#') && !self.is_cell(cell);
        let are_names = rows.iter().all(|row| is_name(row.first()))
            && rows.get(1).is_some_and(|row| row.first() != rows[0].first());
        let corner = self.header.as_ref().map_or(Corner::None, |header| Corner::of(header, rows[0].len()));
        if is_numbered(rows) {
            has_strays || is_set_apart || corner != Corner::None
        } else {
            has_strays && is_set_apart || are_names || corner == Corner::Certain
        }
    }

    /// Refuses a first row or column that counts, unless the rest makes it likely that it holds cells.
    fn check_is_plain(&self, rows: &[Row]) -> Result<(), String> {
        let [first, second, ..] = rows else { return Ok(()) };
        let top = self.header.is_none() && could_be_numbering(&mut first.cells(), &mut second.cells());
        let left = could_be_numbering(&mut column(rows, 0), &mut column(rows, 1));
        let is_square = rows.len() == first.len();
        if self.is_settled || !top && !left || is_square && top != left {
            return Ok(());
        }
        let (place, kind) = if top { ("this line", "column") } else { ("the first column", "row") };
        Err(format!(
            "line {}: {place} could be {kind} numbers or {}s; remove such numbers, or else put the size, {}x{}, above",
            first.line,
            self.alphabet.noun,
            first.len(),
            rows.len()
        ))
    }
}

/// Whether `cells` count too far for chance, and the `next` ones do not rise with them as on a slope.
fn could_be_numbering(cells: &mut dyn Iterator<Item = &str>, next: &mut dyn Iterator<Item = &str>) -> bool {
    matches!(run(cells, number::whole), Some((0, 3..) | (1, 4..))) && run(next, number::whole).is_none()
}
