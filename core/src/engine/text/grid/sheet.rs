//! A maze with commas, semicolons or tabs between its cells, as a spreadsheet or a list has it.

use std::prelude::v1::*;

use super::MapFile;
use super::maze::{self, NO_CELL, is_known, is_prose};
use crate::engine::text::cells::{Alphabet, Spacing, rectangle};
use crate::engine::text::{Reading, scan};
use crate::problems::grid::MAX_SIDE;

const CELLS: Alphabet = Alphabet {
    noun: "cell",
    is_cell: |cell| sign(cell).is_ok(),
    spacing: Spacing::Spaced,
    empty_marks: &[".", "_", "-", "o"],
    longest_side: MAX_SIDE as usize,
};

/// Whether the first row of the maze in `text` is written so.
pub(super) fn is_sheet(text: &str) -> bool {
    let mut rows = scan::lines(text).filter(|(_, line)| !line.trim().is_empty() && !is_prose(line));
    rows.next().is_some_and(|(_, row)| row.contains([',', ';']) || row.trim_start().contains('\t'))
}

#[inline(never)]
pub(super) fn read(text: &str) -> Result<Reading<MapFile>, String> {
    // To the reader of tables, `#` begins a comment. `%` is a wall too.
    let mut table = String::new();
    for (_, line) in scan::lines(text) {
        table += &line.replace('#', if is_prose(line) { "#" } else { "%" });
        table.push('\n');
    }
    let Reading { value: table, notes } = rectangle(&table, &CELLS)?;
    let mut drawing = String::new();
    for row in table.values(sign)?.chunks(table.width()) {
        drawing.extend(row.iter().copied().map(char::from));
        drawing.push('\n');
    }
    Ok(Reading { value: maze::read(&drawing)?.value, notes })
}

/// How a drawn maze has `cell`.
fn sign(cell: &str) -> Result<u8, &'static str> {
    match *cell.as_bytes() {
        [] => Ok(b'.'),
        [sign] if is_known(sign) => Ok(sign),
        _ => Err(NO_CELL),
    }
}
