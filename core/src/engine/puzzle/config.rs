//! What a solver may use of the machine, and what it tells on its way.

use std::io;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::TableFile;
use crate::engine::{Limits, batch};
use crate::path::Cost;
use crate::problems::puzzle::Board;

/// What a [`Solver`](super::Solver) and its [`Cache`](super::Cache) may use.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// For each board. Building and loading tables do not count towards them.
    pub limits: Limits,
    /// All cores by default.
    pub threads: usize,
    /// Where tables are kept between runs. By default it is `THIMBLE_CACHE`, or else `thimble` in the
    /// user's cache folder.
    pub folder: Option<PathBuf>,
    /// Is told what goes on, on the thread that asked for the work.
    pub on_event: fn(Event),
}

impl Default for Config {
    fn default() -> Self {
        Self { limits: Limits::default(), threads: batch::cores(), folder: usual_folder(), on_event: |_| {} }
    }
}

fn usual_folder() -> Option<PathBuf> {
    match std::env::var_os("THIMBLE_CACHE") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("thimble")),
    }
}

/// What a user may want to be shown.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A search has taken a while. This is told many times a second.
    Searching {
        /// No solution is shorter.
        lower_bound: Cost,
        /// The nodes so far.
        generated: u64,
        /// The time so far.
        seconds: f64,
    },
    /// Tables are being built.
    Building {
        /// Which.
        file: TableFile,
        /// The entries that are filled.
        done: u64,
        /// All of their entries.
        entries: u64,
    },
    /// That search or build has ended.
    Finished,
    /// A file of the cache is passed over. With [`io::ErrorKind::InvalidData`], it is damaged or of a
    /// later version.
    CannotLoad(TableFile, &'a Board, &'a io::Error),
    /// Tables were built and could not be saved.
    CannotKeep(TableFile, &'a io::Error),
    /// A hard board with this goal is searched without tables. This is told once for each size.
    NoTables(&'a Board),
}
