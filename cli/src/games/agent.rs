//! An agent or a program, as the command line names it.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use thimble_core::engine::game::{Agent, AgentError, Contestant, Forfeit, Seat};
use thimble_core::engine::text::games::{distinct_names, read_weights};
use thimble_core::engine::text::tidy;

use super::position::Game;
use super::programs::{Entrant, Program, short_names};
use crate::shell::{Failure, Result, files, output};

pub const LARGEST_WEIGHTS_FILE: u64 = 64 << 10;

#[derive(Clone)]
pub struct NamedAgent {
    /// As it was typed, fit to be printed.
    pub name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    BuiltIn { agent: Agent, weights_file: Option<PathBuf>, given_name: Option<String> },
    Program(Program),
}

/// One that is ready for a game.
#[derive(Clone)]
pub enum Entered {
    BuiltIn(Agent),
    Program(Entrant),
}

impl FromStr for NamedAgent {
    type Err = String;

    fn from_str(typed: &str) -> std::result::Result<Self, String> {
        let text = tidy(typed).trim().to_string();
        let kind = if Program::is_named_by(&text) {
            // As it was typed, since any character may be part of a file's name.
            Kind::Program(typed.parse()?)
        } else {
            let (unnamed, given_name) = split_name(&text);
            let (agent, file) =
                Agent::parse_with_file(&unnamed).map_err(|error| refusal(&unnamed, &error))?;
            Kind::BuiltIn { agent, weights_file: file.map(PathBuf::from), given_name }
        };
        Ok(Self { name: output::printable(&text), kind })
    }
}

/// The engine's list of agents has no programs, since not every host can start one.
fn refusal(text: &str, error: &AgentError) -> String {
    let is_known = text.split(':').next().is_some_and(|kind| kind.parse::<Agent>().is_ok());
    if is_known { error.to_string() } else { format!("{error}, or program:run=COMMAND") }
}

/// An agent's text without its option `name=`, and that name.
fn split_name(text: &str) -> (String, Option<String>) {
    let (kind, options) = text.split_once(':').unwrap_or((text, ""));
    let mut name = None;
    let mut others = Vec::new();
    for option in options.split(',') {
        match option.split_once('=') {
            Some((key, value)) if key.trim().eq_ignore_ascii_case("name") => name = Some(value.trim()),
            _ => others.push(option),
        }
    }
    (format!("{kind}:{}", others.join(",")), name.filter(|name| !name.is_empty()).map(String::from))
}

impl NamedAgent {
    /// The agent with its weights read, or the program, if it plays `game`.
    pub fn enter(&self, game: &Game) -> Result<Entered> {
        match &self.kind {
            Kind::Program(program) => match program.enter(game.about, &game.record.setup()) {
                Ok(entrant) => Ok(Entered::Program(entrant)),
                Err(cause) => Err(Failure::input(format!("the agent '{}': {cause}", self.name))),
            },
            Kind::BuiltIn { agent, .. } if !game.session.is_played_by(agent) => Err(Failure::input(format!(
                "the agent '{}' plays only gomoku; for {}, try alphabeta or best",
                self.name, game.about.name
            ))),
            Kind::BuiltIn { agent, weights_file: Some(path), .. } if agent.time().is_some() => {
                self.with_network(*agent, path, game).map(Entered::BuiltIn)
            }
            Kind::BuiltIn { agent, weights_file: Some(path), .. } => {
                let weights = files::read_as(path, LARGEST_WEIGHTS_FILE, read_weights)?;
                Ok(Entered::BuiltIn(agent.with_weights(weights)))
            }
            Kind::BuiltIn { agent, .. } => Ok(Entered::BuiltIn(*agent)),
        }
    }

    fn with_network(&self, agent: Agent, path: &Path, game: &Game) -> Result<Agent> {
        // An agent is copied freely, so its network stays for as long as the program runs.
        let file = files::read_bytes(path, LARGEST_WEIGHTS_FILE)?.leak();
        let agent = agent.with_network(file).map_err(|error| {
            let mend = "make one with 'thimble gomoku train-network --out FILE'";
            Failure::input(format!("{}: {error}; {mend}", files::name(path)))
        })?;
        if !game.session.is_played_by(&agent) {
            return Err(Failure::input(format!(
                "the agent '{}': a network plays only five in a row on more than 64 cells; leave out file=",
                self.name
            )));
        }
        Ok(agent)
    }

    /// The same where no program will do.
    pub fn ready_for(&self, game: &Game) -> Result<Agent> {
        match self.enter(game)? {
            Entered::BuiltIn(agent) => Ok(agent),
            Entered::Program(_) => Err(Failure::input(format!(
                "the agent '{}' is another program; this takes one that is built in, such as best",
                self.name
            ))),
        }
    }

    fn program(&self) -> Option<&Program> {
        match &self.kind {
            Kind::Program(program) => Some(program),
            Kind::BuiltIn { .. } => None,
        }
    }
}

/// A short name for each of `agents`, fit to be printed. No two are the same.
pub fn labels(agents: &[NamedAgent]) -> Vec<String> {
    let programs: Vec<&Program> = agents.iter().filter_map(NamedAgent::program).collect();
    let mut program_names = short_names(&programs).into_iter();
    let name = |agent: &NamedAgent| match &agent.kind {
        Kind::Program(_) => program_names.next().unwrap_or_default(),
        Kind::BuiltIn { given_name, .. } => given_name.clone().unwrap_or(agent.name.clone()),
    };
    let names: Vec<String> = agents.iter().map(name).map(|name| output::printable(&name)).collect();
    distinct_names(&names)
}

impl Entered {
    pub fn is_human(&self) -> bool {
        matches!(self, Self::BuiltIn(agent) if agent.is_human())
    }

    pub fn needs_seed(&self) -> bool {
        matches!(self, Self::BuiltIn(agent) if agent.needs_seed())
    }
}

impl Contestant for Entered {
    fn sit_down(&self) -> Box<dyn Seat> {
        match self {
            Self::BuiltIn(agent) => agent.sit_down(),
            Self::Program(entrant) => entrant.sit_down(),
        }
    }
}

/// Shows a program's author where it went wrong.
pub fn note_last_words(forfeit: &Forfeit) {
    if !forfeit.last_words.is_empty() {
        note!("The program's standard error ended with:\n  {}", forfeit.last_words.join("\n  "));
    }
}

/// An agent that a study names.
pub fn named(name: &str) -> Result<Agent> {
    name.parse().map_err(Failure::input)
}
