//! Reads a grid of heights as people type it, and as spreadsheets, JSON and NumPy save it.

use std::prelude::v1::*;

use crate::engine::text::quoted;
use crate::problems::peaks::Grid;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// After a `#`, these are cells and not comments.
const SHEET_ERRORS: [&str; 7] = ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
/// The course's grid, which may also come as one line.
const SIDE: usize = 8;

/// What a [`Grid`] is made of.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heights {
    /// Row by row.
    pub values: Vec<u8>,
    /// The length of a row.
    pub columns: usize,
}

struct Row<'a> {
    line: usize,
    /// Empty cells before the first, as in a sheet whose table does not begin in column A.
    indent: usize,
    /// An empty string is an empty cell.
    cells: Vec<&'a str>,
}

/// The grid in `text`. An error names the place, the cause and the mend.
pub fn read(text: &str) -> Result<Heights, String> {
    let text = without_comments(text)?;
    let mut rows = split_rows(&text)?;
    let width = rows.last().map_or(0, |row| row.cells.len());
    let titles = rows.iter().take_while(|row| row.is_title(width)).count();
    rows.drain(..titles);
    if rows.split_first().is_some_and(|(first, rest)| first.gives_size_of(rest)) {
        rows.remove(0);
    }
    if rows.iter().all(Row::is_run_of_digits) {
        rows.iter_mut().for_each(Row::split_digits);
    }
    let first = rows.first().ok_or("there is no grid; give a row of heights a line, such as 1 2 1 4")?;
    let mut values = Vec::new();
    for row in &rows {
        row.read_into(&mut values, first)?;
    }
    if first.is_numbering() && rows.len() == first.cells.len() + 1 && !text.contains('[') {
        return Err(format!(
            "line {}: this looks like column numbers; remove it, or begin it with #",
            first.line
        ));
    }
    let columns = if rows.len() == 1 && values.len() == SIDE * SIDE { SIDE } else { first.cells.len() };
    Grid::new(&values, columns).map_err(|error| format!("{error}: it has {} by {columns}", rows.len()))?;
    Ok(Heights { values, columns })
}

/// Also drops the fences of a Markdown code block. Every line keeps its number.
fn without_comments(text: &str) -> Result<String, String> {
    let mut kept = String::new();
    for (line, number) in text.lines().zip(1..) {
        let (content, comment) = line.split_once('#').unwrap_or((line, ""));
        if let Some(error) = SHEET_ERRORS.iter().find(|error| comment.starts_with(**error)) {
            return Err(format!(
                "line {number}: '#{error}' is a spreadsheet's error; give that cell a height"
            ));
        }
        if !content.starts_with("```") && !content.starts_with("//") {
            kept += content;
        }
        kept.push('\n');
    }
    Ok(kept)
}

/// Rows end at a line's end or a slash; in nested lists, at a closing bracket instead.
fn split_rows(text: &str) -> Result<Vec<Row<'_>>, String> {
    let is_nested = text.trim_start().starts_with('[');
    let ends: &[char] = if is_nested { &[']'] } else { &['\n', '/', ']'] };
    let mut rows = Vec::new();
    let mut line = 1;
    for whole_line in text.split_inclusive(if is_nested { ']' } else { '\n' }) {
        // A title may hold a slash, as a date does.
        let ends = if whole_line.contains(char::is_alphabetic) { &ends[..1] } else { ends };
        for piece in whole_line.split_inclusive(ends) {
            let body = piece.rsplit('[').next().unwrap_or(piece);
            let before = &piece[..piece.len() - body.len()];
            let line_of_body = line + before.matches('\n').count();
            let stray = before.trim_start_matches([',', ' ', '\n']).trim_matches([' ', '\n', '[']);
            // A title may hold brackets too.
            if stray.contains(char::is_numeric) && (!rows.is_empty() || is_nested) {
                return Err(format!(
                    "line {line_of_body}: {} stands outside a row's brackets",
                    quoted(stray)
                ));
            }
            rows.extend(Row::new(line_of_body, body.trim_end_matches(ends)));
            line += piece.matches('\n').count();
        }
    }
    Ok(rows)
}

