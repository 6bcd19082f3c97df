//! `thimble cachex`.

mod boards;
mod check;
mod drawing;
mod path;
mod random;
mod study;
mod submission;

use crate::shell::{Context, Exit, Result};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a cheapest path: its cost, then a cell a line; 0 if there is none
    #[command(after_help = r#"The file is JSON, with cells as row and column from 0:
  {"n": 5, "board": [["b", 1, 0], ["r", 3, 2]], "start": [4, 2], "goal": [0, 0]}

Examples:
  thimble cachex path board.json
  thimble cachex path board.json --own b --draw
  thimble cachex path board.json --svg path.svg
  thimble cachex path boards/*.json --json"#)]
    #[command(alias = "solve")]
    Path(path::Arguments),
    /// Judge an answer: is it valid, what does it cost, and what is the best?
    #[command(after_help = "Examples:
  thimble cachex check board.json answer.txt
  python3 search.py board.json | thimble cachex check board.json -
  thimble cachex check boards --answers class/*    # a folder of boards, and one for each student")]
    Check(check::Arguments),
    /// Print a random board, or write many into a folder
    #[command(after_help = "Examples:
  thimble cachex random --size 5 --seed 1 > board.json
  thimble cachex random --size 20 --red 30 --blue 10 --count 50 --out boards")]
    Random(random::Arguments),
    /// Compare the heuristics, and show where hex distance goes wrong
    #[command(
        after_help = "Examples:\n  thimble cachex study --seed 1\n  thimble cachex study --sizes 10,50 --trials 500 --out report"
    )]
    Study(study::Arguments),
}

pub fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Path(arguments) => path::run(&arguments, context),
        Command::Check(arguments) => check::run(&arguments, context),
        Command::Random(arguments) => random::run(&arguments, context),
        Command::Study(arguments) => study::run(&arguments, context),
    }
}
