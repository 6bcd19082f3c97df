//! The costs in a sheet's cells.

use core::cell::OnceCell;
use std::prelude::v1::*;

use super::sheet::Sheet;
use crate::engine::text::cells::Notation;
use crate::problems::graph::{Amount, Error};

/// So many numbers with a point or a comma decide which is the decimal mark.
const SAMPLE: usize = 1000;

/// Whether `cell` is meant as a number, though perhaps not as one that can be a cost.
pub fn is_number(cell: &str) -> bool {
    let is_part = |part: char| part.is_ascii_digit() || ".,' eE+-−".contains(part);
    cell.chars().all(is_part)
        && cell.trim_start_matches(['+', '-', '−', '.']).starts_with(|first: char| first.is_ascii_digit())
}

/// Reads the numbers in some columns of a sheet.
pub struct Numbers<'a> {
    sheet: &'a Sheet<'a>,
    /// The line after which they begin.
    header: usize,
    columns: core::ops::Range<usize>,
    notation: OnceCell<Notation>,
}

impl<'a> Numbers<'a> {
    pub const fn new(sheet: &'a Sheet<'a>, header: usize, columns: core::ops::Range<usize>) -> Self {
        Self { sheet, header, columns, notation: OnceCell::new() }
    }

    /// An error goes on a sentence whose subject is the cell.
    #[inline]
    pub fn read(&self, cell: &str) -> Result<Amount, &'static str> {
        if let Ok(whole) = cell.parse::<u64>() {
            return Ok(whole.into());
        }
        let notation = *self.notation.get_or_init(|| self.find_notation());
        if let (Notation::Decimal('.'), Ok(amount)) = (notation, cell.parse()) {
            return Ok(amount);
        }
        notation.plain(cell)?.parse().map_err(explain)
    }

    #[inline(never)]
    fn find_notation(&self) -> Notation {
        let mut marked = Vec::new();
        let mut has_whole = false;
        for row in self.sheet.rows_after(self.header) {
            for cell in row
                .cells
                .iter()
                .take(self.columns.end)
                .skip(self.columns.start)
                .filter(|cell| is_number(cell))
            {
                match cell.contains(['.', ',']) {
                    true => marked.push(cell.to_string()),
                    false => has_whole = true,
                }
            }
            if marked.len() >= SAMPLE {
                break;
            }
        }
        match Notation::of_cells(&marked, self.sheet.delimiter) {
            // A program has printed each with three decimals.
            Notation::Unsure(['.']) if !has_whole => Notation::Decimal('.'),
            notation => notation,
        }
    }
}

/// Goes on a sentence whose subject is the cell.
pub const fn explain(error: Error) -> &'static str {
    match error {
        Error::Negative => "is negative; write 0 or more",
        Error::TooManyDigits => "has too many digits: all numbers together may span 30; round them",
        _ => "is not a number; write one such as 75 or 0.5",
    }
}
