//! `nim study`: who wins small piles, self-play, and what each search costs.

mod measure;
mod page;

use clap::{ArgMatches, Args, Command};

use crate::games::position::Position;
use crate::shell::parse::parsed;
use crate::shell::{Context, Exit, Result};
use crate::study::{self, StudyOptions};
use measure::Lab;

pub fn command() -> Command {
    StudyOptions::augment_args(Command::new("study"))
        .about(
            "Run the course's experiments: small piles, self-play from --pile, and the cost of each search",
        )
        .after_help(
            "A run stops at 200 million nodes, unless you give a limit.

Examples:
  thimble nim study
  thimble nim study --time-limit 10 --out report",
        )
}

pub fn run(position: &Position, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    let start = position.open()?.session;
    let lab = Lab::new(context);
    study::conduct("nim", "Nim: minimax and negamax", &parsed(matches), context, &|study| {
        page::introduction(study, lab.limits)?;
        page::small_piles(study, &lab.small_piles()?)?;
        page::self_play(study, start.pile().unwrap_or(0), &lab.self_play(&*start)?)?;
        page::costs(study, &lab.costs()?)
    })
}
