//! Gomoku in the Smart Game Format, as c-gomoku-cli and the editors of gomoku write it.
//!
//! Black is the first side. A point is two letters, its column and its row, from `aa` at the top left.

mod syntax;

use std::prelude::v1::*;

use super::transcript::{Transcript, WrittenMove, WrittenRule, board_size, cell_from_top, move_name};
use super::{Loading, Record};
use crate::bitboard::Cell;
use crate::engine::text::{numbers, quoted};
use crate::game::Side;
use syntax::{MainLine, Parser, Property};

pub use syntax::first_game;

/// The number of gomoku among the games of the format.
const GOMOKU: &str = "4";
const USUAL_SIZE: (u8, u8) = (15, 15);
const MOVES_A_LINE: usize = 12;
/// The other properties are comments, marks, times and the like, which change no position.
const READ: [&str; 11] = ["GM", "SZ", "RU", "PB", "PW", "AB", "AW", "AE", "PL", "B", "W"];

#[inline]
pub fn write(record: &Record, moves: &[(Cell, Side)]) -> String {
    let (width, height) = record.size();
    let point =
        |cell: Cell| format!("[{}{}]", char::from(b'a' + cell.x), char::from(b'a' + height - 1 - cell.y));
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let mut text =
        format!("(;FF[4]GM[{GOMOKU}]CA[UTF-8]SZ[{size}]RU[{}]", record.setup.rule.unwrap_or_default());
    for side in [Side::First, Side::Second] {
        if let Some(name) = &record.players[side as usize] {
            text += &format!("P{}[{}]", colour(side), name.replace('\\', "\\\\").replace(']', "\\]"));
        }
        let mut stones = String::new();
        for &(cell, owner) in &record.pieces {
            if owner == side {
                stones += &point(cell);
            }
        }
        if !stones.is_empty() {
            text += &format!("A{}{stones}", colour(side));
        }
    }
    if !record.pieces.is_empty() || record.setup.turn.is_some() {
        text += &format!("PL[{}]", colour(record.setup.turn.unwrap_or(Side::First)));
    }
    if let Some(end) = record.open().ok().filter(|end| end.outcome().is_some()) {
        text += &end.winner().map_or("RE[0]".into(), |winner| format!("RE[{}+]", colour(winner)));
    }
    for line in moves.chunks(MOVES_A_LINE) {
        text.push('\n');
        for &(cell, side) in line {
            text += &format!(";{}{}", colour(side), point(cell));
        }
    }
    text + ")\n"
}

#[inline]
pub fn read(text: &str, loading: &Loading) -> Result<Transcript, String> {
    let mut parser = Parser::new(text);
    let mut games = 0;
    let mut chosen = MainLine::default();
    let number = loading.game.unwrap_or(1);
    while let Some(game) = parser.next_game(&|name| games + 1 == number && READ.contains(&name))? {
        games += 1;
        if games == number {
            chosen = game;
        }
    }
    loading.index_among(games)?;

    let mut reader = Reader::begin(&chosen, loading)?;
    for property in &chosen.properties {
        reader.take(property).map_err(|cause| property.fault(&cause))?;
    }
    let mut transcript = reader.finish()?;
    if chosen.variations > 0 {
        let variations = numbers::counted(chosen.variations as u64, "variation");
        transcript.notes.push(format!("the main line is read, without its {variations}"));
    }
    if let Some(line) = parser.stray_line {
        transcript.notes.push(format!("line {line} has text outside any game, which is skipped"));
    }
    Ok(transcript)
}

struct Reader {
    transcript: Transcript,
    size: (u8, u8),
}

impl Reader {
    /// Reads what all else depends on: the kind of game, and the board.
    fn begin(game: &MainLine, loading: &Loading) -> Result<Self, String> {
        let find = |name| game.properties.iter().find(|property| property.name == name);
        if let Some(kind) = find("GM").filter(|kind| kind.value != GOMOKU) {
            let other = if kind.value == "1" { "Go" } else { "another game" };
            return Err(kind.fault(&format!("that is {other}; a game of gomoku has GM[{GOMOKU}]")));
        }
        let mut transcript = Transcript::default();
        let size = match (find("SZ"), loading.setup.size) {
            (Some(size), _) => {
                let (width, height) = size.value.split_once(':').unwrap_or((&size.value, &size.value));
                board_size(width, height).map_err(|cause| size.fault(&cause))?
            }
            (None, Some(given)) => given,
            (None, None) => {
                transcript
                    .notes
                    .push("it has no SZ, so the board is taken for 15x15; --size gives another".into());
                USUAL_SIZE
            }
        };
        transcript.setup.size = Some(size);
        Ok(Self { transcript, size })
    }

