//! From the lines that belong together to a board, or to what is wrong with it.

use std::ops::Range;
use std::prelude::v1::*;

use super::line::{LONGEST_SIDE, Tiles};
use crate::engine::text::cells::Reading;
use crate::engine::text::numbers::counted;
use crate::problems::puzzle::{Board, Error};

/// A size that the text states.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub line: usize,
    pub width: usize,
    pub height: usize,
}

/// What is wrong with a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where the fault is, from 1.
    pub line: usize,
    /// The cause and the mend.
    pub cause: String,
}

struct Row {
    line: usize,
    tiles: Vec<u32>,
}

fn fault<T>(line: usize, cause: String) -> Result<T, Fault> {
    Err(Fault { line, cause })
}

/// Every tile stands once on a board. So numbers are taken for labels only where the rest make one.
pub fn board(size: Option<Size>, lines: &[Tiles]) -> Result<Reading<Board>, Fault> {
    if let Some((line, cause)) = lines.iter().find_map(|tiles| Some((tiles.line, tiles.fault.clone()?))) {
        return fault(line, cause);
    }
    let rows = rows(lines);
    let first_fault = match arrange(size, &rows) {
        Ok(board) => return Ok(Reading { value: board, notes: Vec::new() }),
        Err(fault) => fault,
    };
    let after_number = if size.is_none() { after_leading_number(&rows) } else { None };
    after_number.or_else(|| within_labels(size, &rows).map(Ok)).unwrap_or(Err(first_fault))
}

/// The board behind its size, or on one line behind its number in a list.
fn after_leading_number(rows: &[Row]) -> Option<Result<Reading<Board>, Fault>> {
    let board = arrange(None, &without_first_tile(rows, 1)).ok()?;
    let Row { line, tiles } = rows.first()?;
    let &number = tiles.first()?;
    if [board.width(), board.height()].map(u32::from) == [number; 2] {
        return Some(Ok(Reading { value: board, notes: Vec::new() }));
    }
    if rows.len() > 1 {
        return None;
    }
    if tiles.last() == Some(&number) {
        return Some(fault(*line, format!("the {number} at either end could be the spare one; remove it")));
    }
    let note = format!("line {line}: the first number, {number}, is taken for a label");
    Some(Ok(Reading { value: board, notes: vec![note] }))
}

/// The board beside numbered rows or below numbered columns. One of those alone could be a slip, so
/// then the board must be a square of at least 3x3.
fn within_labels(size: Option<Size>, rows: &[Row]) -> Option<Reading<Board>> {
    let (first, below) = rows.split_first()?;
    let has_header = counts_up(&first.tiles);
    let unlabelled = |rows: &[Row]| {
        let mut labels = Vec::new();
        for row in rows {
            if let Some(&label) = row.tiles.first() {
                labels.push(label);
            }
        }
        let has_labels = counts_up(&labels);
        arrange(size, &without_first_tile(rows, rows.len())).ok().filter(|_| has_labels && rows.len() > 1)
    };
    let is_large_square =
        |board: &Board| board.width() == board.height() && board.width() > 2 && rows.len() > 2;
    let (board, labels) = if let Some(board) = unlabelled(below).filter(|_| has_header) {
        (board, "this line and the first column are")
    } else if let Some(board) = unlabelled(rows).filter(is_large_square) {
        (board, "the first column is")
    } else {
        (arrange(size, below).ok().filter(|board| has_header && is_large_square(board))?, "this line is")
    };
    Some(Reading { value: board, notes: vec![format!("line {}: {labels} taken for labels", first.line)] })
}

fn counts_up(numbers: &[u32]) -> bool {
    matches!(numbers, [] | [0 | 1, ..]) && numbers.is_sorted_by(|&one, &next| one + 1 == next)
}

/// `rows`, of which the top `count` lose their first number.
fn without_first_tile(rows: &[Row], count: usize) -> Vec<Row> {
    let mut shorter = Vec::new();
    for Row { line, tiles } in rows {
        let lost = usize::from(shorter.len() < count && !tiles.is_empty());
        shorter.push(Row { line: *line, tiles: tiles[lost..].to_vec() });
    }
    shorter
}

/// On a board with no other blank, the one empty cell among the tiles is the blank.
#[inline(never)]
fn rows(lines: &[Tiles]) -> Vec<Row> {
    let columns = columns_of_board(lines);
    let mut trimmed = Vec::new();
    let mut blanks = 0;
    for tiles in lines {
        for row in &tiles.rows {
            let cells = row.get(columns.start..columns.end.min(row.len())).unwrap_or_default();
            for cell in cells {
                blanks += usize::from(matches!(cell, None | Some(0)));
            }
            trimmed.push((tiles.line, cells));
        }
    }
    let empty_cell = (blanks == 1).then_some(0);
    let mut rows = Vec::new();
    for &(line, cells) in &trimmed {
        let mut tiles = Vec::with_capacity(cells.len());
        for cell in cells {
            if let Some(tile) = cell.or(empty_cell) {
                tiles.push(tile);
            }
        }
        rows.push(Row { line, tiles });
    }
    rows
}

