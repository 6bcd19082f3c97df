//! Piskvork's format, in which Gomocup publishes its games.
//!
//! A header has the size. Each move is a line `column,row,milliseconds`, from 1 at the top left. The
//! players' names and a code for the ending may follow, and from Gomocup the winner and the league, as
//! in `1,Standard15`. The league is named after its rule.

use std::prelude::v1::*;

use super::transcript::{Transcript, WrittenMove, WrittenRule, board_size, cell_from_top, move_name};
use super::{Record, check_length};
use crate::bitboard::Cell;
use crate::engine::text::{quoted, scan};
use crate::game::Side;
use crate::problems::gomoku::Rule;

const MARK: &str = "Piskvorky";
const LEAGUES: [&str; 4] = ["freestyle", "standard", "renju", "caro"];

pub fn has_header(text: &str) -> bool {
    text.trim_start().get(..MARK.len()).is_some_and(|start| start.eq_ignore_ascii_case(MARK))
}

pub fn write(record: &Record, moves: &[(Cell, Side)]) -> String {
    let (width, height) = record.size();
    let mut text = format!("{MARK} {width}x{height}, 0:0, 0\n");
    for (cell, _) in moves {
        text += &format!("{},{},0\n", cell.x + 1, height - cell.y);
    }
    text += "-1\n";
    if record.setup.rule == Some(Rule::Standard.name()) {
        let winner = record.open().ok().and_then(|end| end.winner());
        text += &format!("{},Standard\n", winner.map_or(0, |side| side as u8 + 1));
    }
    text
}

#[inline]
pub fn read(text: &str) -> Result<Transcript, String> {
    let mut lines = scan::filled_lines(text);
    let (number, header) = lines.next().unwrap_or_default();
    let size = size_in(header).map_err(|cause| format!("line {number}, {}: {cause}", quoted(header)))?;
    let mut transcript = Transcript::default();
    transcript.setup.size = Some(size);

    let mut trailer: Vec<(usize, &str)> = Vec::new();
    for (number, line) in lines {
        check_length(transcript.moves.len() + trailer.len())?;
        if has_header(line) {
            return Err(format!("line {number}: a second game begins; keep one game in a .psq file"));
        }
        trailer.push((number, line));
        if !is_meant_as_move(line) {
            continue;
        }
        // Moves go on, so what seemed to end them was a move too.
        for (number, line) in std::mem::take(&mut trailer) {
            let place = format!("line {number}: move {}, {}", transcript.moves.len() + 1, quoted(line));
            transcript.moves.push(WrittenMove { place, name: cell_in(line, size).map(move_name) });
        }
    }
    for (number, line) in trailer {
        let place = format!("line {number}, {}", quoted(line));
        if let Some(rule) = league_in(line) {
            transcript.rule = Some(WrittenRule { place, name: rule.into() });
        } else if line.parse::<i32>().is_err() && transcript.notes.is_empty() {
            transcript.notes.push(format!("the moves end before {place}, which is taken for a name"));
        }
    }
    Ok(transcript)
}

#[inline]
fn league_in(line: &str) -> Option<&'static str> {
    let (_, league) = line.split_once(',').filter(|(winner, _)| winner.parse::<i32>().is_ok())?;
    LEAGUES.into_iter().find(|rule| league.trim().to_lowercase().starts_with(rule))
}

fn size_in(header: &str) -> Result<(u8, u8), String> {
    let size = header.get(MARK.len()..).and_then(|rest| rest.split(',').next()).unwrap_or_default();
    let (width, height) = size.split_once(['x', 'X']).ok_or("it has no size such as 15x15")?;
    board_size(width, height)
}

/// Whether it is a move, or a mistyped one. A name has a word in it, and the ending's code is one number.
#[inline]
fn is_meant_as_move(line: &str) -> bool {
    let has_word =
        scan::words(line, |c| !c.is_alphabetic()).iter().any(|letters| letters.chars().count() > 2);
    let begins_with_digit = line.starts_with(|c: char| c.is_ascii_digit());
    let has_two_numbers = matches!(numbers_in(line)[..], [Some(_), Some(_), ..]);
    has_two_numbers || begins_with_digit && !has_word && line.parse::<i32>().is_err()
}

fn numbers_in(line: &str) -> Vec<Option<i64>> {
    let mut numbers = Vec::new();
    for part in scan::parts(line, &[',']) {
        numbers.push(part.trim().parse().ok());
    }
    numbers
}

fn cell_in(line: &str, size: (u8, u8)) -> Result<Cell, String> {
    match numbers_in(line)[..] {
        [Some(column), Some(row)] | [Some(column), Some(row), Some(_)] => {
            cell_from_top(column.saturating_sub(1), row.saturating_sub(1), size)
        }
        _ => Err("a move is written column,row,milliseconds".into()),
    }
}
