//! `thimble puzzle tables`.

use std::fs;
use std::io;
use std::time::Instant;

use serde_json::json;
use thimble_core::engine::puzzle::{Cache, TableFile};
use thimble_core::engine::text::numbers;
use thimble_core::engine::text::puzzle::Size;
use thimble_core::problems::puzzle::TableSize;

use super::goal::GoalOption;
use super::solver;
use crate::shell::{Context, Exit, Failure, Result, files, interrupt};

/// On one thread of a desktop of 2025.
const ENTRIES_PER_SECOND: f64 = 250e6;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Build tables now; the standard ones are also built on first need
    #[command(after_help = "Examples:
  thimble puzzle tables build
  thimble puzzle tables build --size 5x5 --large")]
    Build {
        #[command(flatten)]
        choice: Choice,
        #[command(flatten)]
        goal: GoalOption,
    },
    /// Show the tables in the cache, and check them
    #[command(after_help = "Example:\n  thimble puzzle tables list")]
    List(Choice),
    /// Delete all tables, or those chosen
    #[command(after_help = "Example:\n  thimble puzzle tables remove --size 5x5")]
    Remove(Choice),
}

#[derive(clap::Args)]
pub struct Choice {
    /// The board's width and height [default: 4x4 to build, else all]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The large tables, for boards of up to 25 cells; they are never built unasked
    #[arg(long)]
    large: bool,
}

pub fn run(command: &Command, context: &Context) -> Result<Exit> {
    let config = solver::config(context);
    let folder =
        config.folder.as_ref().ok_or(Failure::environment("there is no home folder; set THIMBLE_CACHE"))?;
    let tables = Tables { folder: files::name(folder), cache: Cache::new(config), context };
    match command {
        Command::Build { choice, goal } => tables.build(choice, goal),
        Command::List(choice) => tables.list(choice),
        Command::Remove(choice) => tables.remove(choice),
    }?;
    Ok(Exit::Answered)
}

struct Tables<'a> {
    folder: String,
    cache: Cache,
    context: &'a Context,
}

impl Tables<'_> {
    fn build(&self, choice: &Choice, goal: &GoalOption) -> Result<()> {
        let goal = goal.for_option(choice.size, 4)?;
        let large = TableFile::for_goal(&goal, TableSize::Large);
        let file = if choice.large { large } else { TableFile::for_goal(&goal, TableSize::Standard) };
        let plan = file.plan().map_err(|_| match large.plan() {
            Ok(_) => {
                Failure::input(format!("a {} board has only large tables; add --large", Size::of(&goal)))
            }
            Err(_) => Failure::input(format!(
                "there are no tables for a {} board; the limit is 25 cells",
                Size::of(&goal)
            )),
        })?;
        if !self.cache.is_ready(file) {
            note!(
                "Building {file} takes about {:.0} s, {} of disk and {} of memory.",
                (plan.entries() as f64 / ENTRIES_PER_SECOND / self.context.threads.min(8) as f64).ceil(),
                numbers::bytes(plan.image_bytes() as u64),
                numbers::bytes((plan.image_bytes() + plan.scratch_bytes()) as u64),
            );
            let start = Instant::now();
            match self.cache.build(file) {
                Ok(()) => note!("Built in {}.", numbers::duration(start.elapsed().as_secs_f64())),
                Err(_) if interrupt::requested() => return Ok(()),
                Err(error) => return Err(self.failure(&format!("write {} into", file.name()), &error)),
            }
        }
        self.show(file, self.bytes(file), "ready")
    }

    fn list(&self, choice: &Choice) -> Result<()> {
        for file in self.chosen(choice)? {
            self.show(file, self.bytes(file), if self.cache.is_ready(file) { "ready" } else { "damaged" })?;
        }
        Ok(())
    }

    fn remove(&self, choice: &Choice) -> Result<()> {
        for file in self.chosen(choice)? {
            let bytes = self.bytes(file);
            let removed = self.cache.path(file).and_then(fs::remove_file);
            removed.map_err(|error| self.failure(&format!("remove {} from", file.name()), &error))?;
            self.show(file, bytes, "removed")?;
        }
        self.cache.remove_unfinished().map_err(|error| self.failure("read", &error))
    }

    /// Says so if there are none.
    fn chosen(&self, choice: &Choice) -> Result<Vec<TableFile>> {
        let mut files = self.cache.files().map_err(|error| self.failure("read", &error))?;
        files.retain(|file| choice.size.is_none_or(|size| size == board_size(*file)));
        files.retain(|file| file.size == TableSize::Large || !choice.large);
        if files.is_empty() && !self.context.json {
            say!("There are no such tables in {}.", self.folder)?;
        }
        Ok(files)
    }

    fn bytes(&self, file: TableFile) -> u64 {
        self.cache.path(file).and_then(fs::metadata).map_or(0, |found| found.len())
    }

    fn failure(&self, deed: &str, error: &io::Error) -> Failure {
        Failure::environment(format!("cannot {deed} {}: {error}", self.folder))
    }

    fn show(&self, file: TableFile, bytes: u64, state: &str) -> Result<()> {
        let size = board_size(file).to_string();
        let path = self.cache.path(file).unwrap_or_default();
        let name = files::name(&path);
        let is_large = file.size == TableSize::Large;
        self.context.report(
            || json!({"size": size, "large": is_large, "state": state, "bytes": bytes, "file": path.to_string_lossy()}),
            || format!("{size}  {:8}  {:>9}  {state:7}  {name}", file.kind(), numbers::bytes(bytes)),
        )
    }
}

fn board_size(file: TableFile) -> Size {
    Size { width: file.width, height: file.height }
}
