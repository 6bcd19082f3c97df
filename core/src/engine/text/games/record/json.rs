//! Thimble's own format for a saved game.

use std::fmt::Display;
use std::prelude::v1::*;

use serde_json::{Map, Value};

use super::transcript::{Transcript, WrittenMove, WrittenRule};
use super::{Record, check_length};
use crate::bitboard::Cell;
use crate::engine::text::quoted;
use crate::game::{About, Side};

const FORMAT: &str = "thimble-game";
const VERSION: u64 = 1;
const SIDES: [(Side, &str); 2] = [(Side::First, "first"), (Side::Second, "second")];

/// A key a line. What the game has no use for is left out.
#[inline]
pub fn write(record: &Record) -> String {
    let Record { about, setup, pieces, moves, players } = record;
    let mut lines = Vec::new();
    let mut state = |key: &str, value: &dyn Display| lines.push(format!("  \"{key}\": {value}"));
    state("format", &Value::from(FORMAT));
    state("version", &VERSION);
    state("game", &Value::from(about.name));
    if let Some((width, height)) = setup.size {
        state("size", &format_args!("[{width},{height}]"));
    }
    if let Some(run) = setup.run {
        state("run", &run);
    }
    if let Some(rule) = setup.rule {
        state("rule", &Value::from(rule));
    }
    if let Some(pile) = setup.pile {
        state("pile", &pile);
    }
    if !pieces.is_empty() {
        let mut cells = [Vec::new(), Vec::new()];
        for &(Cell { x, y }, side) in pieces {
            cells[side as usize].push(format!("[{x},{y}]"));
        }
        state(
            "pieces",
            &format_args!(r#"{{"first":[{}],"second":[{}]}}"#, cells[0].join(","), cells[1].join(",")),
        );
    }
    if let Some(turn) = setup.turn {
        state("turn", &Value::from(SIDES[turn as usize].1));
    }
    if *players != [None, None] {
        let name = |side: usize| Value::from(players[side].as_deref());
        state("players", &format_args!("[{},{}]", name(0), name(1)));
    }
    let mut names = Vec::new();
    for name in moves {
        names.push(Value::from(name.as_str()));
    }
    state("moves", &Value::Array(names));
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// A file of any version so far.
#[inline]
pub fn read(about: &About, text: &str) -> Result<Transcript, String> {
    let file: Value = text.parse().map_err(|error| format!("it is not whole JSON: {error}"))?;
    let length = file["moves"].as_array().map_or(0, Vec::len);
    let mut keys = Keys(if let Value::Object(keys) = file { keys } else { Map::new() });
    check_kind(about, &mut keys)?;
    check_length(length)?;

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
#[inline]
fn check_kind(about: &About, keys: &mut Keys) -> Result<(), String> {
    if keys.remove("format").is_none_or(|format| format != FORMAT) {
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
        let Some(value) = self.remove(key) else { return Ok(None) };
        read(&value).map(Some).ok_or_else(|| misformed(key, &value, form))
    }

    #[inline]
    fn remove(&mut self, key: &str) -> Option<Value> {
        self.0.remove(key).filter(|value| !value.is_null())
    }
}

#[cold]
fn misformed(key: &str, value: &Value, form: &str) -> String {
    format!("its \"{key}\" is {}; give {form}", quoted(&value.to_string()))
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

#[inline]
fn players(list: &Value) -> Option<[Option<String>; 2]> {
    let [first, second] = list.as_array()?.as_slice() else { return None };
    Some([first, second].map(string))
}

fn moves(list: &Value) -> Option<Vec<WrittenMove>> {
    let mut moves = Vec::new();
    for choice in list.as_array()? {
        // A column or a take may have lost its quotes.
        let name = string(choice).unwrap_or_else(|| choice.to_string());
        moves.push(WrittenMove {
            place: format!("move {}, {}", moves.len() + 1, quoted(&name)),
            name: Ok(name),
        });
    }
    Some(moves)
}
