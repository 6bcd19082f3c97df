//! A maze drawn with a character for each cell.

use std::prelude::v1::*;

use super::spacing::Spacing;
use super::{MapFile, sides};
use crate::engine::grid::Ground;
use crate::engine::text::{Reading, numbers, quoted, scan};
use crate::problems::grid::{BitMap, Cell, Error, MAX_SIDE};

pub(super) const NO_CELL: &str = "is no cell of a maze; write # for a wall, a space or . for a free cell, \
    S for the start and G for the goal";

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    line: usize,
    pub text: &'a str,
}

fn is_wall(cell: u8) -> bool {
    matches!(cell, b'#' | b'%')
}

/// Pac-Man's layouts add `o` and `-`.
pub(super) fn is_known(cell: u8) -> bool {
    is_wall(cell) || matches!(cell, b' ' | b'.' | b'_' | b'-' | b'o' | b'S' | b'P' | b'G' | b'E')
}

/// Whether the line has a word in it. One wrong letter, however often it comes, is more likely a mistyped row.
pub(super) fn is_prose(line: &str) -> bool {
    let is_word = |letters: &str| {
        let mut unknown = letters.bytes().filter(|&letter| !is_known(letter));
        let first = unknown.next();
        letters.len() > 2 && unknown.any(|letter| Some(letter) != first)
    };
    line.split(|letter: char| !letter.is_alphabetic()).any(is_word)
}

#[inline(never)]
pub fn read(text: &str) -> Result<Reading<MapFile>, String> {
    let mut notes = Vec::new();
    let mut rows = rows(text, &mut notes)?;
    let spacing = Spacing::of(&rows);
    let mut closed_up = Vec::new();
    if let Some(spacing) = spacing {
        notes.push("the spaces between the columns are taken for gaps, and not for free cells".into());
        for row in &rows {
            closed_up.push(spacing.close_up(row.text));
        }
        for (row, text) in rows.iter_mut().zip(&closed_up) {
            row.text = text;
        }
    }
    let mut starts = Vec::new();
    let mut goals = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in row.text.trim_end().bytes().enumerate() {
            match cell {
                b'S' | b'P' => starts.push(Cell::new(x as u16, y as u16)),
                b'G' | b'E' => goals.push(Cell::new(x as u16, y as u16)),
                _ if is_known(cell) => {}
                _ => return Err(unknown_cell(row, x, spacing)),
            }
        }
    }
    let (width, height) = sides(length(&rows)?, rows.len())?;
    let land = BitMap::from_rows(width, height, &mut |y, free| {
        for (free, cell) in free.iter_mut().zip(rows[usize::from(y)].text.bytes()) {
            *free = !is_wall(cell);
        }
    });
    let ground = Ground::of_bits(land.map_err(|error| error.to_string())?);
    Ok(Reading { value: MapFile { starts, goals, ..MapFile::of(ground) }, notes })
}

/// The lines from the first row to the last. One of only spaces is a row if it is as long as its neighbour.
#[inline(never)]
fn rows<'a>(text: &'a str, notes: &mut Vec<String>) -> Result<Vec<Row<'a>>, String> {
    let most_lines = 2 * usize::from(MAX_SIDE);
    let mut lines = Vec::new();
    for (line, text) in scan::lines(text) {
        if line == most_lines {
            return Err(format!("it has too many lines: {}", Error::Size));
        }
        lines.push(Row { line, text });
    }
    let is_blank = |row: &Row| row.text.trim().is_empty();
    let first = lines.iter().position(|row| !is_blank(row) && !is_prose(row.text));
    let last = lines.iter().rposition(|row| !is_blank(row));
    let (Some(first), Some(last)) = (first, last) else {
        return Err("it is no map: expected a Moving AI .map, a maze of # and spaces, a table of numbers, or a PNG or PGM picture".into());
    };
    for title in lines[..first].iter().filter(|row| !is_blank(row)) {
        notes.push(format!("line {}: {} is taken for a title", title.line, quoted(title.text.trim())));
    }
    let is_free_row = |row: &&Row| is_blank(row) && row.text.len() == lines[first].text.len();
    let above = lines[..first].iter().rev().take_while(is_free_row).count();
    let below = lines[last + 1..].iter().take_while(is_free_row).count();
    Ok(lines[first - above..=last + below].to_vec())
}

fn unknown_cell(row: &Row, x: usize, spacing: Option<Spacing>) -> String {
    let odd: String = row.text.get(x..).unwrap_or_default().chars().take(1).collect();
    let odd = if odd == "\t" { "a tab".into() } else { quoted(&odd) };
    let place = spacing.map_or(x, |spacing| spacing.place_of(x));
    format!("line {}, column {}: {odd} {NO_CELL}", row.line, place + 1)
}

/// The characters of a row. Spaces at the ends of rows are cells only where they make the rows equal.
fn length(rows: &[Row]) -> Result<usize, String> {
    let drawn = |row: &Row| row.text.trim_end().len();
    let longest = rows.iter().map(drawn).max().unwrap_or(0);
    let has_blank_cells =
        rows.iter().any(|row| row.text[..longest.min(drawn(row))].contains(' ') || drawn(row) < longest);
    if has_blank_cells && rows.iter().all(|row| row.text.len() == rows[0].text.len()) {
        return Ok(rows[0].text.len());
    }
    let is_short = |row: &Row| row.text.len() < longest;
    let short_rows = rows.iter().filter(|row| is_short(row)).count();
    let (Some(short), Some(long)) =
        (rows.iter().find(|row| is_short(row)), rows.iter().find(|row| drawn(row) == longest))
    else {
        return Ok(longest);
    };
    // The odd row is blamed, even if it is the first.
    let (odd, other) = if 2 * short_rows > rows.len() { (long, short) } else { (short, long) };
    let cells = |row: &Row| row.text.len().min(longest) as u64;
    Err(format!(
        "line {}: the row has {}, but line {} has {}; make them alike, with . for a free cell",
        odd.line,
        numbers::counted(cells(odd), "cell"),
        other.line,
        cells(other)
    ))
}
