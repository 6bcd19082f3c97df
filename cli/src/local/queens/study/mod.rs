//! `thimble queens study`.

mod experiments;
mod measure;
mod page;
mod report;
mod variants;

use thimble_core::engine::queens::{Algorithm, Request};

use super::options::{ALGORITHMS, Settings, check_size, name, parse_size};
use crate::shell::parse::{one_of, whole};
use crate::shell::{Context, Exit, Failure, Result};
use crate::study::trials::MOST_TRIALS;
use crate::study::{self, Study, StudyOptions};
use experiments::Experiments;
use measure::Lab;

pub const EXAMPLES: &str = "\
Examples:
  thimble queens study --out report
  thimble queens study --sizes 8 --algorithm hill --sideways 100 --trials 10000 --json
  thimble queens study --sizes 10,50,100 --algorithm anneal --temperature 0.1,0.5,2
  thimble queens study --sizes 1000,10000,100000 --algorithm min-conflicts --trials 20

The first table compares the algorithms. Experiments on the settings of hill, anneal and genetic
follow; --json prints only the first table's results, and without --out skips the rest.

Each option of the algorithms takes a list. The first table then has every combination, and an
experiment that varies the option tries those values.";

#[derive(clap::Args)]
pub struct Arguments {
    /// The numbers of queens; experiments at one size take the nearest to 16
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "8,16,32,64,100")]
    #[arg(value_parser = parse_size)]
    sizes: Vec<u32>,

    /// Study only these algorithms [default: all]
    #[arg(long, value_name = "A,...", value_delimiter = ',', value_parser = one_of(ALGORITHMS))]
    algorithm: Vec<Algorithm>,

    /// Runs of each algorithm at each size and setting
    #[arg(long, value_name = "T", default_value = "100", value_parser = whole(1..=MOST_TRIALS))]
    trials: u64,

    /// Taken, as by `solve`, and without effect
    #[arg(long, hide = true)]
    quiet: bool,

    #[command(flatten)]
    study: StudyOptions,

    #[command(flatten)]
    settings: Box<Settings>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let Arguments { sizes, settings, .. } = arguments;
    let is_wanted =
        |algorithm: &Algorithm| arguments.algorithm.is_empty() || arguments.algorithm.contains(algorithm);
    let algorithms: Vec<Algorithm> =
        ALGORITHMS.iter().map(|&(algorithm, ..)| algorithm).filter(is_wanted).collect();
    settings.check_use(&algorithms)?;
    let variants = variants::compared(&algorithms, settings)?;
    for &n in sizes {
        variants.iter().try_for_each(|variant| check(&variant.request(n), context))?;
    }
    settings.note_doubts();

    let lab = Lab { context, trials: arguments.trials };
    study::conduct("queens", "N-queens by local search", &arguments.study, context, &|study| {
        page::introduction(study, settings)?;
        page::algorithms(study, &lab.compare(&variants, sizes)?)?;
        let Some(experiments) = Experiments::new(&lab, sizes, settings).filter(|_| study.is_read()) else {
            return Ok(());
        };
        page::boards(study, &experiments.first_trials(&variants)?)?;
        algorithms.iter().try_for_each(|&algorithm| vary_settings(algorithm, &experiments, study))
    })
}

fn vary_settings(algorithm: Algorithm, experiments: &Experiments, study: &mut Study) -> Result<()> {
    match algorithm {
        Algorithm::Hill => {
            let climbs = experiments.climbs()?;
            page::climbs(study, &climbs)?;
            page::endings(study, &climbs)
        }
        Algorithm::Anneal => {
            page::schedules(study, &experiments.schedules()?)?;
            page::temperatures_by_schedule(study, &experiments.temperatures_by_schedule()?)?;
            page::temperatures_by_size(study, &experiments.temperatures_by_size()?)
        }
        Algorithm::Genetic => {
            page::populations(study, &experiments.populations()?)?;
            page::mutation_rates(study, &experiments.mutation_rates()?)?;
            page::crossover_rates(study, &experiments.crossover_rates()?)
        }
        _ => Ok(()),
    }
}

fn check(request: &Request, context: &Context) -> Result<()> {
    check_size(request)?;
    if request.bytes() <= context.limits.memory as u64 {
        return Ok(());
    }
    let algorithm = name(&request.algorithm);
    let needed = request.bytes().div_ceil(1 << 20);
    Err(Failure::input(format!(
        "{algorithm} at N = {} does not fit the memory limit; give --memory {needed}",
        request.n
    )))
}
