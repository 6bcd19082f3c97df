//! From the lines that belong together to a board, or to what is wrong with it.

use std::prelude::v1::*;

use super::line::Tiles;
use crate::problems::puzzle::{Board, Error};

pub const LONGEST_SIDE: usize = 10;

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

/// A line's number, and tiles on it.
type Row<'a> = (usize, &'a [u32]);

fn fault<T>(line: usize, cause: String) -> Result<T, Fault> {
    Err(Fault { line, cause })
}

pub fn board(mut size: Option<Size>, lines: &[Tiles]) -> Result<Board, Fault> {
    if let Some((line, cause)) = lines.iter().find_map(|tiles| Some((tiles.line, tiles.fault.clone()?))) {
        return fault(line, cause);
    }
    let mut rows: Vec<Row> =
        lines.iter().flat_map(|tiles| tiles.rows.iter().map(|row| (tiles.line, &row[..]))).collect();
    let count: usize = lines.iter().map(Tiles::count).sum();
    let is_one_row = rows.len() == 1;
    if let (None, Some((line, [side, rest @ ..]))) = (size, rows.first().copied())
        && let side @ 2..=LONGEST_SIDE = *side as usize
        && count == side * side + 1
        && (is_one_row || rest.len() == side)
    {
        (size, rows[0].1) = (Some(Size { line, width: side, height: side }), rest);
    }
    let Size { width, height, .. } = match size {
        Some(size) => stated_size(size, &rows)?,
        None => evident_size(&rows)?,
    };

    let cells: Vec<(usize, u32)> =
        rows.iter().flat_map(|&(line, row)| row.iter().map(move |&tile| (line, tile))).collect();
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
                let ((line, tile), last) = (cells[usize::from(cell)], tiles.len() - 1);
                let range = format!("a {width}x{height} board has the tiles 1 to {last}");
                fault(line, format!("tile {tile} is too large ({range}), and {missing} is missing"))
            }
            other => fault(cells[0].0, other.to_string()),
        }
    })
}

fn name(tile: u32) -> String {
    if tile == 0 { "the blank (0)".into() } else { format!("tile {tile}") }
}

fn numbers(count: usize) -> String {
    format!("{count} number{}", if count == 1 { "" } else { "s" })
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
    if let [(_, all)] = rows
        && all.len() == width * height
    {
        return Ok(size);
    }
    if let Some((line, row)) = rows.iter().take(height).find(|(_, row)| row.len() != width) {
        return fault(*line, format!("this row has {}, but {stated}", numbers(row.len())));
    }
    match rows.get(height) {
        Some((line, row)) => fault(*line, format!("the number {} is left over, since {stated}", row[0])),
        None if rows.len() < height => {
            fault(line, format!("the size is {width}x{height}, but {} of {height} rows follow", rows.len()))
        }
        None => Ok(size),
    }
}

fn evident_size(rows: &[Row]) -> Result<Size, Fault> {
    let Some(&(line, first)) = rows.first() else { return fault(1, "there are no tiles".into()) };
    let side = first.len().isqrt();
    if rows.len() == 1 {
        if side * side == first.len() {
            return within_limits(Size { line, width: side, height: side });
        }
        let missing = (0..=first.len() as u32).filter(|tile| !first.contains(tile)).collect::<Vec<_>>();
        let advice = match missing[..] {
            [tile] if (side + 1).pow(2) == first.len() + 1 => format!("{} is missing", name(tile)),
            _ => "put / between the rows of any other".into(),
        };
        return fault(line, format!("{} make no square board; {advice}", numbers(first.len())));
    }
    // The width that most rows have, so that the odd one is blamed. Of two, the earlier wins.
    let rows_of = |width| rows.iter().filter(|(_, row)| row.len() == width).count();
    let width = rows.iter().rev().map(|(_, row)| row.len()).max_by_key(|&width| rows_of(width)).unwrap_or(0);
    if let Some((odd, (line, row))) = (1..).zip(rows).find(|(_, (_, row))| row.len() != width) {
        return fault(*line, format!("row {odd} has {}, where the others have {width}", numbers(row.len())));
    }
    within_limits(Size { line, width, height: rows.len() })
}
