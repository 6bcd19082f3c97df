//! The `thimble` command: parses, calls the core, prints.

#[macro_use]
mod shell;
mod study;

mod bench;
mod games;
mod levels;
mod local;
mod marking;
mod plan;
mod puzzle;
mod routes;
mod web;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use shell::parse::parsed;
use shell::{Context, Exit, Options, Result};

/// Classical AI search: solves puzzles, finds routes and plays games.
#[derive(Parser)]
#[command(name = "thimble", version, arg_required_else_help = true, max_term_width = 100)]
#[command(after_help = r#"Examples:
  thimble puzzle solve "8 6 7/2 5 4/3 0 1"
  thimble gomoku play --level easy
  thimble queens solve 8
  thimble web
  thimble widgets study --out report

Each command has examples of its own: thimble puzzle solve --help"#)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Solve sliding puzzles; alone, it asks what to solve
    Puzzle(puzzle::Arguments),
    #[command(flatten)]
    Routes(routes::Command),
    /// Find and check plans for problems in PDDL
    #[command(subcommand)]
    #[command(after_help = "Examples:
  thimble plan solve domain.pddl problem.pddl
  thimble plan check domain.pddl problem.pddl plan.txt")]
    Plan(plan::Command),
    #[command(flatten)]
    Local(local::Command),
    /// Open a page in your browser: play, solve your own puzzles, and watch searches
    #[command(
        display_order = 999,
        after_help = "Examples:\n  thimble web\n  thimble web --port 8000 --no-open"
    )]
    Web(web::Arguments),
    /// Run a fixed set of searches; the node count changes only when a search does
    #[command(display_order = 1000, after_help = "Example:\n  thimble bench --json")]
    Bench,
    /// Print a completion script for your shell
    #[command(display_order = 1001, after_help = "Example:\n  source <(thimble completions bash)")]
    Completions { shell: clap_complete::Shell },
}

fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Puzzle(arguments) => puzzle::run(arguments, context),
        Command::Web(arguments) => web::run(&arguments, context),
        Command::Bench => bench::run(context),
        Command::Routes(command) => routes::run(command, context),
        Command::Plan(command) => plan::run(command, context),
        Command::Local(command) => local::run(command, context),
        Command::Completions { shell } => {
            // Through a buffer, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line(), "thimble", &mut script);
            say!("{}", String::from_utf8_lossy(&script).trim_end())?;
            Ok(Exit::Answered)
        }
    }
}

/// The games come from the engine's registry.
fn command_line() -> clap::Command {
    Cli::command().subcommands(games::commands())
}

fn main() -> ExitCode {
    #[cfg(unix)]
    if let Some(code) = shell::keeper::run_if_asked() {
        return code;
    }
    let mut words = games::brain::implied_in(std::env::args_os().collect());
    puzzle::tell_boards_from_options(&mut words);
    let matches = match shell::parse::forgiving(command_line()).try_get_matches_from(&words) {
        Ok(matches) => matches,
        Err(mut error) => {
            shell::advice::add_to(&mut error, command_line, &words);
            return shell::finish(shell::parse::explain(&error));
        }
    };
    let context = Context::start(parsed(&matches));
    shell::finish(match games::chosen(&matches) {
        Some((game, matches)) => games::run(game, matches, &context),
        None => run(parsed(&matches), &context),
    })
}
