//! Pattern databases that are loaded from a folder once, or built on first need.

mod file;
mod tables;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::{Config, Event};
use crate::problems::puzzle::{Board, Error, TableSize};
pub use file::TableFile;
pub(super) use tables::Tables;

/// How the name of a file begins while it is being written.
const PARTIAL_PREFIX: &str = ".thimble-partial-";

type Shared = Option<Arc<Tables>>;

/// The pattern databases in a folder. Several processes may use one folder at once.
#[derive(Debug)]
pub struct Cache {
    config: Config,
    /// For each file that was asked for: what the folder had, or what has been built since.
    known: Mutex<Vec<(TableFile, Shared)>>,
}

impl Cache {
    /// The cache in the folder of `config`.
    pub const fn new(config: Config) -> Self {
        Self { config, known: Mutex::new(Vec::new()) }
    }

    /// Where `file` is kept.
    pub fn path(&self, file: TableFile) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(file.name()))
    }

    /// The files that the folder has, in the order of their names.
    #[inline]
    pub fn files(&self) -> io::Result<Vec<TableFile>> {
        let mut files = Vec::new();
        for name in &self.names()? {
            if let Some(file) = TableFile::named(name) {
                files.push(file);
            }
        }
        Ok(files)
    }

    /// Whether `file` is there, and holds whole tables.
    pub fn is_ready(&self, file: TableFile) -> bool {
        let (Ok(path), Ok(goal)) = (self.path(file), file.goal()) else { return false };
        Tables::load(&path, &goal).is_ok()
    }

    /// Builds the tables of `file` and keeps them. It fails with [`ErrorKind::Interrupted`] if the limits
    /// say so, and before the work if the folder cannot be written.
    pub fn build(&self, file: TableFile) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        tempfile::tempfile_in(self.folder()?)?;
        let plan = file.plan().map_err(io::Error::other)?;
        Tables::build(file, plan, &self.config)?.save(&self.path(file)?)
    }

    /// Deletes what a process has left that was killed while it wrote. Nothing reads such files.
    #[inline]
    pub fn remove_unfinished(&self) -> io::Result<()> {
        for name in self.names()?.iter().filter(|name| name.starts_with(PARTIAL_PREFIX)) {
            // Another process may have finished or removed it meanwhile.
            let _ = fs::remove_file(self.folder()?.join(name));
        }
        Ok(())
    }

    /// The best tables for `goal` that need no building.
    pub(super) fn stored(&self, goal: &Board) -> Shared {
        let of_size = |size| self.with_entry(goal, size, |entry| entry.clone());
        of_size(TableSize::Large).or_else(|| of_size(TableSize::Standard))
    }

    /// The standard tables, built if need be. `None` is a build that was interrupted or lacked memory.
    pub(super) fn standard(&self, goal: &Board) -> Result<Shared, Error> {
        self.with_entry(goal, TableSize::Standard, |entry| {
            let file = TableFile::for_goal(goal, TableSize::Standard);
            if entry.is_none()
                && let Ok(tables) = Tables::build(file, file.plan()?, &self.config)
            {
                if let Err(error) = self.path(file).and_then(|path| tables.save(&path)) {
                    (self.config.on_event)(Event::CannotKeep(file, &error));
                }
                *entry = Some(Arc::new(tables));
            }
            Ok(entry.clone())
        })
    }

    /// Other threads wait meanwhile, so tables are loaded or built only once.
    fn with_entry<T>(&self, goal: &Board, size: TableSize, visit: impl FnOnce(&mut Shared) -> T) -> T {
        let file = TableFile::for_goal(goal, size);
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let place = known.iter().position(|(other, _)| *other == file).unwrap_or_else(|| {
            known.push((file, self.load(file, goal).map(Arc::new)));
            known.len() - 1
        });
        visit(&mut known[place].1)
    }

    fn load(&self, file: TableFile, goal: &Board) -> Option<Tables> {
        let loaded = Tables::load(&self.path(file).ok()?, goal);
        if let Err(error) = &loaded
            && !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
        {
            (self.config.on_event)(Event::CannotLoad(file, goal, error));
        }
        loaded.ok()
    }

    fn folder(&self) -> io::Result<&Path> {
        self.config.folder.as_deref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    #[inline]
    fn names(&self) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.folder()?) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut names = Vec::new();
        for entry in entries.flatten() {
            if let Ok(name) = entry.file_name().into_string() {
                names.push(name);
            }
        }
        crate::sort::by(&mut names, String::cmp);
        Ok(names)
    }
}
