//! Tells a header and row labels from the cells that they stand beside.

use std::prelude::v1::*;

use super::{Alphabet, Row, number};

/// What people call a column of row labels.
const CORNERS: [&str; 7] = ["id", "index", "no", "nr", "row", "y", "y\\x"];

/// Whether `cells` count from 0, from 1 or from `a`. A stem may stand before the numbers, as in `V1 V2`.
pub fn counts_up<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let place = |cell: &str| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(u32::from(letter.to_ascii_lowercase() - b'a') + 1),
        _ => number::whole(cell.trim_start_matches(|c: char| c.is_alphabetic() || c == '_')),
    };
    let places: Option<Vec<u32>> = cells.map(place).collect();
    places.is_some_and(|places| matches!(places[..], [0 | 1, _, ..]) && rises_by_one(&places))
}

fn rises_by_one(numbers: &[u32]) -> bool {
    numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}

fn column(rows: &[Row], index: usize) -> impl DoubleEndedIterator<Item = &str> + Clone {
    rows.iter().map(move |row| row.cells().nth(index).unwrap_or_default())
}

fn is_numbered(rows: &[Row]) -> bool {
    counts_up(column(rows, 0)) || counts_up(column(rows, 0).rev())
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
        let is_one_short = header.filled().count() + 1 == width;
        let is_named = CORNERS.contains(&header.first().to_lowercase().as_str());
        if header.len() == width && is_one_short && header.first().is_empty() {
            Self::Certain
        } else if header.len() == width && is_named || is_one_short && counts_up(header.filled()) {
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
        let labels = column(rows, 0).map(String::from).collect();
        rows.iter_mut().for_each(|row| row.keep(1..row.len()));
        Ok(labels)
    }

    fn is_cell(&self, cell: &str) -> bool {
        (self.alphabet.is_cell)(cell)
    }

    /// Whether `row` counts the columns of `others`, and cannot be one of them.
    fn labels_columns(&self, row: &Row, others: &[Row]) -> bool {
        let Some(other) = others.get(others.len() / 2) else { return false };
        let is_number = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_digit());
        let is_empty_row = row.filled().count() <= 1 && row.len() > 1;
        if !self.is_cell("1") && !is_empty_row && row.filled().all(is_number) {
            return true;
        }
        // In `12 0 1 2`, the first cell is a row's label and no corner.
        let is_corner = !self.is_cell(row.first()) && !row.first().ends_with(char::is_numeric);
        let has_corner = is_corner && counts_up(row.cells().skip(1));
        let lacks_corner = row.filled().count() + 1 == other.len() && counts_up(row.filled());
        let runs_past_cells = counts_up(row.cells()) && !row.cells().all(|cell| self.is_cell(cell));
        (has_corner || lacks_corner) && is_numbered(others) || runs_past_cells && row.len() == other.len()
    }

    fn has_labels(&self, rows: &[Row]) -> bool {
        if rows[0].len() < 2 {
            return false;
        }
        let has_strays = column(rows, 0).any(|cell| !self.is_cell(cell));
        let is_set_apart = rows.iter().all(|row| row.is_labelled);
        let is_name =
            |cell: &str| cell.contains(char::is_alphabetic) && !cell.starts_with('#') && !self.is_cell(cell);
        let are_names =
            column(rows, 0).all(is_name) && rows.get(1).is_some_and(|row| row.first() != rows[0].first());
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
        let top = self.header.is_none() && could_be_numbering(first.cells(), second.cells());
        let left = could_be_numbering(column(rows, 0), column(rows, 1));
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
fn could_be_numbering<'a>(cells: impl Iterator<Item = &'a str>, next: impl Iterator<Item = &'a str>) -> bool {
    let cells: Option<Vec<u32>> = cells.map(number::whole).collect();
    let next: Option<Vec<u32>> = next.map(number::whole).collect();
    let counts =
        |cells: Vec<u32>| matches!(cells[..], [0, _, _, ..] | [1, _, _, _, ..]) && rises_by_one(&cells);
    cells.is_some_and(counts) && !next.is_some_and(|next| rises_by_one(&next))
}
