//! `spin study`: the value of each first move, and what pruning saves.

mod measure;
mod page;

use clap::{ArgMatches, Args, Command};

use crate::games::position::Position;
use crate::shell::parse::parsed;
use crate::shell::{Context, Exit, Result};
use crate::study::{self, StudyOptions};

pub fn command() -> Command {
    StudyOptions::augment_args(Command::new("study"))
        .about("Find the value of each first move, and what pruning saves at each depth")
        .after_help("Examples:\n  thimble spin study\n  thimble spin study --out report")
}

pub fn run(_: &Position, matches: &ArgMatches, context: &Context) -> Result<Exit> {
    study::conduct("spin", "Connect 4 Spin: minimax and alpha-beta", &parsed(matches), context, &|study| {
        page::introduction(study)?;
        let first_moves = measure::first_moves(context)?;
        page::first_moves(study, &first_moves)?;
        if study.is_read() {
            page::best_play(study, measure::best_play(&first_moves, context)?.as_deref())?;
        }
        page::costs(study, &measure::costs(context)?)
    })
}