/// Those from the first tile of any row to the last. A single row with no gap in it may have its blank
/// at either end, so it keeps them all.
fn columns_of_board(lines: &[Tiles]) -> Range<usize> {
    let mut first = usize::MAX;
    let mut last = 0;
    for tiles in lines {
        for row in &tiles.rows {
            first = first.min(row.iter().position(Option::is_some).unwrap_or(first));
            last = last.max(row.iter().rposition(Option::is_some).unwrap_or(last));
        }
    }
    first = first.min(last);
    if let [Tiles { rows, .. }] = lines
        && let [row] = &rows[..]
        && !row[first..=last].contains(&None)
    {
        return 0..row.len();
    }
    first..last + 1
}

fn arrange(size: Option<Size>, rows: &[Row]) -> Result<Board, Fault> {
    let Size { width, height, .. } = match size {
        Some(size) => stated_size(size, rows)?,
        None => evident_size(rows)?,
    };
    let mut tiles = Vec::with_capacity(width * height);
    for row in rows {
        for &tile in &row.tiles {
            tiles.push(tile.try_into().unwrap_or(u8::MAX));
        }
    }
    Board::new(width as u8, height as u8, &tiles).map_err(|error| {
        let missing =
            (0..).find(|tile| !tiles.contains(tile)).map_or_else(String::new, |tile| name(tile.into()));
        let (line, cause) = match error {
            Error::Duplicate { cell } => {
                let (line, tile) = line_and_tile(rows, cell.into());
                (line, format!("{} appears twice, and {missing} is missing", name(tile)))
            }
            Error::TileTooLarge { cell } => {
                let (line, tile) = line_and_tile(rows, cell.into());
                let range = format!("a {width}x{height} board has the tiles 1 to {}", tiles.len() - 1);
                (line, format!("tile {tile} is too large ({range}), and {missing} is missing"))
            }
            other => (rows[0].line, other.to_string()),
        };
        Fault { line, cause }
    })
}

/// Of a cell of `rows`, which are all of one length.
fn line_and_tile(rows: &[Row], cell: usize) -> (usize, u32) {
    let width = rows[0].tiles.len();
    let row = &rows[cell / width];
    (row.line, row.tiles[cell % width])
}

fn name(tile: u32) -> String {
    if tile == 0 { "the blank (0)".into() } else { format!("tile {tile}") }
}

impl Row {
    fn numbers(&self) -> String {
        counted(self.tiles.len() as u64, "number")
    }
}

fn within_limits(size: Size) -> Result<Size, Fault> {
    let Size { line, width, height } = size;
    if [width, height].iter().all(|side| (2..=LONGEST_SIDE).contains(side)) {
        return Ok(size);
    }
    fault(line, format!("the board would be {width}x{height}, but {}", Error::Size))
}

fn stated_size(size: Size, rows: &[Row]) -> Result<Size, Fault> {
    let Size { line, width, height } = within_limits(size)?;
    let stated = format!("the size on line {line} is {width}x{height}");
    if matches!(rows, [all] if all.tiles.len() == width * height) {
        return Ok(size);
    }
    if let Some(row) = rows.iter().take(height).find(|row| row.tiles.len() != width) {
        return fault(row.line, format!("this row has {}, but {stated}", row.numbers()));
    }
    match rows.get(height) {
        Some(row) => fault(row.line, format!("this row is left over, since {stated}")),
        None if rows.len() < height => {
            fault(line, format!("the size is {width}x{height}, but {} of {height} rows follow", rows.len()))
        }
        None => Ok(size),
    }
}

#[inline(never)]
fn evident_size(rows: &[Row]) -> Result<Size, Fault> {
    let Some(first @ Row { line, tiles }) = rows.first() else {
        return fault(1, "there are no tiles".into());
    };
    let side = tiles.len().isqrt();
    if rows.len() == 1 {
        if side * side == tiles.len() {
            return within_limits(Size { line: *line, width: side, height: side });
        }
        let mut missing = (0..tiles.len() as u32 + 1).filter(|tile| !tiles.contains(tile));
        let advice = match (missing.next(), missing.next()) {
            (Some(tile), None) if (side + 1).pow(2) == tiles.len() + 1 => {
                format!("{} is missing", name(tile))
            }
            _ => "put / between the rows of any other".into(),
        };
        return fault(*line, format!("{} make no square board; {advice}", first.numbers()));
    }
    // The width that most rows have, so that the odd one is blamed. Of two, the earlier wins.
    let mut width = 0;
    let mut most = 0;
    for row in rows {
        let alike = rows.iter().filter(|other| other.tiles.len() == row.tiles.len()).count();
        if alike > most {
            width = row.tiles.len();
            most = alike;
        }
    }
    if let Some(index) = rows.iter().position(|row| row.tiles.len() != width) {
        let row = &rows[index];
        let odd = index + 1;
        return fault(row.line, format!("row {odd} has {}, where the others have {width}", row.numbers()));
    }
    within_limits(Size { line: *line, width, height: rows.len() })
}
