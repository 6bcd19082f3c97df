//! Refuses rows that are not one whole rectangle.

use std::prelude::v1::*;

use super::lines::{CLOSERS, OPENERS};
use super::split::without_code;
use super::{Alphabet, Line, Row};
use crate::engine::text::numbers;
use crate::sort;

/// Refuses a list that is cut short, that has a number between its rows, or that holds two tables.
#[inline(never)]
pub fn check_brackets(lines: &mut dyn Iterator<Item = &Line>) -> Result<(), String> {
    let mut open = Vec::new();
    let mut deepest = 0;
    let mut is_after_row = false;
    for Line { number, text } in lines {
        for character in without_code(text).chars() {
            if OPENERS.contains(&character) {
                open.push((character, number));
                if open.len() < deepest {
                    return Err(format!("line {number}: a second table begins here; give one"));
                }
                deepest = open.len();
                is_after_row = false;
            } else if CLOSERS.contains(&character) {
                is_after_row = open.pop().is_some() && !open.is_empty();
            } else if is_after_row && character.is_numeric() {
                return Err(format!("line {number}: a number stands outside a row's brackets"));
            }
        }
    }
    match open.iter().find(|(opener, _)| *opener != '(') {
        Some((opener, line)) => {
            Err(format!("line {line}: its {opener} is never closed; is the end missing?"))
        }
        None => Ok(()),
    }
}

#[inline(never)]
pub fn check_widths(rows: &[Row], alphabet: &Alphabet) -> Result<(), String> {
    // The odd row is blamed, even if it is the first.
    let mut widths: Vec<usize> = rows.iter().map(Row::len).collect();
    sort::by(&mut widths, usize::cmp);
    let width = if rows.len() > 2 { widths[rows.len() / 2] } else { rows[0].len() };
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let row = &rows[index];
        let number = index + 1;
        let cells = numbers::counted(row.len() as u64, "cell");
        let is_remark = number == 1 || !alphabet.has_all(row);
        let mend = if is_remark { ", or begin a remark with #" } else { "" };
        return Err(format!(
            "line {}: row {number} has {cells}, where the others have {width}; make them alike{mend}",
            row.line
        ));
    }
    if width.max(rows.len()) > alphabet.longest_side {
        return Err(too_large(rows.get(alphabet.longest_side).unwrap_or(&rows[0]).line, alphabet));
    }
    Ok(())
}

pub fn too_large(line: usize, alphabet: &Alphabet) -> String {
    format!("line {line}: more than {} rows or columns, which is the limit", alphabet.longest_side)
}

/// An empty line may be a slip within one rectangle, or stand between two.
#[inline(never)]
pub fn check_is_one(rows: &[Row], ruled_lines: &[usize]) -> Result<(), String> {
    let is_ruled = |line| ruled_lines.binary_search(&line).is_ok();
    let mut blocks = Vec::new();
    for block in rows.chunk_by(|above, below| (above.line + 1..below.line).all(is_ruled)) {
        blocks.push(block);
    }
    let [first @ [_, _, ..], second @ [_, _, ..], ..] = blocks[..] else { return Ok(()) };
    let width = first[0].len();
    let could_be_whole = first.len() == width || blocks.iter().all(|block| block.len() == first.len());
    if could_be_whole && rows.len() != width {
        let line = second[0].line;
        return Err(format!(
            "line {line}: this could begin a second table or go on with the first; give one, with no gap"
        ));
    }
    Ok(())
}
