//! Boards as people write them.

mod block;
mod grouping;
mod line;
mod lookahead;

use std::prelude::v1::*;

use crate::engine::text::cells::{self, Lines, Reading};
use crate::problems::puzzle::Board;

pub use crate::engine::text::cells::Source;
pub use block::Fault;
pub use grouping::Reader;
use line::{Line, Tiles};

/// A board or its fault, and the line that it begins on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// From 1.
    pub line: usize,
    /// The board, or what is wrong with it.
    pub board: Result<Board, Fault>,
    /// What was taken for a title or for labels. The user should see these.
    pub notes: Vec<String>,
}

/// The boards of a whole text.
pub fn entries(text: &str) -> Reader<'_> {
    Reader::of(Lines::of(text))
}

/// The board in `text`, which must hold just one.
pub fn one_board(text: &str) -> Result<Reading<Board>, String> {
    let place =
        |Fault { line, cause }| if text.contains('\n') { format!("line {line}: {cause}") } else { cause };
    let mut entries = entries(text);
    let first = entries.next().ok_or("there are no tiles; write a board as \"1 2 3/4 0 6/7 5 8\"")?;
    let board = first.board.map_err(place)?;
    if let Some(second) = entries.next() {
        second.board.map_err(place)?;
        return Err("there is more than one board; give those with --file".into());
    }
    Ok(Reading { value: board, notes: first.notes })
}

/// The tiles of a single row.
pub fn one_row(text: &str) -> Result<Vec<u32>, String> {
    match line::read(cells::Line { number: 1, text: text.into() }) {
        Line::Tiles(Tiles { fault: Some(cause), .. }) => Err(cause),
        Line::Tiles(tiles) => Ok(tiles.all),
        _ => Err("write the tiles as numbers, with 0 for the blank".into()),
    }
}

#[cfg(test)]
mod tests;
