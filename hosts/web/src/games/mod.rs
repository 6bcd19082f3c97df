//! Replays a game's moves, and then describes the position, has an agent move in it, or values its moves.
//!
//! | request | answer |
//! |---|---|
//! | `view POSITION` | a [`View`] |
//! | `decide AGENT[:MILLISECONDS] SEED POSITION` | the agent's move, and its thought |
//! | `analyse MILLISECONDS POSITION` | what each legal move is worth |
//!
//! [`Position::read`] says how a position is written. Cells are numbered along the rows, from the top left.
//! Sides are 0 and 1.

mod agents;
mod analysis;
mod position;
#[cfg(feature = "native")]
mod saved;
#[cfg(all(test, feature = "native"))]
mod tests;
mod view;

use thimble_core::game::Outcome;

use self::position::Position;
use self::view::{Move, View};
use crate::request::{Request, UNKNOWN, parse};
use crate::{Host, Result, json};

/// As the command's `best`.
const USUAL_MILLISECONDS: u32 = 2000;
const MOST_MILLISECONDS: u32 = 15_000;

pub fn answer(mut request: Request, host: &Host) -> Result<Vec<u8>> {
    match request.word()? {
        "view" => json(&View::of(Position::read(request)?)?),
        "decide" => decide(request, host),
        "analyse" => {
            let milliseconds = time(request.word()?)?;
            let mut session = Position::read(request)?.session;
            json(&analysis::analyse(&mut *session, milliseconds, host)?)
        }
        _ => Err(UNKNOWN.into()),
    }
}

fn decide(mut request: Request, host: &Host) -> Result<Vec<u8>> {
    let word = request.word()?;
    let (agent, milliseconds) = match word.split_once(':') {
        Some((agent, milliseconds)) => (agent, time(milliseconds)?),
        None => (word, USUAL_MILLISECONDS),
    };
    let seed = request.value()?;
    let mut session = Position::read(request)?.session;
    let (choice, thought) = agents::decide(&*session, agent, milliseconds, seed, host)?;
    json(&(Move::play(&mut *session, choice)?, thought))
}

fn time(milliseconds: &str) -> Result<u32> {
    match parse(milliseconds)? {
        milliseconds @ 1..=MOST_MILLISECONDS => Ok(milliseconds),
        _ => Err("the time must be from 1 ms to 15 s".into()),
    }
}

/// A proven value, as the command's JSON names it.
fn value_name(value: Outcome) -> &'static str {
    match value {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    }
}
