//! Reads a program from `program:run=COMMAND,key=value`.

use std::str::FromStr;
use std::time::Duration;

use thimble_core::engine::text::{numbers, quoted};

use super::program::{Program, Protocol};
use crate::shell::parse::whole_number;

const YEAR_IN_SECONDS: f64 = 365.0 * 24.0 * 3600.0;
const MOST_MIB: u64 = 1 << 20;

impl Program {
    /// The programs' options, to follow [`Agent::HELP`](thimble_core::engine::game::Agent::HELP).
    pub const HELP: &str = "\
Other programs, started without a shell:
  program:run=COMMAND,time=2,startup=3,margin=0.25
                              is sent a line of JSON for each move, and answers with a line
  gomocup:run=COMMAND,time=2,startup=10,margin=1,memory=350
                              gomoku: an engine that speaks the Gomocup protocol
Any agent takes name=NAME, for the results.";

    /// Whether `text` is meant as a program, rightly written or not.
    pub fn is_named_by(text: &str) -> bool {
        split_kind(text).is_some()
    }

    fn usual(protocol: Protocol) -> Self {
        let (startup, margin) = match protocol {
            Protocol::JsonLines => (Duration::from_secs(3), Duration::from_millis(250)),
            // Engines load large tables, and plan to use all of their time.
            Protocol::Gomocup => (Duration::from_secs(10), Duration::from_secs(1)),
        };
        let command = Vec::new();
        Self { protocol, command, name: None, time: None, startup, margin, memory: None }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "run" => self.command = shlex::split(value).ok_or("run= ends inside a quotation; close it")?,
            "name" if value.trim().is_empty() => return Err("name= is empty; leave it out".into()),
            "name" => self.name = Some(value.trim().into()),
            "time" => self.time = Some(seconds(key, value)?),
            "startup" => self.startup = seconds(key, value)?,
            "margin" => self.margin = seconds(key, value)?,
            _ => self.memory = Some(bytes(value)?),
        }
        Ok(())
    }
}

impl FromStr for Program {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (protocol, mut rest) =
            split_kind(text).ok_or("give program:run=COMMAND or gomocup:run=COMMAND")?;
        let keys = protocol.keys();
        let mut program = Self::usual(protocol);
        let mut given = Vec::new();
        while !rest.trim().is_empty() {
            let Some((key, after_key)) = split_key(rest, keys) else {
                return Err(format!("{} is not KEY=VALUE; the keys are {}", quoted(rest), keys.join(", ")));
            };
            if given.contains(&key) {
                return Err(format!("{key} is given twice; keep one"));
            }
            given.push(key);
            let value;
            (value, rest) = if key == "run" {
                split_command(after_key, keys)
            } else {
                after_key.split_once(',').unwrap_or((after_key, ""))
            };
            program.set(key, value)?;
        }
        if program.command.first().is_none_or(String::is_empty) {
            return Err("it has no command; give one, as in 'program:run=python3 agent.py'".into());
        }
        Ok(program)
    }
}

impl Protocol {
    const fn keys(self) -> &'static [&'static str] {
        match self {
            Self::JsonLines => &["run", "name", "time", "startup", "margin"],
            Self::Gomocup => &["run", "name", "time", "startup", "margin", "memory"],
        }
    }
}

/// The protocol, and the list of options.
fn split_kind(text: &str) -> Option<(Protocol, &str)> {
    let (kind, options) = text.split_once(':').unwrap_or((text, ""));
    match kind.trim().to_ascii_lowercase().as_str() {
        "program" => Some((Protocol::JsonLines, options)),
        "gomocup" => Some((Protocol::Gomocup, options)),
        _ => None,
    }
}

/// The one of `keys` that `text` begins with, and what follows its `=`.
fn split_key<'a>(text: &'a str, keys: &[&'static str]) -> Option<(&'static str, &'a str)> {
    let (typed, rest) = text.split_once('=')?;
    let key = keys.iter().find(|key| key.eq_ignore_ascii_case(typed.trim()))?;
    Some((key, rest))
}

/// The command, and the options after it. It ends at a comma that is outside quotes, and before a key.
fn split_command<'a>(text: &'a str, keys: &[&'static str]) -> (&'a str, &'a str) {
    let mut cuts = text.match_indices(',').map(|(comma, _)| (&text[..comma], &text[comma + 1..]));
    cuts.find(|(command, rest)| split_key(rest, keys).is_some() && shlex::split(command).is_some())
        .unwrap_or((text, ""))
}

fn seconds(key: &str, value: &str) -> Result<Duration, String> {
    match value.trim().parse() {
        Ok(seconds @ 0.0..=YEAR_IN_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("{key} is {}; give seconds from 0 to a year, such as 2.5", quoted(value))),
    }
}

fn bytes(mib: &str) -> Result<usize, String> {
    match whole_number(mib) {
        Some(mib @ 1..=MOST_MIB) => Ok(usize::try_from(mib << 20).unwrap_or(usize::MAX)),
        _ => Err(format!("memory is {}; give MiB from 1 to {}", quoted(mib), numbers::count(MOST_MIB))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_keeps_its_quotations_and_commas() {
        let program: Program = "program:run=python3 'my agent.py' --depths 2,4,name=Ann".parse().unwrap();
        assert_eq!(program.command(), ["python3", "my agent.py", "--depths", "2,4"]);
        assert_eq!(program.name(), Some("Ann"));
    }
}
