//! A maze with commas, semicolons or tabs between its cells, as a spreadsheet or a list has it.

use std::prelude::v1::*;

use super::MapFile;
use super::maze::{self, NO_CELL, is_known, is_prose};
use crate::engine::text::cells::{Alphabet, Spacing, rectangle};
use crate::engine::text::{Reading, scan};
use crate::problems::grid::MAX_SIDE;

/// As CSV may have one.
const EMPTY_LINE: &str = "\"\"";
/// So many rows decide whether there are tabs between cells.
const SAMPLE: usize = 100;

const CELLS: Alphabet = Alphabet {
    noun: "cell",
    is_cell: |cell| sign(cell).is_ok(),
    spacing: Spacing::Spaced,
    empty_marks: &[".", "_", "-", "o"],
    longest_side: MAX_SIDE as usize,
};

/// Whether the maze in `text` is written so. A tab before a row may only indent it.
pub(super) fn is_sheet(text: &str) -> bool {
    let rows =
        || scan::lines(text).filter(|(_, line)| !["", EMPTY_LINE].contains(&line.trim()) && !is_title(line));
    rows().next().is_some_and(|(_, row)| row.contains([',', ';']) || list_in(row).is_some())
        || rows().take(SAMPLE).any(|(_, row)| row.trim_start().contains('\t'))
}

/// The name in `maze = [` is none.
fn is_title(line: &str) -> bool {
    is_prose(list_in(line).unwrap_or(line))
}

/// What follows the bracket, if `line` begins a list. `Maze [1]` does not.
fn list_in(line: &str) -> Option<&str> {
    let (before, list) = line.split_once('[')?;
    (before.trim().is_empty() || before.contains('=')).then_some(list)
}

#[inline(never)]
pub(super) fn read(text: &str) -> Result<Reading<MapFile>, String> {
    if let Some(drawing) = strings_in(text) {
        return maze::read(&drawing);
    }
    // To the reader of tables, `#` begins a comment. `%` is a wall too.
    let mut table = String::new();
    for (_, line) in scan::lines(text) {
        if line != EMPTY_LINE {
            table += &line.replace('#', if is_title(line) { "#" } else { "%" });
        }
        table.push('\n');
    }
    let as_typed = |cause: String| if text.contains('%') { cause } else { cause.replace('%', "#") };
    let Reading { value: table, notes } = rectangle(&table, &CELLS).map_err(as_typed)?;
    let mut drawing = String::new();
    for row in table.values(sign).map_err(as_typed)?.chunks(table.width()) {
        drawing.extend(row.iter().copied().map(char::from));
        drawing.push('\n');
    }
    Ok(Reading { value: maze::read(&drawing)?.value, notes })
}

/// The rows of a list of strings, as in `["S.#", "..G"]`. Each begins on the line of its string, if it can.
#[inline(never)]
fn strings_in(text: &str) -> Option<String> {
    let (before, list) = text.split_once('[')?;
    let mut drawing = "\n".repeat(scan::count(before, &['\n']));
    let mut rows = 0;
    for (place, part) in scan::parts(list, &['"', '\'']).into_iter().enumerate() {
        if place % 2 == 1 {
            if part.len() < 2 {
                return None;
            }
            drawing += part;
            rows += 1;
        } else if part.contains(|sign: char| !sign.is_whitespace() && !",];".contains(sign)) {
            return None;
        } else if place > 0 || part.contains('\n') {
            drawing.push('\n');
        }
    }
    (rows > 1).then_some(drawing)
}

/// How a drawn maze has `cell`.
fn sign(cell: &str) -> Result<u8, &'static str> {
    match *cell.as_bytes() {
        [] => Ok(b'.'),
        [sign] if is_known(sign) => Ok(sign),
        _ => Err(NO_CELL),
    }
}
