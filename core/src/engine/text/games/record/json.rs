//! Thimble's own format for a saved game.

use std::prelude::v1::*;

use serde_json::{Map, Value, json};

use super::transcript::{Transcript, WrittenMove, WrittenRule};
use super::{Record, check_length};
use crate::bitboard::Cell;
use crate::engine::text::games::names;
use crate::engine::text::quoted;
use crate::game::{About, Side};

const FORMAT: &str = "thimble-game";
const VERSION: u64 = 1;
const SIDES: [(Side, &str); 2] = [(Side::First, "first"), (Side::Second, "second")];

/// A key a line. What the game has no use for is left out.
pub fn write(record: &Record) -> String {
    let Record { about, setup, pieces, moves, players } = record;
    let cells_of = |side| -> Vec<[u8; 2]> {
        pieces.iter().filter(|(_, owner)| *owner == side).map(|(cell, _)| [cell.x, cell.y]).collect()
    };
    let drawn = json!({"first": cells_of(Side::First), "second": cells_of(Side::Second)});
    let entries = [
        ("format", json!(FORMAT)),
        ("version", json!(VERSION)),
        ("game", json!(about.name)),
        ("size", json!(setup.size)),
        ("run", json!(setup.run)),
        ("rule", json!(setup.rule)),
        ("pile", json!(setup.pile)),
        ("pieces", if pieces.is_empty() { Value::Null } else { drawn }),
        ("turn", json!(setup.turn.map(|turn| SIDES[turn as usize].1))),
        ("players", if *players == [None, None] { Value::Null } else { json!(players) }),
        ("moves", json!(names(moves.iter().copied()))),
    ];
    let stated = entries.iter().filter(|(_, value)| !value.is_null());
    let lines: Vec<String> = stated.map(|(key, value)| format!("  \"{key}\": {value}")).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// A file of any version so far.
pub fn read(about: &About, text: &str) -> Result<Transcript, String> {
    let file: Value = serde_json::from_str(text).map_err(|error| format!("it is not whole JSON: {error}"))?;
    let mut keys = Keys(file.as_object().cloned().unwrap_or_default());
    check_kind(about, &mut keys)?;
    check_length(file["moves"].as_array().map_or(0, Vec::len))?;

    let mut transcript = Transcript::default();
    let setup = &mut transcript.setup;
    setup.size = keys.take("size", "[width, height]", pair)?;
    setup.run = keys.take("run", "a whole number below 256", byte)?;
    setup.pile = keys.take("pile", "a whole number below 65,536", |pile| whole(pile)?.try_into().ok())?;
    setup.turn = keys.take("turn", "\"first\" or \"second\"", |turn| side(turn.as_str()?))?;
    let rule = keys.take("rule", "a rule's name", string)?;
    transcript.rule = rule.map(|name| WrittenRule { place: "its \"rule\"".into(), name });
    let form = "{\"first\": [[x, y], ...], \"second\": [[x, y], ...]}";
    transcript.pieces = keys.take("pieces", form, pieces)?.unwrap_or_default();
    transcript.players = keys.take("players", "two names", players)?.unwrap_or_default();
    transcript.moves = keys.take("moves", "a list", moves)?.ok_or("it has no \"moves\"")?;
    match keys.0.keys().next() {
        Some(unknown) => Err(format!("{} is not a key of a saved game; mend or remove it", quoted(unknown))),
        None => Ok(transcript),
    }
}

/// Whether it is a saved game, of a version that is known, and of this game.
fn check_kind(about: &About, keys: &mut Keys) -> Result<(), String> {
    if keys.0.remove("format").is_none_or(|format| format != FORMAT) {
        return Err(format!("its \"format\" is not \"{FORMAT}\", so it is no saved game"));
    }
    match keys.take("version", "a whole number", whole)? {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => {
            return Err(format!(
                "it has version {newer}, but this program reads only version {VERSION}; use a newer Thimble"
            ));
        }
        _ => return Err(format!("its \"version\" must be {VERSION}")),
    }
    match keys.take("game", "a game's name", string)? {
        Some(game) if game.eq_ignore_ascii_case(about.name) => Ok(()),
        Some(game) => Err(format!("it holds a game of {}, and not of {}", quoted(&game), about.name)),
        None => Err("it has no \"game\"".into()),
    }
}

/// Those that have not been read yet.
struct Keys(Map<String, Value>);

impl Keys {
    /// `None` if the key is missing or null.
    fn take<T>(&mut self, key: &str, form: &str, read: fn(&Value) -> Option<T>) -> Result<Option<T>, String> {
        let Some(value) = self.0.remove(key).filter(|value| !value.is_null()) else { return Ok(None) };
        read(&value)
            .map(Some)
            .ok_or_else(|| format!("its \"{key}\" is {}; give {form}", quoted(&value.to_string())))
    }
}

fn string(text: &Value) -> Option<String> {
    text.as_str().map(String::from)
}

/// Some tools write every number as a float.
fn whole(number: &Value) -> Option<u64> {
    number.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as u64)
}

fn byte(number: &Value) -> Option<u8> {
    whole(number)?.try_into().ok()
}

fn pair(list: &Value) -> Option<(u8, u8)> {
    let [one, other] = list.as_array()?.as_slice() else { return None };
    byte(one).zip(byte(other))
}

fn side(name: &str) -> Option<Side> {
    SIDES.iter().find(|(_, own)| *own == name).map(|&(side, _)| side)
}

fn pieces(sides: &Value) -> Option<Vec<(Cell, Side)>> {
    let mut pieces = Vec::new();
    for (name, cells) in sides.as_object()? {
        for cell in cells.as_array()? {
            let (x, y) = pair(cell)?;
            pieces.push((Cell { x, y }, side(name)?));
        }
    }
    Some(pieces)
}

fn players(list: &Value) -> Option<[Option<String>; 2]> {
    let [first, second] = list.as_array()?.as_slice() else { return None };
    Some([first, second].map(string))
}

fn moves(list: &Value) -> Option<Vec<WrittenMove>> {
    let written = |(index, choice): (usize, &Value)| {
        // A column or a take may have lost its quotes.
        let name = choice.as_str().map_or_else(|| choice.to_string(), String::from);
        WrittenMove { place: format!("move {}, {}", index + 1, quoted(&name)), name: Ok(name) }
    };
    Some(list.as_array()?.iter().enumerate().map(written).collect())
}
