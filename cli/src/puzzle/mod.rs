//! `thimble puzzle`.

mod check;
mod dialogue;
mod effort;
mod goal;
mod input;
mod list;
mod random;
mod solve;
mod solver;
mod study;
mod tables;
mod trace;

use std::ffi::OsString;

use crate::shell::{Context, Exit, Result};

#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  thimble puzzle
  thimble puzzle solve "8 6 7/2 5 4/3 0 1""#)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Find the fewest moves, named by the way the blank goes
    #[command(after_help = r#"Examples:
  thimble puzzle solve "8 6 7/2 5 4/3 0 1"
  thimble puzzle solve "1 2 3/4 0 6/7 5 8" --algorithm astar --heuristic misplaced --trace
  thimble puzzle solve --file boards.txt --json
  thimble puzzle random --size 10x10 | thimble puzzle solve --file - --quick"#)]
    Solve(solve::Arguments),
    /// Judge moves: are they valid, how many are they, and what is the fewest?
    #[command(after_help = r#"Examples:
  thimble puzzle check "1 2 3/4 0 6/7 5 8" DR
  thimble puzzle check --file boards.txt --answers class/*.txt"#)]
    Check(check::Arguments),
    /// Print solvable boards, one a line
    #[command(after_help = "Examples:
  thimble puzzle random --size 4x4 --count 10
  thimble puzzle random --size 3x3 --depth 20 --seed 1")]
    Random(random::Arguments),
    /// Print the boards of a file, one a line, so that other tools can split it
    #[command(after_help = "Example:\n  thimble puzzle list boards.txt | split -l 100")]
    List(list::Arguments),
    /// Build, list or remove the pattern databases in the cache
    #[command(subcommand)]
    #[command(after_help = "The cache is the folder in THIMBLE_CACHE, or else your own cache folder.

Example:
  thimble puzzle tables build --size 5x5 --large")]
    Tables(tables::Command),
    /// Compare uniform-cost search and A* with two heuristics, by solution depth
    #[command(after_help = "Examples:
  thimble puzzle study --seed 1
  thimble puzzle study --file boards.txt --out report")]
    Study(study::Arguments),
}

pub fn run(arguments: Arguments, context: &Context) -> Result<Exit> {
    match arguments.command {
        None => dialogue::run(context),
        Some(Command::Solve(arguments)) => solve::run(&arguments, context),
        Some(Command::Check(arguments)) => check::run(&arguments, context),
        Some(Command::Random(arguments)) => random::run(&arguments, context),
        Some(Command::List(arguments)) => list::run(&arguments, context),
        Some(Command::Tables(command)) => tables::run(&command, context),
        Some(Command::Study(arguments)) => study::run(&arguments, context),
    }
}

/// Puts a space before a board whose first cell is the blank `-`, which clap would take for an option.
pub fn tell_boards_from_options(words: &mut [OsString]) {
    for word in words.iter_mut().skip_while(|word| *word != "puzzle") {
        if let Some(board) = word.to_str().filter(|text| text.starts_with("- ") || text.starts_with("-,")) {
            *word = format!(" {board}").into();
        }
    }
}
