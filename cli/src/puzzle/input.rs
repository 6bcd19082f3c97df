//! The boards of `--file`, each with its goal.

use std::path::Path;

use thimble_core::engine::puzzle::Task;
use thimble_core::engine::text::puzzle::{self as text, Entry, Fault, Goal, Reader, Size};
use thimble_core::problems::puzzle::Board;

use crate::shell::stream::Stream;
use crate::shell::{Failure, Result, files, interrupt, reading};

/// A pipe may carry more, in lines of at most this length.
const LARGEST_FILE: u64 = 16 << 20;

pub fn task(board: Board, goal: &Goal) -> std::result::Result<Task, String> {
    let goal = goal.for_size(Size::of(&board))?;
    Ok(Task::towards(board, goal))
}

/// A task or its fault, and the line that it begins on.
pub struct Item {
    pub line: usize,
    pub task: std::result::Result<Task, Fault>,
}

/// Hands `consume` the items of the file as they are read, and whether there is known to be just one.
pub fn with_items<T>(
    path: &Path,
    goal: &Goal,
    consume: impl FnOnce(&mut (dyn Iterator<Item = Item> + Send), bool) -> Result<T>,
) -> Result<T> {
    let mut count = 0;
    let item = |Entry { line, board, notes, .. }| {
        notes.iter().for_each(|note| reading::announce_note(&files::name(path), note));
        count += 1;
        let task = board.and_then(|board| task(board, goal).map_err(|cause| Fault { line, cause }));
        Item { line, task }
    };
    let value = if files::is_stream(path) {
        let (stream, soundness) = Stream::open(path, LARGEST_FILE)?;
        let value = consume(&mut Reader::new(Box::new(stream)).map(item), false)?;
        soundness.check()?;
        value
    } else {
        let whole = files::read_text(path, LARGEST_FILE)?;
        consume(&mut text::entries(&whole).map(item), text::entries(&whole).nth(1).is_none())?
    };
    if count == 0 && !interrupt::requested() {
        let example = "write one a line, as 1 2 3/4 0 6/7 5 8";
        return Err(Failure::input(format!("{}: there is no board in it; {example}", files::name(path))));
    }
    Ok(value)
}

pub fn describe(path: &Path, Fault { line, cause }: &Fault) -> String {
    format!("{}: line {line}: {cause}", files::name(path))
}
