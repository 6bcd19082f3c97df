//! The core, for the web page: a request goes in as words, and its answer comes out as JSON.
//!
//! A request carries the whole position, so the page may throw a busy instance away at any moment.
//! `page/protocol.d.ts` has the same types for the script.

mod agents;
mod exports;
mod games;
mod hex;
mod puzzle;
mod request;

use serde::Serialize;

use crate::request::{Request, parse_unless_null};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn answer(request: &[u8]) -> Result<Vec<u8>> {
    let mut request = Request::new(request)?;
    match request.word()? {
        "view" => json(&games::Position::read(request)?.view()?),
        "decide" => {
            let agent = request.word()?;
            let seed = request.value()?;
            json(&games::Position::read(request)?.decide(agent, seed)?)
        }
        "tiles" => json(&puzzle::Layout::read(request)?.view()?),
        "scramble" => json(&puzzle::scramble(request.value()?, parse_unless_null(request.word()?)?)?),
        "tables" => json(&puzzle::with_tables(|_| Ok(()))?),
        "solve" => json(&puzzle::Layout::read(request)?.solve()?),
        "path" => json(&hex::Drawing::read(request)?.search()?),
        _ => Err("there is no such request".into()),
    }
}

fn json(value: &impl Serialize) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(value).map_err(|_| "the answer cannot be written")?)
}
