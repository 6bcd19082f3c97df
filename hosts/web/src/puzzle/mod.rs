//! Sliding puzzles of any size, with any goal.

mod notation;
mod plain;
mod solve;
mod view;

#[cfg(feature = "native")]
#[path = "native.rs"]
mod strong;
#[cfg(not(feature = "native"))]
#[path = "portable.rs"]
mod strong;

#[cfg(test)]
mod tests;

use serde::Serialize;
use thimble_core::Random;
use thimble_core::problems::puzzle::Board;

use crate::request::{Request, UNKNOWN, parse_unless_null};
use crate::{Host, Result, json};
use notation::Layout;
use view::View;

pub fn answer(mut request: Request, host: &Host) -> Result<Vec<u8>> {
    match request.word()? {
        "read" => json(&read(request.text())?),
        "scramble" => json(&scramble(&mut request)?),
        "view" => json(&View::read(request)?),
        "try" => json(&solve::trial(&notation::task(&mut request)?, host)?),
        "tables" => json(&strong::prepare_tables(&notation::task(&mut request)?.goal, host)?),
        "solve" => {
            let task = notation::task(&mut request)?;
            json(&solve::solve(&task, request.text(), host)?)
        }
        _ => Err(UNKNOWN.into()),
    }
}

/// A board that a person has typed.
#[derive(Serialize)]
struct Typed {
    board: Layout,
    /// What was taken for a title or for labels.
    notes: Vec<String>,
}

fn read(text: &str) -> Result<Typed> {
    let typed = plain::board(text).map(|board| Typed { board: Layout::of(&board), notes: Vec::new() });
    #[cfg(feature = "native")]
    let typed = typed.or_else(|cause| strong::read(text, cause));
    Ok(typed?)
}

/// A uniformly random board that can reach the goal and is not it or, without a seed, the goal.
fn scramble(request: &mut Request) -> Result<Layout> {
    let width = request.value()?;
    let height = request.value()?;
    let goal = notation::goal(request.word()?, &Board::blank_last(width, height)?)?;
    let mut board = goal.clone();
    if let Some(seed) = parse_unless_null::<u32>(request.word()?)? {
        let mut random = Random::new(seed.into());
        while board == goal {
            board = goal.shuffled(&mut random);
        }
    }
    Ok(Layout::of(&board))
}
