//! `thimble queens`.

mod check;
mod options;
mod setting;
mod solve;
mod study;

use crate::shell::{Context, Exit, Result};

pub const EXAMPLES: &str = "\
Examples:
  thimble queens solve 8
  thimble queens solve 10000000 --quiet
  thimble queens study --out report";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Place N queens, and print their columns and the board
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Arguments),
    /// Judge an answer: does any queen attack another?
    #[command(after_help = check::EXAMPLES)]
    Check(check::Arguments),
    /// Compare the algorithms and their settings, with confidence intervals
    #[command(after_help = study::EXAMPLES)]
    Study(study::Arguments),
}

pub fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, context),
        Command::Check(arguments) => check::run(&arguments, context),
        Command::Study(arguments) => study::run(&arguments, context),
    }
}
