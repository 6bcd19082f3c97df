//! Tells the user what a reader has taken for a title, a header or labels.

use std::path::Path;

use thimble_core::engine::text::Reading;

use super::{Result, files};

/// Prints the notes on the text that messages call `source`, and returns what it holds.
pub fn announce<T>(source: &str, reading: Reading<T>) -> T {
    reading.notes.iter().for_each(|note| announce_note(source, note));
    reading.value
}

pub fn announce_note(source: &str, note: &str) {
    note!("note: {source}: {note}");
}

/// What `reader` makes of a text file of at most `max_bytes`.
pub fn from_file<T>(
    path: &Path,
    max_bytes: u64,
    reader: impl FnOnce(&str) -> std::result::Result<Reading<T>, String>,
) -> Result<T> {
    Ok(announce(&files::name(path), files::read_as(path, max_bytes, reader)?))
}
