//! A program, and the same made ready for one kind of game.

use std::path::{Path, PathBuf};
use std::time::Duration;

use thimble_core::engine::Limits;
use thimble_core::engine::game::{Contestant, Seat};
use thimble_core::engine::text::quoted;
use thimble_core::game::{About, Setup};

use super::{gomocup, json_lines};

const USUAL_TIME: Duration = Duration::from_secs(2);

/// A command that plays games, read from `program:run=COMMAND` or `gomocup:run=COMMAND`.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) protocol: Protocol,
    /// Never empty.
    pub(super) command: Vec<String>,
    pub(super) name: Option<String>,
    pub(super) time: Option<Duration>,
    /// Added to the time of its first move.
    pub(super) startup: Duration,
    /// Added to the time of every move before it counts as late. The program is not told of it.
    pub(super) margin: Duration,
    /// In bytes.
    pub(super) memory: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    JsonLines,
    Gomocup,
}

/// A [`Program`] that knows which game it plays, and so is a [`Contestant`].
#[derive(Clone, Debug)]
pub struct Entrant {
    pub(super) program: Program,
    pub(super) game: &'static str,
    pub(super) run: Option<u8>,
    pub(super) rule: Option<&'static str>,
}

impl Program {
    /// The file to run, and its arguments.
    pub(super) fn command(&self) -> &[String] {
        &self.command
    }

    /// The name that `name=` gave it.
    pub(super) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The program as a contestant in `game`. It is refused if there is no such command, or if its protocol
    /// cannot describe the game.
    pub fn enter(&self, game: &'static About, setup: &Setup) -> Result<Entrant, String> {
        let run = setup.run.or(game.run.map(|run| run.usual));
        if self.protocol == Protocol::Gomocup && (game.name != "gomoku" || run != Some(5)) {
            return Err("a Gomocup engine plays only gomoku with a run of 5; use program:run=".into());
        }
        check_exists(&self.command[0])?;
        let is_chosen = |rule: &&str| setup.rule.is_none_or(|chosen| chosen.eq_ignore_ascii_case(rule));
        let rule = game.rules.iter().copied().find(is_chosen);
        Ok(Entrant { program: self.clone(), game: game.name, run, rule })
    }

    /// The time that it is told it has for a move.
    pub(super) fn time_within(&self, limits: Limits) -> Duration {
        self.time.into_iter().chain(limits.time).min().unwrap_or(USUAL_TIME)
    }
}

impl Contestant for Entrant {
    fn sit_down(&self) -> Box<dyn Seat> {
        match self.program.protocol {
            Protocol::JsonLines => Box::new(json_lines::Client::new(self.clone())),
            Protocol::Gomocup => Box::new(gomocup::Client::new(self.clone())),
        }
    }
}

/// A file that is there and still cannot be started is left to forfeit its games.
fn check_exists(file: &str) -> Result<(), String> {
    let is_file = |path: &Path| path.is_file() || cfg!(windows) && path.with_extension("exe").is_file();
    let path = Path::new(file);
    if file.contains(std::path::is_separator) {
        if is_file(path) {
            return Ok(());
        }
        let file = file.replace(char::is_control, "\u{fffd}");
        return Err(format!("there is no file '{file}' to run; give its path from this folder"));
    }
    // Without a PATH the system has folders of its own.
    let Some(folders) = std::env::var_os("PATH") else { return Ok(()) };
    if std::env::split_paths(&folders).any(|folder: PathBuf| is_file(&folder.join(path))) {
        return Ok(());
    }
    match is_file(path) {
        true if cfg!(windows) => Ok(()),
        true => Err(format!("{} is not on the PATH; put ./ or its interpreter before it", quoted(file))),
        false => Err(format!("there is no command {}; give the path of the program", quoted(file))),
    }
}
