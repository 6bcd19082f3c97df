//! The commands for games. Each game of the engine's registry gets the same verbs.

mod agent;
mod analyse;
mod analysis;
mod board;
pub mod brain;
mod cross_table;
mod examples;
mod matches;
mod openings;
mod play;
mod position;
mod position_line;
mod programs;
mod results;
mod saving;
mod self_play;
mod solution;
mod solve;
mod studies;
mod thought;
mod tournament;
mod train;
mod train_network;
mod tree;

use std::path::PathBuf;

use clap::{ArgMatches, Command, Subcommand};
use thimble_core::engine::game::games;
use thimble_core::game::About;

use crate::shell::parse::{parsed, whole};
use crate::shell::{Context, Exit, Failure, Result};
use agent::NamedAgent;
use position::Position;
use studies::{gomoku, nim, spin};

#[derive(Subcommand)]
enum Verb {
    /// Play against the computer, or against a second person
    Play(play::Arguments),
    /// Ask an agent for its move
    Move {
        /// Who chooses the move
        #[arg(long, alias = "level", default_value = "best")]
        agent: NamedAgent,
    },
    /// Let two agents play each other
    Match(matches::Arguments),
    /// Let each of several agents play all the others
    Tournament(tournament::Arguments),
    /// Prove who wins under best play
    Solve(solve::Arguments),
    /// Say what each legal move is worth
    #[command(alias = "analyze")]
    Analyse,
    /// Mark the moves of a game that threw away a win or a draw
    Review,
    /// Show the tree of a small alpha-beta search, with its cut-offs
    Tree(tree::Arguments),
    /// Save a game without playing, or convert a saved one
    Save {
        /// The file. For gomoku, a name that ends in .psq or .sgf chooses that format
        file: PathBuf,
    },
    /// Count the move sequences of a given length
    Perft {
        /// The length, in plies
        #[arg(value_parser = whole(0..=u32::MAX))]
        depth: u32,
    },
}

/// A verb that only one game has.
struct Extra {
    game: &'static str,
    command: fn() -> Command,
    run: fn(&Position, &ArgMatches, &Context) -> Result<Exit>,
    /// The options for the position that it has no use for. It refuses them, and its help leaves them out.
    refuses: &'static [&'static str],
}

const EXTRAS: [Extra; 6] = [
    Extra {
        game: "gomoku",
        command: brain::command,
        run: brain::run,
        refuses: &["size", "run", "rule", "moves", "board", "turn", "load", "game", "upto"],
    },
    Extra { game: "gomoku", command: train::command, run: train::run, refuses: &[] },
    Extra {
        game: "gomoku",
        command: train_network::command,
        run: train_network::run,
        refuses: &["run", "moves", "board", "turn", "load", "game", "upto"],
    },
    Extra {
        game: "gomoku",
        command: gomoku::command,
        run: gomoku::run,
        refuses: &["size", "run", "rule", "moves", "board", "turn", "load", "game", "upto"],
    },
    Extra {
        game: "spin",
        command: spin::command,
        run: spin::run,
        refuses: &["moves", "board", "turn", "load", "game", "upto"],
    },
    Extra { game: "nim", command: nim::command, run: nim::run, refuses: &["moves", "load", "game", "upto"] },
];

impl Extra {
    fn command(&self, game: &About) -> Command {
        let refused = position::options(game)
            .into_iter()
            .filter(|option| self.refuses.contains(&option.get_id().as_str()));
        (self.command)().args(refused.map(|option| option.hide(true)))
    }

    fn check(&self, matches: &ArgMatches) -> Result<()> {
        match self.refuses.iter().find(|option| matches.contains_id(option)) {
            Some(option) => {
                let verb = (self.command)().get_name().to_string();
                Err(Failure::input(format!("--{option}: '{verb}' has its own positions; leave it out")))
            }
            None => Ok(()),
        }
    }
}

fn extras(game: &About) -> impl Iterator<Item = &'static Extra> {
    EXTRAS.iter().filter(|extra| extra.game == game.name)
}

pub fn commands() -> impl Iterator<Item = Command> {
    games().map(|game @ &About { name, summary, example, .. }| {
        Verb::augment_subcommands(Command::new(name))
            .mut_subcommands(|verb| {
                let help = examples::after_help(game, verb.get_name());
                verb.after_help(help)
            })
            .about(summary)
            .after_help(format!(
                "Examples:\n  thimble {name} play --level easy\n  thimble {name} move --moves '{example}'"
            ))
            .subcommands(extras(game).map(|extra| extra.command(game)))
            .subcommand_required(true)
            .arg_required_else_help(true)
            .args(position::options(game))
    })
}

/// The game that the command line names, and its arguments.
pub fn chosen(matches: &ArgMatches) -> Option<(&'static About, &ArgMatches)> {
    let (name, matches) = matches.subcommand()?;
    Some((games().find(|game| game.name == name)?, matches))
}

pub fn run(game: &'static About, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    let position = Position::read(game, matches);
    if let Some((verb, arguments)) = matches.subcommand()
        && let Some(extra) = extras(game).find(|extra| (extra.command)().get_name() == verb)
    {
        extra.check(arguments)?;
        return (extra.run)(&position, arguments, context);
    }
    let game = position.open()?;
    match parsed(matches) {
        Verb::Play(arguments) => play::run(arguments, game, context),
        Verb::Move { agent } => analyse::choose(agent, &game, context),
        Verb::Match(arguments) => matches::run(arguments, game, context),
        Verb::Tournament(arguments) => tournament::run(arguments, game, context),
        Verb::Solve(arguments) => solve::run(&arguments, &game, context),
        Verb::Analyse => analyse::analyse(&game, context),
        Verb::Review => analyse::review(&game, context),
        Verb::Tree(arguments) => tree::run(&arguments, &game, context),
        Verb::Save { file } => saving::run(&file, &game, context),
        Verb::Perft { depth } => analyse::count(&game, depth, context),
    }
}
