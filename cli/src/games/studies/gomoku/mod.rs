//! `gomoku study`: the course's matches, and the sweep behind the stochastic agent's defaults.

mod measure;
mod page;
mod sweep;
mod sweep_page;

use clap::{ArgMatches, Args, Command};

use crate::games::position::Position;
use crate::shell::parse::{parsed, whole};
use crate::shell::{Context, Exit, Result};
use crate::study::{self, StudyOptions};

#[derive(Args)]
struct Arguments {
    /// Games for each setting of the sweep
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = whole::<u32>(1..=100_000))]
    games: u32,
    #[command(flatten)]
    options: StudyOptions,
}

pub fn command() -> Command {
    Arguments::augment_args(Command::new("study"))
        .about(
            "Run the course's experiments on 7x7, with the reflex, minimax, alpha-beta and stochastic agents",
        )
        .after_help(
            "Examples:\n  thimble gomoku study --seed 1\n  thimble gomoku study --games 100 --out report",
        )
}

pub fn run(_: &Position, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    let arguments: Arguments = parsed(matches);
    study::conduct(
        "gomoku",
        "Gomoku: reflex, minimax, alpha-beta and stochastic agents",
        &arguments.options,
        context,
        &|study| {
            page::introduction(study)?;
            page::reflex(study, &measure::play(&measure::REFLEX_GAME, context)?[0])?;
            let pairings = measure::play(&measure::PAIRINGS, context)?;
            page::pairings(study, &pairings)?;
            page::nodes(study, &pairings[0], &pairings[1])?;
            let stochastic = measure::play(&measure::STOCHASTIC_GAMES, context)?;
            page::stochastic(study, &stochastic[0], &stochastic[1])?;
            sweep_page::write(study, &sweep::play(arguments.games as usize, context)?)
        },
    )
}
