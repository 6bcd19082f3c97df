//! Reads a drawn board of gomoku.

use std::prelude::v1::*;

use super::{
    DIGITS, Drawing, DrawingRead, EMPTY, Square, check_labels, is_drawn_in_digits, is_drawn_with,
    is_plain_word, read, square,
};
use crate::engine::text::cells::{self, Reading, Rectangle, Row};
use crate::engine::text::scan;
use crate::game::Side;

/// Top row first. Red and blue are `X` and `O`, `R` and `B`, or `1` and `2` with `0` for empty; or they
/// are small and capital letters, or numbered, as a finished game prints them.
#[inline]
pub fn board(drawn: &str) -> DrawingRead {
    let drawn = &without_letter_notation(drawn);
    // Only a game that has run out of letters is numbered.
    if drawn.contains("X27") || drawn.contains("O27") {
        return by_symbols(&without_stone_numbers(drawn));
    }
    let lettered = read(drawn, |word| !is_plain_word(word), EMPTY).ok();
    let by_letters = |reading| stones(reading, &lettered_square);
    match lettered {
        Some(reading) if is_lettered(&reading.value.rows) => by_letters(reading),
        _ if is_drawn_in_digits(drawn) => by_symbols(drawn).or_else(|_| by_digits(drawn)),
        // Someone may have taken a stone off a finished game.
        Some(reading) if has(&reading.value.rows, "aA") && !has(&reading.value.rows, "XxOo") => {
            by_symbols(drawn).or_else(|_| by_letters(reading))
        }
        _ => by_symbols(drawn),
    }
}

/// A large board is printed with a second set of labels: letters above, and rows from 1 on the right.
/// They are left out if they are all there, and agree with the numbers on the left.
#[inline]
fn without_letter_notation(drawn: &str) -> String {
    let mut lines = Vec::new();
    for (_, line) in scan::lines(drawn) {
        lines.push(line);
    }
    let is_letters = |line: &&str| line.trim().to_lowercase().starts_with("a  b");
    let Some(header) = lines.iter().position(is_letters) else { return drawn.into() };
    let mut reaches_last_row = false;
    for line in lines[header + 1..].iter_mut().filter(|line| !line.trim().is_empty()) {
        let Some((y, rest)) = without_right_label(line) else { break };
        *line = rest;
        reaches_last_row = y == 0;
    }
    lines[header] = "";
    if reaches_last_row { lines.join("\n") } else { drawn.into() }
}

/// The number that `line` begins with, and the line without the next number, if it ends with that.
fn without_right_label(line: &str) -> Option<(u8, &str)> {
    let y: u8 = line.split_whitespace().next()?.parse().ok()?;
    let (rest, label) = line.trim_end().rsplit_once(' ')?;
    (label.parse() == Ok(u16::from(y) + 1)).then_some((y, rest))
}

/// `X12` as `X`.
fn without_stone_numbers(drawn: &str) -> String {
    let mut plain = String::new();
    for character in drawn.chars() {
        if !(character.is_ascii_digit() && plain.ends_with(['X', 'O'])) {
            plain.push(character);
        }
    }
    plain
}

#[inline]
fn lettered_square(cell: &str) -> Option<Square> {
    match cell.as_bytes() {
        [b'a'..=b'z'] => Some(Square::Piece(Side::First)),
        [b'A'..=b'Z'] => Some(Square::Piece(Side::Second)),
        _ => square(cell, EMPTY, ["a", "A"]),
    }
}

#[inline]
fn by_digits(drawn: &str) -> DrawingRead {
    let reading = read(drawn, DIGITS.is_cell, DIGITS.empty)?;
    stones(reading, &|cell| square(cell, DIGITS.empty, DIGITS.pieces))
}

#[inline]
fn by_symbols(drawn: &str) -> DrawingRead {
    let reading = read(drawn, |word| is_drawn_with(word, "XxOoRrBb._-+·"), EMPTY)?;
    let first = cells::words_in(&reading.value.rows).into_iter().find(|cell| scan::has_letter(cell));
    let pieces = if first.is_some_and(|cell| "RrBb".contains(cell)) { ["R", "B"] } else { ["X", "O"] };
    stones(reading, &|cell| square(cell, EMPTY, pieces))
}

#[inline]
fn stones(reading: Reading<Rectangle>, square: &dyn Fn(&str) -> Option<Square>) -> DrawingRead {
    let height = reading.value.rows.len() as u8;
    let check_from =
        |bottom: u8| check_labels(&reading.value, &|line| (bottom + height - 1 - line).to_string());
    check_from(1).or_else(|_| check_from(0))?;
    let mend = "is no piece; draw '.' for empty, X for red and O for blue, and begin a title with #";
    Drawing::read(reading, true, square, mend)
}

/// Whether one of `letters` stands in `rows`.
fn has(rows: &[Row], letters: &str) -> bool {
    cells::words_in(rows).iter().any(|cell| letters.contains(cell))
}

/// Whether each side's stones are letters from `a` with none left out, and no row only counts the columns.
#[inline]
fn is_lettered(rows: &[Row]) -> bool {
    let is_used = |letter: u8| has(rows, char::from(letter).encode_utf8(&mut [0]));
    let has_no_gap = |a: u8| (a + 1..a + 26).all(|letter| !is_used(letter) || is_used(letter - 1));
    let is_header = |(row, others): (&Row, &[Row])| {
        let other_side = if row.filled().next() == Some("a") { "A" } else { "a" };
        cells::counts_up(&mut row.filled()) && !has(others, other_side)
    };
    let has_header = rows.split_first().is_some_and(is_header) || rows.split_last().is_some_and(is_header);
    has(rows, "aA") && has_no_gap(b'a') && has_no_gap(b'A') && !has_header
}
