//! The commands for local search: `queens` and `peaks`.

mod peaks;
mod queens;

use crate::shell::{Context, Exit, Result};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Place N queens so that none attacks another, by local search
    #[command(subcommand, after_help = queens::EXAMPLES)]
    Queens(queens::Command),
    /// Look for the highest square of a grid, seeing only the squares around
    #[command(subcommand, after_help = peaks::EXAMPLES)]
    Peaks(peaks::Command),
}

pub fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Queens(command) => queens::run(command, context),
        Command::Peaks(command) => peaks::run(command, context),
    }
}
