//! `thimble cachex random`.

use std::path::PathBuf;

use serde_json::json;
use thimble_core::Random;
use thimble_core::engine::text::cachex::Task;
use thimble_core::engine::text::numbers::{self, counted};
use thimble_core::problems::cachex::MAX_SIDE;

use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Failure, Result, files, memory, output};

/// With more, a board's file could be too large for `path`.
const MOST_STONES: u64 = 10_000_000;
/// The longest stone, twice, since a text grows by doubling.
const BYTES_PER_STONE: u64 = 34;

#[derive(clap::Args)]
pub struct Arguments {
    /// The side of the board
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = whole(1..=MAX_SIDE))]
    size: u16,
    /// The chance that a cell has a red stone
    #[arg(long, value_name = "PERCENT", default_value_t = 15, value_parser = whole::<u32>(0..=100))]
    red: u32,
    /// The chance that a cell has a blue stone
    #[arg(long, value_name = "PERCENT", default_value_t = 15, value_parser = whole::<u32>(0..=100))]
    blue: u32,
    /// How many boards; more than one need --out
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole::<u32>(1..=100_000))]
    count: u32,
    /// Write the boards into this folder, as board-001.json and so on
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    arguments.check()?;
    let seed = context.seed();
    let board = |number: u32| {
        let mut random = Random::stream(seed, number.into());
        let task = Task::random(arguments.size, arguments.red, arguments.blue, &mut random);
        task.map(|task| task.to_string() + "\n").map_err(Failure::input)
    };
    let Some(folder) = &arguments.out else {
        output::write(format_args!("{}", board(0)?))?;
        return Ok(Exit::Answered);
    };
    let digits = arguments.count.to_string().len().max(3);
    let mut written = 0;
    while written < arguments.count && !(context.limits.is_interrupted)() {
        let file = folder.join(format!("board-{:0digits$}.json", written + 1));
        files::write(&file, board(written)?.as_bytes())?;
        written += 1;
        if context.json {
            output::json(&json!({"file": file.to_string_lossy()}))?;
        }
    }
    if !context.json {
        say!("Wrote {} into {}.", counted(written.into(), "board"), files::name(folder))?;
    }
    Ok(Exit::Answered)
}

impl Arguments {
    fn check(&self) -> Result<()> {
        let percent = u64::from(self.red + self.blue);
        if percent > 100 {
            return Err(Failure::input(format!("--red and --blue add up to {percent}, and the most is 100")));
        }
        if self.count > 1 && self.out.is_none() {
            return Err(Failure::input("--count: a file holds one board; name a folder for them with --out"));
        }
        if self.out.as_ref().is_some_and(|out| out.extension() == Some("json".as_ref()) && !out.is_dir()) {
            return Err(Failure::input("--out names a folder; to keep one board in a file, use > FILE"));
        }
        let stones = u64::from(self.size).pow(2) * percent / 100;
        if stones > MOST_STONES {
            return Err(Failure::input(format!(
                "such a board has about {} stones, and the limit is {}; lower --red and --blue, or --size",
                numbers::count(stones),
                numbers::count(MOST_STONES)
            )));
        }
        memory::ensure(stones * BYTES_PER_STONE, "such a board")
    }
}
