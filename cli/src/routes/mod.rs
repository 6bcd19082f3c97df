//! The commands for routes.

mod cachex;
mod widgets;

use crate::shell::{Context, Exit, Result};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the shortest path across a board of hexagons
    #[command(subcommand)]
    #[command(
        after_help = "Examples:\n  thimble cachex path board.json --draw\n  thimble cachex study --seed 1"
    )]
    Cachex(cachex::Command),
    /// Route one truck through the factories that build a set of widgets
    #[command(subcommand)]
    #[command(after_help = "Examples:
  thimble widgets solve            the classic five widgets
  thimble widgets solve AAB BA     your own
  thimble widgets levels           the planning graph of the classic five")]
    Widgets(widgets::Command),
}

pub fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Cachex(command) => cachex::run(command, context),
        Command::Widgets(command) => widgets::run(command, context),
    }
}
