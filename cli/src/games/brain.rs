//! `gomoku brain`: the Gomocup protocol on standard input and output.

use std::ffi::OsString;
use std::io::{self, BufRead, Read};
use std::path::Path;

use clap::{ArgMatches, Args, Command};
use thimble_core::engine::game::Agent;
use thimble_core::engine::gomocup::{Brain, Response};

use super::agent::NamedAgent;
use super::position::Position;
use crate::shell::parse::parsed;
use crate::shell::{Context, Exit, Failure, Result, interrupt};

/// A manager starts its engines without arguments, and knows their protocol by this.
const PREFIX: &str = "pbrain-";
const TOURNAMENT_SIZE: (u8, u8) = (15, 15);

#[derive(Args)]
struct Arguments {
    /// Who chooses the moves; best takes the time that the manager gives
    #[arg(long, default_value = "best")]
    agent: NamedAgent,
}

pub fn command() -> Command {
    let examples = "Examples:
  printf 'START 15\\nINFO timeout_turn 200\\nTURN 7,7\\nEND\\n' | thimble gomoku brain
  cp \"$(command -v thimble)\" pbrain-thimble    # under such a name it needs no arguments";
    Arguments::augment_args(Command::new("brain"))
        .about("Speak the Gomocup protocol, for managers such as Piskvork")
        .after_help(format!("{}\n\n{examples}", Agent::HELP))
}

/// The command line, with `gomoku brain` put in if the binary is named as an engine and has no command.
pub fn implied_in(mut words: Vec<OsString>) -> Vec<OsString> {
    let file = words.first().and_then(|path| Path::new(path).file_name()).unwrap_or_default();
    let is_engine = file.to_string_lossy().to_lowercase().starts_with(PREFIX);
    let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    let has_command = |word: &OsString| word == "gomoku" || word == "--version";
    if is_engine && words.get(1).is_none_or(is_option) && !words.iter().any(has_command) {
        words.splice(1..1, ["gomoku".into(), "brain".into()]);
    }
    words
}

pub fn run(position: &Position, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    let arguments: Arguments = parsed(matches);
    // The manager names the board later. Every agent plays on this one, a trained network too.
    let mut usual = position.clone();
    usual.size = Some(TOURNAMENT_SIZE);
    let agent = arguments.agent.ready_for(&usual.open()?)?;
    if agent.is_human() {
        return Err(Failure::input("--agent: a person moves in 'thimble gomoku play'; name another"));
    }
    if context.json {
        return Err(Failure::input("--json: a brain speaks the Gomocup protocol; leave it out"));
    }
    let seed = if agent.needs_seed() { context.seed() } else { 0 };
    let mut brain = Brain::new(agent, context.limits, seed);
    let unreadable = |error| Failure::environment(format!("cannot read the input: {error}"));
    while let Some(line) = interrupt::while_waiting(read_line).map_err(unreadable)? {
        match brain.hear(&line) {
            Response::Line(answer) => say!("{answer}")?,
            Response::End => break,
            _ => {}
        }
    }
    Ok(Exit::Answered)
}

/// Of a line that is too long, only enough to be refused.
fn read_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    input.by_ref().take(Brain::LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
    match bytes.last() {
        None => return Ok(None),
        Some(b'\n') => {}
        Some(_) => _ = input.skip_until(b'\n')?,
    }
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}
