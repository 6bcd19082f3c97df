//! `thimble cachex`.

mod path;
mod study;

use crate::shell::{Context, Exit, Result};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a cheapest path: its cost, then a cell a line; 0 if there is none
    #[command(after_help = r#"The file is JSON, with cells as row and column from 0:
  {"n": 5, "board": [["b", 1, 0], ["r", 3, 2]], "start": [4, 2], "goal": [0, 0]}

Examples:
  thimble cachex path board.json
  thimble cachex path board.json --own b --draw
  thimble cachex path board.json --svg path.svg"#)]
    Path(path::Arguments),
    /// Compare the heuristics, and show where hex distance goes wrong
    #[command(
        after_help = "Examples:\n  thimble cachex study --seed 1\n  thimble cachex study --sizes 10,50 --trials 500 --out report"
    )]
    Study(study::Arguments),
}

pub fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Path(arguments) => path::run(&arguments, context),
        Command::Study(arguments) => study::run(&arguments, context),
    }
}
