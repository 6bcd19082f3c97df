//! The commands for games. Each game of the engine's registry gets the same verbs.

mod agent;
mod analyse;
mod board;
pub mod brain;
mod matches;
mod play;
mod position;
mod studies;
mod tournament;
mod train;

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
  thimble nim solve --pile 1000")]
    Solve,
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

const EXTRAS: [Extra; 5] = [
    Extra {
        game: "gomoku",
        command: brain::command,
        run: brain::run,
        refuses: &["size", "run", "rule", "moves", "board", "turn"],
    },
    Extra { game: "gomoku", command: train::command, run: train::run, refuses: &[] },
    Extra {
        game: "gomoku",
        command: gomoku::command,
        run: gomoku::run,
        refuses: &["size", "run", "moves", "board", "turn"],
    },
    Extra { game: "spin", command: spin::command, run: spin::run, refuses: &["moves", "board", "turn"] },
    Extra { game: "nim", command: nim::command, run: nim::run, refuses: &["moves"] },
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
                Err(Failure::input(format!("--{option}: the {verb} has its own positions; leave it out")))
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
        Verb::Solve => analyse::solve(&game, context),
        Verb::Perft { depth } => analyse::count(&game, depth, context),
    }
}
