//! `thimble cachex study`: the heuristics on random boards.

mod measure;
mod page;

use thimble_core::problems::cachex::Colour;

use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Result};
use crate::study::{self, StudyOptions};
use measure::Boards;

#[derive(clap::Args)]
pub struct Arguments {
    /// The values of n
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "5,10,20,40,60,80")]
    #[arg(value_parser = whole::<u16>(2..=1000))]
    sizes: Vec<u16>,
    /// Random boards of each size
    #[arg(long, value_name = "T", default_value_t = 100, value_parser = whole::<u32>(1..=100_000))]
    trials: u32,
    #[command(flatten)]
    options: StudyOptions,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let mut sizes = arguments.sizes.clone();
    sizes.sort_unstable();
    sizes.dedup();
    study::conduct("cachex", "Cachex: heuristics for A*", &arguments.options, context, &|study| {
        let boards = Boards { sizes: &sizes, trials: arguments.trials.into(), seed: context.seed(), context };
        page::introduction(study, boards.trials)?;
        page::example(study, &boards.example()?)?;
        page::all_stones_block(study, &boards.measure(None)?)?;
        let rows = boards.measure(Some(Colour::Blue))?;
        page::own_stones_are_free(study, &rows)?;
        page::admissibility(study, &rows, &boards.counterexample()?)
    })
}
