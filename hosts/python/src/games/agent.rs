//! An agent from its name, with the file that the name may give.

use std::fs::File;
use std::io::{self, Read};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use thimble_core::engine::game::{Agent, Session};
use thimble_core::engine::text::games::read_weights;
use thimble_core::engine::text::{decode, quoted};

use crate::convert::invalid;

const LARGEST_FILE: u64 = 64 << 10;

/// The agent called `name`, if it plays the game of `session`.
pub fn named(name: &str, session: &dyn Session) -> PyResult<Agent> {
    let (mut agent, file) = Agent::parse_with_file(name).map_err(invalid)?;
    if agent.is_human() {
        return Err(invalid("'human' is for the terminal; give a function that asks for the move"));
    }
    if let Some(path) = file {
        let bytes = read(path).map_err(|error| io::Error::new(error.kind(), format!("{path}: {error}")))?;
        agent = with_file(agent, bytes).map_err(|cause| invalid(format!("{path}: {cause}")))?;
    }
    if !session.is_played_by(&agent) {
        return Err(invalid(format!(
            "the agent {} does not play this game; try alphabeta or best",
            quoted(name)
        )));
    }
    Ok(agent)
}

fn read(path: &str) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `best` takes a network, and `learned` takes weights.
fn with_file(agent: Agent, bytes: Vec<u8>) -> Result<Agent, String> {
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(format!("it is larger than the limit of {} KiB", LARGEST_FILE >> 10));
    }
    if agent.time().is_some() {
        agent.with_network(kept_for_good(bytes)).map_err(|error| error.to_string())
    } else {
        Ok(agent.with_weights(read_weights(&decode(&bytes)?)?))
    }
}

/// An agent borrows its network for ever. Each is kept once, however often it is read.
fn kept_for_good(network: Vec<u8>) -> &'static [u8] {
    static KEPT: Mutex<Vec<&[u8]>> = Mutex::new(Vec::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(same) = kept.iter().find(|other| **other == network) {
        return same;
    }
    let network = network.leak();
    kept.push(network);
    network
}
