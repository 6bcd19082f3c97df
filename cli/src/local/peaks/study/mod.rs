//! `thimble peaks study`.

mod measure;
mod page;

use super::options::ExperimentOptions;
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Result};
use crate::study::trials::MOST_TRIALS;
use crate::study::{self, StudyOptions};
use measure::Lab;

pub const EXAMPLES: &str = "\
Examples:
  thimble peaks study
  thimble peaks study --trials 100000 --out report
  thimble peaks study --size 16 --steps 80 --trials 10000";

#[derive(clap::Args)]
pub struct Arguments {
    /// Random grids for each strategy; the first ten are shown
    #[arg(long, value_name = "T", default_value = "10", value_parser = whole(1..=MOST_TRIALS))]
    trials: u64,

    #[command(flatten)]
    experiment: ExperimentOptions,

    #[command(flatten)]
    study: StudyOptions,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let experiment = arguments.experiment.chosen();
    study::conduct("peaks", "Finding the peak of a grid", &arguments.study, context, &|study| {
        let lab = Lab { experiment, trials: arguments.trials, seed: context.seed(), context };
        page::introduction(study, &experiment)?;
        let mut heights = Vec::new();
        let first_trials = lab.first_trials(&mut heights)?;
        page::first_trials(study, &first_trials)?;
        page::rates(study, &experiment, &lab.rates(&first_trials)?)
    })
}
