//! `thimble peaks study`.

use serde_json::json;
use thimble_core::Random;
use thimble_core::engine::peaks;
use thimble_core::engine::text::{Table, numbers};
use thimble_core::problems::peaks::Strategy;

use crate::local::statistics::{BARS, Estimate};
use crate::local::trials::{self, MOST_TRIALS, Tally};
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Result};
use crate::study::{Axis, Plot, Study, StudyOptions};

pub const EXAMPLES: &str = "\
Examples:
  thimble peaks study
  thimble peaks study --trials 100000 --out report";

#[derive(clap::Args)]
pub struct Arguments {
    /// Random grids for each strategy
    #[arg(long, value_name = "T", default_value = "10", value_parser = whole(1..=MOST_TRIALS))]
    trials: u64,

    #[command(flatten)]
    study: StudyOptions,
}

#[derive(Default)]
struct Counts {
    reached: u64,
    ended: u64,
    stopped: u64,
}

impl Tally for Counts {
    fn merge(&mut self, other: Self) {
        self.reached += other.reached;
        self.ended += other.ended;
        self.stopped += other.stopped;
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    Study::new("peaks", "Finding the peak of a grid", &arguments.study, context)?
        .complete(|study| conduct(study, arguments.trials, context))?;
    Ok(Exit::Answered)
}

fn conduct(study: &mut Study, trials: u64, context: &Context) -> Result<()> {
    let title =
        format!("Finding the peak of a random 8x8 grid ({} trials a strategy)", numbers::count(trials));
    let headings =
        ["strategy", "reached %", "reached low", "reached high", "ended %", "ended low", "ended high"];
    let mut table = Table::new(&title, headings);
    let mut rates = Vec::new();
    let mut stopped = 0;
    for strategy in Strategy::ALL {
        let counts = measure(strategy, trials, context)?;
        let [reached, ended] = [counts.reached, counts.ended].map(|count| Estimate::rate(count, trials));
        study.record(&json!({
            "strategy": strategy.name(),
            "trials": trials,
            "success_rate": reached.value,
            "success_interval": reached.interval,
            "end_rate": ended.value,
            "end_interval": ended.interval,
            "stopped_trials": counts.stopped,
        }))?;
        stopped += counts.stopped;
        let [reached, ended] = [reached, ended].map(Estimate::percent);
        table.row([strategy.name().into()].into_iter().chain(reached.cells()).chain(ended.cells()));
        rates.push([reached, ended]);
    }
    study.table("strategies", &table)?;
    trials::note_stopped(stopped, study)?;
    study.paragraph(&explanation(rates.iter().map(|[reached, _]| *reached)))?;

    let strategies = Axis::categories("strategy", Strategy::ALL.map(Strategy::name));
    let mut plot = Plot::new(title, strategies, Axis::percent("trials"));
    plot.footnote(BARS);
    for (index, name) in ["reached the peak", "ended on the peak"].into_iter().enumerate() {
        plot.series(name, rates.iter().zip(0..).map(|(rates, place)| rates[index].at(place.into())));
    }
    study.plot("strategies", &plot)
}

/// Every strategy gets the same grids, and the same first squares.
fn measure(strategy: Strategy, trials: u64, context: &Context) -> Result<Counts> {
    let seed = context.seed();
    trials::run(strategy.name(), trials, usize::MAX, context, &|trial, counts: &mut Counts| {
        let trial = peaks::trial(strategy, Random::stream(seed, trial), context.limits);
        counts.merge(Counts {
            reached: trial.reached_peak.into(),
            ended: trial.ended_on_peak.into(),
            stopped: trial.outcome.is_paused().into(),
        });
        Ok(())
    })
}

fn explanation(successes: impl Iterator<Item = Estimate>) -> String {
    let widest = successes.filter_map(|rate| rate.interval).map(|(low, high)| high - low).fold(0.0, f64::max);
    let advice = if widest > 10.0 { ":\ntoo wide to rank the strategies. Try --trials 100000" } else { "" };
    format!(
        "A trial succeeds if an agent ever stands on the grid's largest value; \"ended\" is how often one is\n\
         still there at the end. Low and high bound 95% confidence intervals, up to {} points wide{advice}.",
        numbers::significant(widest)
    )
}
