//! Reads what the command's `--load` reads: a saved game, a .psq or an .sgf file.

use thimble_core::engine::text::games::{Loading, Record, RecordFormat};
use thimble_core::engine::text::{Reading, decode};
use thimble_core::game::{About, Setup};

use super::position::Position;
use crate::Result;

/// `None` if `text` is no such file. The `chosen` rule holds where the file names none.
pub fn read(about: &'static About, chosen: &Setup, text: &str) -> Result<Option<Position>> {
    let text = decode(text.as_bytes())?;
    if RecordFormat::of(&text).is_none() {
        return Ok(None);
    }
    let read_by = |rule| {
        let mut loading = Loading::default();
        loading.setup.rule = rule;
        Record::read(about.name, &text, &loading)
    };
    let Reading { value: record, notes, .. } =
        read_by(chosen.rule).or_else(|_| read_by(None)).map_err(|cause| with_command(about, cause))?;

    let stated = record.setup();
    if !stated.pieces.is_empty() || stated.turn.is_some() {
        return Err("it starts from a drawn board, and the page shows only games from the empty one".into());
    }
    let mut setup = Setup::default();
    setup.size = stated.size;
    setup.run = stated.run;
    setup.pile = stated.pile;
    setup.rule = about.rules.iter().copied().find(|&rule| Some(rule) == stated.rule);
    Ok(Some(Position { about, setup, session: record.open()?, notes }))
}

/// The readers suggest options, which the page does not have. This says where they go.
fn with_command(about: &About, cause: String) -> String {
    if cause.contains(" --") {
        format!("{cause} (in 'thimble {} save NEW --load FILE')", about.name)
    } else {
        cause
    }
}
