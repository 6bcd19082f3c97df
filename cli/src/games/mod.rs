//! The commands for games. Each game of the engine's registry gets the same verbs.

mod agent;
mod analyse;
mod board;
pub mod brain;
mod matches;
mod play;
mod position;
mod saving;
mod self_play;
mod solve;
mod studies;
mod tournament;
mod train;
mod train_network;
mod tree;

use std::path::PathBuf;

use clap::{ArgMatches, Command, Subcommand};
use thimble_core::engine::game::{Agent, games};
use thimble_core::engine::outside::Program;
use thimble_core::game::About;

use crate::shell::parse::{parsed, whole};
use crate::shell::{Context, Exit, Failure, Result};
use agent::NamedAgent;
use position::Position;
use studies::{gomoku, nim, spin};

#[derive(Subcommand)]
enum Verb {
    /// Play against the computer, or against a second person
    #[command(after_help = with_agents(&[
        "gomoku play --level easy --side blue",
        "spin play --agent alphabeta:depth=4 --thoughts",
        "nim play --agent human",
        "gomoku play --load game.json --save game.json",
    ]))]
    Play(play::Arguments),
    /// Ask an agent for its move
    #[command(after_help = with_agents(&[
        "gomoku move --moves '3,3 2,2' --agent alphabeta:depth=5",
        "spin move --moves d-3-n",
        "nim move --pile 1000 --agent negamax:table=on",
    ]))]
    Move {
        /// Who chooses the move
        #[arg(long, default_value = "best")]
        agent: NamedAgent,
    },
    /// Let two agents play each other
    #[command(after_help = with_agents(&[
        "gomoku match reflex reflex --moves '1,1 5,5'",
        "spin match mcts alphabeta:depth=2 --games 10 --seed 1",
        "nim match minimax random",
    ]))]
    Match(matches::Arguments),
    /// Let each of several agents play all the others
    #[command(after_help = with_agents(&[
        "gomoku tournament easy medium reflex mcts --games 10",
        "spin tournament medium 'program:run=python3 ann.py' program:run=./bob --csv marks.csv",
    ]))]
    Tournament(tournament::Arguments),
    /// Prove who wins under best play
    #[command(after_help = "Examples:
  thimble gomoku solve
  thimble gomoku solve --size 6x5 --run 4
  thimble spin solve
  thimble nim solve --pile 1000
  thimble gomoku solve --file positions.txt --json")]
    Solve(solve::Arguments),
    /// Say what each legal move is worth
    #[command(
        alias = "analyze",
        after_help = "\
The limits are for all moves together, and without any it takes at most 5 seconds.

Examples:
  thimble gomoku analyse --size 4 --run 3 --moves 1,1
  thimble gomoku analyse --load game.sgf --upto 12 --time-limit 30
  thimble nim analyse --pile 10"
    )]
    Analyse,
    /// Mark the moves of a game that threw away a win or a draw
    #[command(after_help = "\
The limits are for the whole game, and without any it takes at most 10 seconds.

Examples:
  thimble gomoku review --load game.json
  thimble nim review --moves '1 1 2 3'")]
    Review,
    /// Show the tree of a small alpha-beta search, with its cut-offs
    #[command(after_help = "Examples:
  thimble nim tree --pile 5 --depth 5
  thimble gomoku tree --size 3 --run 3 --moves '1,1 0,0 2,0 0,2' --depth 3 --svg tree.svg")]
    Tree(tree::Arguments),
    /// Save a game without playing, or convert a saved one
    #[command(after_help = "Examples:
  thimble nim save game.json --pile 30 --moves '3 1'
  thimble gomoku save game.sgf --load game.psq")]
    Save {
        /// The file. For gomoku, a name that ends in .psq or .sgf chooses that format
        file: PathBuf,
    },
    /// Count the move sequences of a given length
    #[command(
        after_help = "Examples:\n  thimble gomoku perft 4\n  thimble spin perft 3\n  thimble nim perft 10"
    )]
    Perft {
        /// The length, in plies
        #[arg(value_parser = whole(0..=u32::MAX))]
        depth: u32,
    },
}

fn with_agents(examples: &[&str]) -> String {
    let examples: String = examples.iter().map(|example| format!("\n  thimble {example}")).collect();
    format!("{}\n\n{}\n\nExamples:{examples}", Agent::HELP, Program::HELP)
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
