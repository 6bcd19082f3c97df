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

#[derive(Clone)]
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
    let has_header = counts_up(first.tiles.iter());
    let unlabelled = |rows: &[Row]| {
        let has_labels = counts_up(rows.iter().flat_map(|row| row.tiles.first()));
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

fn counts_up<'a>(numbers: impl Iterator<Item = &'a u32> + Clone) -> bool {
    let counts_from = |first| numbers.clone().zip(first..).all(|(&number, expected)| number == expected);
    counts_from(0) || counts_from(1)
}

/// `rows`, of which the top `count` lose their first number.
fn without_first_tile(rows: &[Row], count: usize) -> Vec<Row> {
    let mut rows = rows.to_vec();
    for row in rows.iter_mut().take(count) {
        row.tiles.drain(..row.tiles.len().min(1));
    }
    rows
}

/// On a board with no other blank, the one empty cell among the tiles is the blank.
fn rows(lines: &[Tiles]) -> Vec<Row> {
    let columns = columns_of_board(lines);
    let mut trimmed = Vec::new();
    for tiles in lines {
        for row in &tiles.rows {
            let cells = row.iter().copied().take(columns.end).skip(columns.start);
            trimmed.push((tiles.line, cells));
        }
    }
    let cells = trimmed.iter().flat_map(|(_, cells)| cells.clone());
    let has_one_blank = cells.filter(|cell| matches!(cell, None | Some(0))).count() == 1;
    let empty_cell = has_one_blank.then_some(0);
    let tile = |cell: Option<u32>| cell.or(empty_cell);
    trimmed.into_iter().map(|(line, cells)| Row { line, tiles: cells.filter_map(tile).collect() }).collect()
}

/// Those from the first tile of any row to the last. A single row with no gap in it may have its blank
/// at either end, so it keeps them all.
fn columns_of_board(lines: &[Tiles]) -> Range<usize> {
    let rows: Vec<&Vec<Option<u32>>> = lines.iter().flat_map(|tiles| &tiles.rows).collect();
    let first = rows.iter().filter_map(|row| row.iter().position(Option::is_some)).min().unwrap_or(0);
    let last = rows.iter().filter_map(|row| row.iter().rposition(Option::is_some)).max().unwrap_or(0);
    match rows[..] {
        [row] if !row[first..=last].contains(&None) => 0..row.len(),
        _ => first..last + 1,
    }
}

fn arrange(size: Option<Size>, rows: &[Row]) -> Result<Board, Fault> {
    let Size { width, height, .. } = match size {
        Some(size) => stated_size(size, rows)?,
        None => evident_size(rows)?,
    };
    let cells: Vec<(usize, u32)> =
        rows.iter().flat_map(|row| row.tiles.iter().map(|&tile| (row.line, tile))).collect();
    let tiles: Vec<u8> = cells.iter().map(|&(_, tile)| tile.try_into().unwrap_or(u8::MAX)).collect();
    Board::new(width as u8, height as u8, &tiles).or_else(|error| {
        let missing =
            (0..).find(|tile| !tiles.contains(tile)).map_or_else(String::new, |tile| name(tile.into()));
        match error {
            Error::Duplicate { cell } => {
                let (line, tile) = cells[usize::from(cell)];
                fault(line, format!("{} appears twice, and {missing} is missing", name(tile)))
            }
            Error::TileTooLarge { cell } => {
                let (line, tile) = cells[usize::from(cell)];
                let range = format!("a {width}x{height} board has the tiles 1 to {}", tiles.len() - 1);
                fault(line, format!("tile {tile} is too large ({range}), and {missing} is missing"))
            }
            other => fault(cells[0].0, other.to_string()),
        }
    })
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

fn evident_size(rows: &[Row]) -> Result<Size, Fault> {
    let Some(first @ Row { line, tiles }) = rows.first() else {
        return fault(1, "there are no tiles".into());
    };
    let side = tiles.len().isqrt();
    if rows.len() == 1 {
        if side * side == tiles.len() {
            return within_limits(Size { line: *line, width: side, height: side });
        }
        let missing: Vec<u32> = (0..=tiles.len() as u32).filter(|tile| !tiles.contains(tile)).collect();
        let advice = match missing[..] {
            [tile] if (side + 1).pow(2) == tiles.len() + 1 => format!("{} is missing", name(tile)),
            _ => "put / between the rows of any other".into(),
        };
        return fault(*line, format!("{} make no square board; {advice}", first.numbers()));
    }
    // The width that most rows have, so that the odd one is blamed. Of two, the earlier wins.
    let rows_of = |width| rows.iter().filter(|row| row.tiles.len() == width).count();
    let width = rows.iter().rev().map(|row| row.tiles.len()).max_by_key(|&width| rows_of(width)).unwrap_or(0);
    if let Some((odd, row)) = (1..).zip(rows).find(|(_, row)| row.tiles.len() != width) {
        return fault(row.line, format!("row {odd} has {}, where the others have {width}", row.numbers()));
    }
    within_limits(Size { line: *line, width, height: rows.len() })
}
