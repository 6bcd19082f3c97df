//! The files of boards that a command is given.

use std::path::{Path, PathBuf};

use thimble_core::engine::Limits;
use thimble_core::engine::Run;
use thimble_core::engine::text::cachex::{self as text, Task};
use thimble_core::problems::cachex::{self, Crossing, Solution};

use crate::shell::{Failure, Result, files, memory};

const MAX_FILE_BYTES: u64 = 256 << 20;

pub fn read(file: &Path) -> Result<Task> {
    files::read_as(file, MAX_FILE_BYTES, text::read)
}

/// The boards in `path` if that is a folder, and else the file itself.
pub fn list(path: &Path) -> Result<Vec<PathBuf>> {
    if !files::is_folder(path) {
        return Ok(vec![path.into()]);
    }
    let mut boards = files::list(path)?;
    boards.retain(|file| file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("json")));
    if boards.is_empty() {
        return Err(Failure::input(format!("{}: there is no .json file in this folder", files::name(path))));
    }
    Ok(boards)
}

pub fn solve(crossing: Crossing, limits: Limits) -> Run<Solution> {
    // The heuristic plans its tables by this figure.
    let max_bytes = memory::available(limits.memory);
    limits.run(|budget| cachex::solve(crossing, max_bytes, budget))
}
