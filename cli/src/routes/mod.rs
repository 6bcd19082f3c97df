//! The commands for routes.

mod cachex;
mod graph;
mod grid;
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
    /// Find the cheapest path on a map of square cells
    #[command(subcommand)]
    #[command(after_help = "Examples:
  thimble grid path maze.txt
  thimble grid path floor.png --from 10,10 --to 300,200 --svg path.svg")]
    Grid(grid::Command),
    /// Find paths in a graph of your own
    #[command(subcommand)]
    #[command(after_help = "Example:\n  thimble graph path roads.csv --from Arad --to Bucharest")]
    Graph(graph::Command),
    /// Route one truck through the factories that build a set of widgets
    #[command(subcommand)]
    #[command(after_help = "Examples:
  thimble widgets solve            # the classic five widgets
  thimble widgets solve AAB BA     # your own
  thimble widgets levels           # the planning graph of the classic five")]
    Widgets(widgets::Command),
}

pub fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Cachex(command) => cachex::run(command, context),
        Command::Grid(command) => grid::run(command, context),
        Command::Graph(command) => graph::run(command, context),
        Command::Widgets(command) => widgets::run(command, context),
    }
}
