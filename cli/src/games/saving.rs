//! `save`, and the file of `--save`.

use std::path::{Path, PathBuf};

use serde_json::json;
use thimble_core::engine::game::Session;
use thimble_core::engine::text::games::{Record, RecordFormat};
use thimble_core::engine::text::{Status, numbers};

use super::position::Game;
use crate::shell::{Context, Exit, Failure, Result, files};

/// A file that is known to take games from the start of a [`Game`].
pub struct SaveFile {
    path: PathBuf,
    record: Record,
}

impl SaveFile {
    /// Finds out before the first move that `path` cannot be written, or cannot hold such a game.
    /// It must not replace `other_input`.
    pub fn prepare(path: &Path, game: &Game, other_input: Option<&Path>) -> Result<Self> {
        let file = Self { path: path.into(), record: game.record.clone() };
        file.text(&file.record)?;
        let start = game.input.as_deref().filter(|_| !game.is_whole_of_input);
        let inputs: Vec<&Path> = start.into_iter().chain(other_input).collect();
        files::prepare(path, &inputs)?;
        Ok(file)
    }

    /// Whether it can be written again and again, as a pipe cannot.
    pub fn is_replaceable(&self) -> bool {
        !files::is_stream(&self.path)
    }

    /// `players` are those of the first and the second side.
    pub fn save(&self, session: &dyn Session, players: [&str; 2]) -> Result<()> {
        let mut record = self.record.clone();
        record.follow(session);
        record.players = players.map(|name| Some(name.into()));
        self.write(&record)
    }

    fn write(&self, record: &Record) -> Result<()> {
        files::write(&self.path, self.text(record)?.as_bytes())
    }

    fn text(&self, record: &Record) -> Result<String> {
        let text = record.write(RecordFormat::for_file(&self.path));
        text.map_err(|cause| Failure::input(format!("{}: {cause}", files::name(&self.path))))
    }
}

pub fn run(path: &Path, game: &Game, context: &Context) -> Result<Exit> {
    let is_output = path == Path::new("-");
    if is_output && context.json {
        return Err(Failure::input("--json: a saved game has several lines; leave it out, or name a file"));
    }
    SaveFile::prepare(path, game, None)?.write(&game.record)?;
    if !is_output {
        let moves = game.session.played();
        context.report(
            || json!({"status": Status::Solved, "file": path.to_string_lossy(), "plies": moves}),
            || format!("Saved {} in {}.", numbers::counted(moves as u64, "move"), files::name(path)),
        )?;
    }
    Ok(Exit::Answered)
}
