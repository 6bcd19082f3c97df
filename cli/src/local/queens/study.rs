//! `thimble queens study`.

use serde_json::{Value, json};
use thimble_core::engine::queens::{Algorithm, Plan};

use super::experiments::Experiments;
use super::lab::{Lab, Layout, Measurement, Sweep};
use super::options::{ALGORITHMS, Settings, check_size, name, parse_size};
use crate::local::trials::MOST_TRIALS;
use crate::shell::parse::{one_of, whole};
use crate::shell::{Context, Exit, Failure, Result};
use crate::study::{Axis, Study, StudyOptions};

pub const EXAMPLES: &str = "\
Examples:
  thimble queens study --out report
  thimble queens study --sizes 8 --algorithm hill --trials 10000
  thimble queens study --sizes 8 --algorithm hill --sideways 100 --trials 10000 --json
  thimble queens study --sizes 1000,10000,100000 --algorithm min-conflicts --trials 20

The first table compares the algorithms. Experiments on the settings of hill, anneal and genetic
follow; --json prints only the first table's results, and without --out skips the rest.";

#[derive(clap::Args)]
pub struct Arguments {
    /// The numbers of queens; experiments at one size take the middle one
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "8,16,32,64")]
    #[arg(value_parser = parse_size)]
    sizes: Vec<u32>,

    /// Study only these algorithms [default: all]
    #[arg(long, value_name = "A", value_delimiter = ',', value_parser = one_of(ALGORITHMS))]
    algorithm: Vec<Algorithm>,

    /// Runs of each algorithm at each size and setting
    #[arg(long, value_name = "T", default_value = "100", value_parser = whole(1..=MOST_TRIALS))]
    trials: u64,

    /// Taken, as by `solve`; a study prints no boards
    #[arg(long, hide = true)]
    quiet: bool,

    #[command(flatten)]
    study: StudyOptions,

    #[command(flatten)]
    settings: Settings,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let is_wanted =
        |algorithm: &Algorithm| arguments.algorithm.is_empty() || arguments.algorithm.contains(algorithm);
    let algorithms: Vec<Algorithm> =
        ALGORITHMS.iter().map(|&(algorithm, ..)| algorithm).filter(is_wanted).collect();
    arguments.settings.check_use(&algorithms)?;
    for &n in &arguments.sizes {
        for &algorithm in &algorithms {
            check(&arguments.settings.plan(n, algorithm), context)?;
        }
    }

    Study::new("queens", "N-queens by local search", &arguments.study, context)?
        .complete(|study| conduct(study, algorithms, arguments, context))?;
    Ok(Exit::Answered)
}

fn conduct(
    study: &mut Study,
    algorithms: Vec<Algorithm>,
    arguments: &Arguments,
    context: &Context,
) -> Result<()> {
    let lab = Lab { context, trials: arguments.trials };
    let sweep = compare(&lab, study, &algorithms, arguments)?;
    sweep.report(study)?;
    sweep.plot(study, "time", Axis::log("mean milliseconds"), |point| point.seconds().times(1e3))?;
    study.paragraph(
        "Low and high are the ends of 95% confidence intervals. Steps and times are means over all trials.\n\
         A step is a move for random and hill, a proposal for anneal, a round for beam, a child for\n\
         genetic, and a look at 32 columns or a swap tried for min-conflicts.",
    )?;
    if study.shows_tables() {
        let mut sizes = arguments.sizes.clone();
        sizes.sort_unstable();
        sizes.dedup();
        let experiments = Experiments { lab, sizes, settings: arguments.settings };
        algorithms.into_iter().try_for_each(|algorithm| experiments.run(algorithm, study))?;
    }
    Ok(())
}

fn check(plan: &Plan, context: &Context) -> Result<()> {
    check_size(plan)?;
    if plan.bytes() <= context.limits.memory as u64 {
        return Ok(());
    }
    let algorithm = name(&plan.algorithm);
    let needed = plan.bytes().div_ceil(1 << 20);
    Err(Failure::input(format!(
        "{algorithm} at N = {} does not fit the memory limit; give --memory {needed}",
        plan.n
    )))
}

/// Size by size, so that the records come in the order of `--sizes`, each as soon as it is known.
fn compare(lab: &Lab, study: &Study, algorithms: &[Algorithm], arguments: &Arguments) -> Result<Sweep> {
    let mut series: Vec<_> =
        algorithms.iter().map(|algorithm| (name(algorithm).into(), Vec::new())).collect();
    for &n in &arguments.sizes {
        for (&algorithm, (_, points)) in algorithms.iter().zip(&mut series) {
            let point = lab.measure(&arguments.settings.plan(n, algorithm))?;
            study.record(&record(n, algorithm, &point))?;
            points.push((f64::from(n), point));
        }
    }
    series.iter_mut().for_each(|(_, points)| points.sort_by(|a, b| a.0.total_cmp(&b.0)));
    let title = "The algorithms against N".into();
    let layout = Layout { file: "algorithms", title, variant: "algorithm", value: "N", axis: Axis::log };
    Ok(Sweep { layout, trials: lab.trials, series })
}

fn record(n: u32, algorithm: Algorithm, point: &Measurement) -> Value {
    json!({
        "n": n,
        "algorithm": name(&algorithm),
        "trials": point.steps.count(),
        "success_rate": point.success().value,
        "success_interval": point.success().interval,
        "mean_steps": point.steps.mean().value,
        "steps_interval": point.steps.mean().interval,
        "mean_seconds": point.seconds().value,
        "stopped_trials": point.stopped,
    })
}
