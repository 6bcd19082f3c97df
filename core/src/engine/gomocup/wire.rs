//! The parts of a line of the Gomocup protocol, which both its sides read.

use std::prelude::v1::*;

use crate::bitboard::Cell;

/// The first word of `line` in capitals, and the rest.
pub fn split_command(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Reads `x,y`.
pub fn cell(text: &str) -> Option<Cell> {
    let (x, y) = text.split_once(',')?;
    Some(Cell { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? })
}