fn number(cell: &str) -> Option<f64> {
    cell.parse().ok().filter(|number: &f64| number.is_finite())
}

impl<'a> Row<'a> {
    /// `None` for a row of nothing, or a ruled line.
    fn new(line: usize, text: &'a str) -> Option<Self> {
        let mut cells = Vec::new();
        for field in text.split(SEPARATORS) {
            let before = cells.len();
            cells.extend(field.split([' ', '\n', '"', '\'']).filter(|word| !word.is_empty()));
            cells.extend((cells.len() == before).then_some(""));
        }
        let is_filled = |cell: &&str| !cell.is_empty();
        let first = cells.iter().position(is_filled)?;
        let last = cells.iter().rposition(is_filled)?;
        let is_rule = text.contains("--") && !text.contains(char::is_alphanumeric);
        // Tabs before a row only indent it.
        let indent = if text.contains([',', ';']) { first } else { 0 };
        (!is_rule).then(|| Self { line, indent, cells: cells[first..=last].to_vec() })
    }

    /// Mostly words. With a number in it and a row's `width`, it is more likely a mistyped row.
    fn is_title(&self, width: usize) -> bool {
        let numbers = self.cells.iter().filter(|cell| number(cell).is_some()).count();
        let starts_with_word = self.cells[0].contains(char::is_alphabetic);
        let is_mistyped_run = width == 1 && self.cells.len() == 1 && {
            let digits = self.cells[0].matches(char::is_numeric).count();
            self.cells[0].len() > 3 && 2 * digits > self.cells[0].len()
        };
        starts_with_word
            && !is_mistyped_run
            && (numbers == 0 || 2 * numbers <= self.cells.len() && self.cells.len() != width)
    }

    /// `8`, or `8 8`, above a grid of that size whose rows are longer.
    fn gives_size_of(&self, rows: &[Row]) -> bool {
        let Some(row) = rows.first() else { return false };
        let columns = if row.is_run_of_digits() { row.cells[0].len() } else { row.cells.len() };
        let size: Vec<usize> = self.cells.iter().map(|cell| cell.parse().unwrap_or(0)).collect();
        columns > 2 && (size == [rows.len(), columns] || size == [columns] && columns == rows.len())
    }

    fn is_run_of_digits(&self) -> bool {
        matches!(self.cells[..], [run] if run.bytes().all(|byte| byte.is_ascii_digit()))
    }

    fn split_digits(&mut self) {
        self.cells = self.cells[0].split_inclusive(|_| true).collect();
    }

    fn is_numbering(&self) -> bool {
        let counts_from =
            |first| self.cells.iter().zip(first..).all(|(cell, n)| number(cell) == Some(f64::from(n)));
        self.cells.len() > 3 && (counts_from(0) || counts_from(1))
    }

    fn read_into(&self, values: &mut Vec<u8>, first: &Row) -> Result<(), String> {
        let line = self.line;
        for (cell, place) in self.cells.iter().zip(1..) {
            match number(cell) {
                Some(height @ 0.0..=9.0) if height.fract() == 0.0 => values.push(height as u8),
                _ if cell.is_empty() => {
                    return Err(format!("line {line}: cell {place} is empty; give it a height"));
                }
                _ => {
                    return Err(format!(
                        "line {line}: {} is not a height; give a whole number from 0 to 9",
                        quoted(cell)
                    ));
                }
            }
        }
        if (self.cells.len(), self.indent) == (first.cells.len(), first.indent) {
            return Ok(());
        }
        if self.indent != first.indent {
            let line = if self.indent > first.indent { line } else { first.line };
            let place = self.indent.max(first.indent);
            return Err(format!("line {line}: cell {place} is empty; give it a height"));
        }
        Err(format!(
            "line {line}: this row has {} heights, and does not line up with the {} of line {}; make the rows alike",
            self.cells.len(),
            first.cells.len(),
            first.line
        ))
    }
}
