//! `thimble peaks`.

mod options;
mod solve;
mod study;

use crate::shell::{Context, Exit, Result};

pub const EXAMPLES: &str = "\
Examples:
  thimble peaks solve --strategy anneal
  thimble peaks study --trials 100000";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show one grid, random or from a file, and an agent's walk over it
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Arguments),
    /// Compare the four strategies on random grids, with confidence intervals
    #[command(after_help = study::EXAMPLES)]
    Study(study::Arguments),
}

pub fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, context),
        Command::Study(arguments) => study::run(&arguments, context),
    }
}
