//! `thimble peaks solve`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use thimble_core::Random;
use thimble_core::engine::text::peaks::{self as text, Heights, Walk};
use thimble_core::problems::peaks::{Grid, Strategy};

use super::options::ExperimentOptions;
use crate::shell::{Context, Exit, Failure, Result, reading};

const LARGEST_FILE: u64 = 1 << 20;

pub const EXAMPLES: &str = "\
Examples:
  thimble peaks solve
  thimble peaks solve --strategy beam --seed 7
  echo '1 2 1/2 3 4/1 1 5' | thimble peaks solve -

A file has a row of heights from 0 to 9 a line, up to 64 by 64. Squares are (row,column), from 0 at
the top left.";

#[derive(clap::Args)]
pub struct Arguments {
    /// A file with the grid, or - for standard input [default: a random grid]
    #[arg(value_name = "FILE", conflicts_with = "size")]
    path: Option<PathBuf>,

    /// The same as FILE
    #[arg(long, value_name = "FILE", conflicts_with_all = ["path", "size"])]
    file: Option<PathBuf>,

    /// How the agent spends its steps
    #[arg(long, alias = "algorithm", value_name = "S", default_value = "hill")]
    #[arg(value_parser = PossibleValuesParser::new(Strategy::ALL.map(Strategy::name)).try_map(strategy))]
    strategy: Strategy,

    #[command(flatten)]
    experiment: ExperimentOptions,
}

fn strategy(name: String) -> std::result::Result<Strategy, &'static str> {
    Strategy::ALL.into_iter().find(|each| each.name().eq_ignore_ascii_case(&name)).ok_or("no such strategy")
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let path = arguments.path.as_ref().or(arguments.file.as_ref());
    let given = path.map(|path| reading::from_file(path, LARGEST_FILE, text::read)).transpose()?;
    let mut random = Random::new(context.seed());
    let experiment = arguments.experiment.chosen();
    let mut drawn = Vec::new();
    let grid = match &given {
        Some(Heights { values, columns, .. }) => Grid::new(values, *columns).map_err(Failure::input)?,
        None => experiment.grid(&mut drawn, &mut random).map_err(Failure::input)?,
    };
    let walk = Walk::new(grid, arguments.strategy, experiment.steps, random, context.limits);
    context.report(|| walk.to_json(), || walk.to_text())?;
    Ok(walk.status().into())
}
