//! What stands above a rectangle: titles, and its size.

use std::prelude::v1::*;

use super::{Alphabet, Line, Row, counts_up, number, words_in};
use crate::engine::text::{quoted, scan};
use crate::names::Names;

pub fn note_on_title(line: &Line) -> String {
    let text = quoted(line.text.replace('\t', " ").trim());
    format!("line {}: {text} is taken for a title or a header", line.number)
}

/// Whether `rows`, which share a line, are a title. A rectangle's `last` row shows what its rows look like.
#[inline(never)]
pub fn is_title(rows: &[Row], alphabet: &Alphabet, last: &Row) -> bool {
    let words = words_in(rows);
    let Some(&first) = words.first() else { return alphabet.empty_marks.is_empty() };
    let is_cell = alphabet.is_cell;
    // A spreadsheet's error begins with `#`.
    let is_text = |word: &str| scan::has_letter(word) && !word.starts_with('#') && !is_cell(word);
    let mut cells = 0;
    let mut numbers = 0;
    let mut has_text = false;
    for &word in &words {
        if is_cell(word) {
            cells += 1;
        } else {
            numbers += usize::from(number::whole(word).is_some());
            has_text |= is_text(word);
        }
    }
    let is_mostly_text = has_text && 2 * (cells + numbers) <= words.len();

    let row = alphabet.unpacked(&rows[0]);
    let width = alphabet.unpacked(last).filled_len();
    let is_packed = alphabet.is_packed(&rows[0]);
    if row.filled_len() != width || is_packed != alphabet.is_packed(last) {
        let begins_with_word = is_text(first) && first.len() > 2;
        return is_mostly_text || begins_with_word && cells < width;
    }
    // It is shaped like a row, so with few faults it is more likely a mistyped one.
    let mut faults = Names::default();
    let mut most_slips = 1;
    for cell in row.filled() {
        if !is_cell(cell) {
            faults.add(cell);
        } else if !is_packed {
            most_slips = 2;
        }
    }
    is_mostly_text && (faults.len() > most_slips || width == 1 || counts_up(&mut row.filled()))
}

/// The two sides that a line states, in either order.
#[derive(Clone, Copy)]
pub struct Size {
    line: usize,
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

    /// Removes `8`, or `8 8`, from above rows of that size.
    #[inline(never)]
    pub fn take_from(
        rows: &mut Vec<Row>,
        alphabet: &Alphabet,
        notes: &mut Vec<String>,
    ) -> Result<Option<Self>, String> {
        let [first, below @ ..] = &rows[..] else { return Ok(None) };
        let line = first.line;
        let extent = first.extent();
        let side = |column| first.cell(column).parse().ok();
        let size = match (extent.len(), side(extent.start), side(extent.start + 1)) {
            (1, Some(side), _) => Self { line, sides: [side; 2] },
            (2, Some(one), Some(other)) => Self { line, sides: [one, other] },
            _ => return Ok(None),
        };
        let is_below = |row: &&Row| !row.is_blank() && row.line > line;
        let height = below.iter().filter(is_below).count();
        let width = below.iter().find(is_below).map_or(0, |row| alphabet.unpacked(row).filled_len());
        if height == 0 || !size.fits(width, height) {
            return Ok(None);
        }
        match (width == extent.len() && alphabet.has_all(first), height) {
            (false, _) => notes.push(format!("line {}: this is taken for the size", rows.remove(0).line)),
            (true, 1) => return Ok(None),
            (true, _) => {
                let mend =
                    format!("write a size as {width}x{height}, or put {width}x{} above a row", height + 1);
                return Err(format!("line {line}: this could be the size or a row; {mend}"));
            }
        }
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
