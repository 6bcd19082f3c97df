//! What stands above a rectangle: titles, and its size.

use std::prelude::v1::*;

use super::{Alphabet, Line, Row, counts_up, number};
use crate::engine::text::quoted;

pub fn note_on_title(line: &Line) -> String {
    let text = quoted(line.text.replace('\t', " ").trim());
    format!("line {}: {text} is taken for a title or a header", line.number)
}

/// Whether `rows`, which share a line, are words. But if they are shaped like the `last` row, and have few
/// faults, they are more likely a mistyped row.
pub fn is_title(rows: &[Row], alphabet: &Alphabet, last: &Row) -> bool {
    let words = || rows.iter().flat_map(Row::filled);
    let Some(first) = words().next() else { return alphabet.empty_marks.is_empty() };
    // A spreadsheet's error begins with `#`.
    let is_text = |word: &str| {
        word.contains(char::is_alphabetic) && !word.starts_with('#') && !(alphabet.is_cell)(word)
    };
    let cells = words().filter(|word| (alphabet.is_cell)(word) || number::whole(word).is_some()).count();
    let is_mostly_text = words().any(is_text) && 2 * cells <= words().count();
    let row = alphabet.unpacked(&rows[0]);
    let width = alphabet.unpacked(last).filled().count();
    if row.filled().count() != width || alphabet.is_packed(&rows[0]) != alphabet.is_packed(last) {
        let holds_a_row = words().filter(|word| (alphabet.is_cell)(word)).count() >= width;
        return is_mostly_text || is_text(first) && first.len() > 2 && !holds_a_row;
    }
    let mut faults: Vec<&str> = row.filled().filter(|cell| !(alphabet.is_cell)(cell)).collect();
    let has_cells = faults.len() < width;
    faults.sort_unstable();
    faults.dedup();
    let most_slips = if has_cells && !alphabet.is_packed(&rows[0]) { 2 } else { 1 };
    is_mostly_text && (faults.len() > most_slips || width == 1 || counts_up(row.filled()))
}

/// The two sides that a line states, in either order.
#[derive(Clone, Copy)]
pub struct Size {
    pub line: usize,
    sides: [usize; 2],
}

impl Size {
    /// `8x8`.
    pub fn in_title(line: &Line) -> Option<Self> {
        let text = line.text.trim_matches([' ', '\t', ',', ';', '"']);
        // `1 x 3` is a mistyped row.
        let (width, height) = number::size(text).filter(|_| !text.contains(' ') || text.contains('×'))?;
        Some(Self { line: line.number, sides: [width as usize, height as usize] })
    }

    /// Removes `8`, or `8 8`, from above rows of that size. In a list, what could be a row is one.
    pub fn take_from(
        rows: &mut Vec<Row>,
        alphabet: &Alphabet,
        is_list: bool,
    ) -> Result<Option<Self>, String> {
        let [first, below @ ..] = &rows[..] else { return Ok(None) };
        let extent = first.extent();
        let numbers = first.cells().take(extent.end).skip(extent.start).take(3).map(|cell| cell.parse().ok());
        let size = match numbers.collect::<Vec<_>>()[..] {
            [Some(side)] => Self { line: first.line, sides: [side; 2] },
            [Some(one), Some(other)] => Self { line: first.line, sides: [one, other] },
            _ => return Ok(None),
        };
        let mut below = below.iter().filter(|row| !row.is_blank());
        let height = below.clone().count();
        let width = below.next().map_or(0, |row| alphabet.unpacked(row).filled().count());
        let could_be_row = width == extent.len() && first.filled().all(alphabet.is_cell);
        if !size.fits(width, height)
            || first.line == rows[rows.len() - 1].line
            || could_be_row && (is_list || height == 1)
        {
            return Ok(None);
        }
        if could_be_row {
            return Err(format!(
                "line {}: this could be the size or a row; write a size as {width}x{height}, or put {width}x{} above a row",
                size.line,
                height + 1
            ));
        }
        rows.remove(0);
        Ok(Some(size))
    }

    pub fn check(self, rows: &[Row]) -> Result<(), String> {
        let width = rows[0].len();
        let [one, other] = self.sides;
        // One line may hold all the rows.
        if self.fits(width, rows.len()) || rows.len() == 1 && width == one * other {
            return Ok(());
        }
        Err(format!(
            "line {}: the size is {one}x{other}, but {} rows of {width} follow",
            self.line,
            rows.len()
        ))
    }

    fn fits(self, width: usize, height: usize) -> bool {
        self.sides == [width, height] || self.sides == [height, width]
    }
}
