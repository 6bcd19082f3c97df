//! Runs each strategy on random grids. All get the same grids, and the same first squares.

use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::engine::peaks::Experiment;
use thimble_core::engine::text::peaks::Walk;
use thimble_core::problems::peaks::{Grid, Strategy};

use crate::shell::{Context, Failure, Result};
use crate::study::statistics::Estimate;
use crate::study::trials::{self, Tally, record};

/// The course asks for so many trials, which the study keeps step by step.
const COURSE_TRIALS: u64 = 10;

pub struct Lab<'a> {
    pub experiment: Experiment,
    pub trials: u64,
    pub seed: u64,
    pub context: &'a Context,
}

/// One grid, with a walk for each of [`Strategy::ALL`].
pub struct Shown<'a> {
    pub grid: Grid<'a>,
    pub walks: [Walk<'a>; 4],
}

/// The trials of one strategy.
#[derive(Default)]
pub struct Counts {
    pub trials: u64,
    pub reached: u64,
    pub ended: u64,
    pub stopped: u64,
}

impl Lab<'_> {
    /// Their grids are kept in `heights`.
    pub fn first_trials<'a>(&self, heights: &'a mut Vec<Vec<u8>>) -> Result<Vec<Shown<'a>>> {
        heights.resize(self.trials.min(COURSE_TRIALS) as usize, Vec::new());
        let shown = |(heights, number): (&'a mut Vec<u8>, u64)| {
            let mut random = Random::stream(self.seed, number);
            let grid = self.experiment.grid(heights, &mut random).map_err(Failure::input)?;
            let walk = |strategy| {
                Walk::new(grid, strategy, self.experiment.steps, random.clone(), self.context.limits)
            };
            Ok(Shown { grid, walks: Strategy::ALL.map(walk) })
        };
        heights.iter_mut().zip(0..).map(shown).collect()
    }

    /// For each of [`Strategy::ALL`].
    pub fn rates(&self, first_trials: &[Shown]) -> Result<Vec<Counts>> {
        let measure = |(place, strategy): (usize, Strategy)| {
            let counts = self.counts(strategy)?;
            let mut line = counts.to_json(strategy);
            line["first_trials"] = first_trials.iter().map(|shown| untimed(&shown.walks[place])).collect();
            record(&line, self.context).map(|()| counts)
        };
        Strategy::ALL.into_iter().enumerate().map(measure).collect()
    }

    fn counts(&self, strategy: Strategy) -> Result<Counts> {
        trials::tally(
            strategy.name(),
            self.trials,
            usize::MAX,
            self.context,
            &|number, counts: &mut Counts| {
                let random = Random::stream(self.seed, number);
                let trial =
                    self.experiment.trial(strategy, random, self.context.limits).map_err(Failure::input)?;
                counts.trials += 1;
                counts.reached += u64::from(trial.reached_peak);
                counts.ended += u64::from(trial.ended_on_peak);
                counts.stopped += u64::from(trial.outcome.is_paused());
                Ok(())
            },
        )
    }
}

/// The record of `peaks solve`, without what would differ between two runs of one seed.
fn untimed(walk: &Walk) -> Value {
    let mut record = walk.to_json();
    if let Some(keys) = record.as_object_mut() {
        keys.shift_remove("seconds");
    }
    record
}

impl Counts {
    pub fn success_rate(&self) -> Estimate {
        Estimate::rate(self.reached, self.trials)
    }

    pub fn end_rate(&self) -> Estimate {
        Estimate::rate(self.ended, self.trials)
    }

    fn to_json(&self, strategy: Strategy) -> Value {
        json!({
            "strategy": strategy.name(),
            "trials": self.trials,
            "success_rate": self.success_rate().value,
            "success_interval": self.success_rate().interval,
            "end_rate": self.end_rate().value,
            "end_interval": self.end_rate().interval,
            "stopped_trials": self.stopped,
        })
    }
}

impl Tally for Counts {
    fn merge(&mut self, other: Self) {
        self.trials += other.trials;
        self.reached += other.reached;
        self.ended += other.ended;
        self.stopped += other.stopped;
    }
}
