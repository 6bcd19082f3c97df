//! An agent as the command line names it.

use std::path::PathBuf;
use std::str::FromStr;

use thimble_core::engine::game::Agent;
use thimble_core::engine::text::games::read_weights;
use thimble_core::engine::text::tidy;

use super::position::Game;
use crate::shell::{Failure, Result, files, output};

const LARGEST_WEIGHTS_FILE: u64 = 64 << 10;

#[derive(Clone)]
pub struct NamedAgent {
    /// As it was typed, fit to be printed.
    pub name: String,
    agent: Agent,
    weights_file: Option<PathBuf>,
}

impl FromStr for NamedAgent {
    type Err = String;

    fn from_str(typed: &str) -> std::result::Result<Self, String> {
        let name = tidy(typed).trim().to_string();
        let (agent, file) = Agent::parse_with_file(&name).map_err(|error| error.to_string())?;
        Ok(Self { agent, weights_file: file.map(PathBuf::from), name: output::printable(&name) })
    }
}

impl NamedAgent {
    /// The agent with its weights read, if it plays `game`.
    pub fn ready_for(&self, game: &Game) -> Result<Agent> {
        if !game.session.is_played_by(&self.agent) {
            return Err(Failure::input(format!(
                "the agent '{}' plays only gomoku; for {}, try alphabeta or best",
                self.name, game.about.name
            )));
        }
        match &self.weights_file {
            Some(path) => {
                Ok(self.agent.with_weights(files::read_as(path, LARGEST_WEIGHTS_FILE, read_weights)?))
            }
            None => Ok(self.agent),
        }
    }
}

/// An agent that a study names.
pub fn named(name: &str) -> Result<Agent> {
    name.parse().map_err(Failure::input)
}