    #[inline]
    fn take(&mut self, property: &Property) -> Result<(), String> {
        let value = &property.value;
        let name = Some(value.clone()).filter(|name| !name.is_empty());
        match property.name.as_str() {
            "RU" if !value.is_empty() => {
                self.transcript.rule =
                    Some(WrittenRule { place: property.place(), name: rule_name(value).into() });
            }
            "PB" => self.transcript.players[0] = name,
            "PW" => self.transcript.players[1] = name,
            "B" => self.add_move(Side::First, property),
            "W" => self.add_move(Side::Second, property),
            "AB" | "AW" | "AE" if !self.transcript.moves.is_empty() => {
                let cause = "stones can be set up only before the first move".into();
                self.transcript.moves.push(WrittenMove { place: property.place(), name: Err(cause) });
            }
            "AB" => self.set_up(value, Some(Side::First))?,
            "AW" => self.set_up(value, Some(Side::Second))?,
            "AE" => self.set_up(value, None)?,
            "PL" if self.transcript.moves.is_empty() => {
                self.transcript.setup.turn = Some(match value.to_uppercase().as_str() {
                    "B" | "1" => Side::First,
                    "W" | "2" => Side::Second,
                    _ => return Err("the side to move is B or W".into()),
                });
            }
            _ => {}
        }
        Ok(())
    }

    fn add_move(&mut self, side: Side, property: &Property) {
        let earlier = self.transcript.moves.len();
        let first = *self.transcript.setup.turn.get_or_insert(side);
        let mover = if earlier.is_multiple_of(2) { first } else { first.other() };
        let name = if side != mover {
            Err(format!("it is the turn of {}", colour(mover)))
        } else if property.value.is_empty() {
            Err("a side cannot pass".into())
        } else {
            self.cell(&property.value).map(move_name)
        };
        self.transcript.moves.push(WrittenMove { place: property.place(), name });
    }

    /// `points` is one point, or two corners of a rectangle.
    #[inline]
    fn set_up(&mut self, points: &str, owner: Option<Side>) -> Result<(), String> {
        let (top_left, bottom_right) = points.split_once(':').unwrap_or((points, points));
        let top_left = self.cell(top_left)?;
        let bottom_right = self.cell(bottom_right)?;
        let columns = top_left.x..=bottom_right.x;
        let rows = bottom_right.y..=top_left.y;
        if columns.is_empty() || rows.is_empty() {
            return Err("a rectangle goes from its top left to its bottom right".into());
        }
        let pieces = &mut self.transcript.pieces;
        pieces.retain(|(cell, _)| !(columns.contains(&cell.x) && rows.contains(&cell.y)));
        if let Some(side) = owner {
            for x in columns {
                for y in rows.clone() {
                    pieces.push((Cell { x, y }, side));
                }
            }
        }
        Ok(())
    }

    fn cell(&self, point: &str) -> Result<Cell, String> {
        match *point.as_bytes() {
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                cell_from_top((column - b'a').into(), (row - b'a').into(), self.size)
            }
            _ => Err("a point is two small letters, as in hh".into()),
        }
    }

    /// Where neither a move nor `PL` says who begins, the numbers of stones do.
    fn finish(mut self) -> Result<Transcript, String> {
        if self.transcript.setup.turn.is_none() {
            let pieces = &self.transcript.pieces;
            let black = pieces.iter().filter(|(_, side)| *side == Side::First).count();
            let white = pieces.len() - black;
            self.transcript.setup.turn = Some(match black.checked_sub(white) {
                Some(0) => Side::First,
                Some(1) => Side::Second,
                _ => {
                    return Err(format!(
                        "Black has {black} stones and White {white}, so whose turn it is cannot be told; add PL[B] or PL[W]"
                    ));
                }
            });
        }
        Ok(self.transcript)
    }
}

impl Property {
    fn place(&self) -> String {
        format!("line {}, {}", self.line, quoted(&format!("{}[{}]", self.name, self.value)))
    }

    fn fault(&self, cause: &str) -> String {
        format!("{}: {cause}", self.place())
    }
}

/// c-gomoku-cli writes the numbers that the Gomocup protocol has for the rules.
fn rule_name(rule: &str) -> &str {
    match rule {
        "0" => "freestyle",
        "1" => "standard",
        "4" => "renju",
        name => name,
    }
}

fn colour(side: Side) -> char {
    match side {
        Side::First => 'B',
        Side::Second => 'W',
    }
}
