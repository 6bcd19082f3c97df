//! Measures a request over many trials.

use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::engine::Limits;
use thimble_core::engine::queens::{Answer, Request};
use thimble_core::local::DeadEnd;
use thimble_core::problems::queens::has_solution;

use super::variants::Variant;
use crate::local::queens::options::name;
use crate::shell::{Context, Failure, Result, memory};
use crate::study::statistics::{Estimate, Sample};
use crate::study::trials::{self, Tally, record};

/// How a trial ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Solved,
    LocalOptimum,
    Plateau,
    /// Out of steps, or stopped by a limit.
    Budget,
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Solved, Self::LocalOptimum, Self::Plateau, Self::Budget];

    pub fn of(answer: &Answer) -> Self {
        match answer.outcome.gave_up {
            _ if answer.conflicts == 0 => Self::Solved,
            Some(DeadEnd::LocalOptimum) => Self::LocalOptimum,
            Some(DeadEnd::Plateau) => Self::Plateau,
            _ => Self::Budget,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::LocalOptimum => "local optimum",
            Self::Plateau => "plateau",
            Self::Budget => "out of steps",
        }
    }
}

/// The trials of one request.
#[derive(Default)]
pub struct Measurement {
    /// The trials with each of [`Ending::ALL`]. None has any where there is no solution to look for.
    endings: [u64; 4],
    /// Stopped by a limit.
    pub stopped: u64,
    pub steps: Sample,
    pub steps_of_successes: Sample,
    pub restarts: Sample,
    nanoseconds: Sample,
}

impl Tally for Measurement {
    fn merge(&mut self, other: Self) {
        for (sum, part) in self.endings.iter_mut().zip(other.endings) {
            *sum += part;
        }
        self.stopped += other.stopped;
        self.steps.merge(other.steps);
        self.steps_of_successes.merge(other.steps_of_successes);
        self.restarts.merge(other.restarts);
        self.nanoseconds.merge(other.nanoseconds);
    }
}

impl Measurement {
    pub fn count(&self, ending: Ending) -> u64 {
        self.endings[ending as usize]
    }

    pub fn share(&self, ending: Ending) -> Estimate {
        Estimate::rate(self.count(ending), self.steps.count())
    }

    pub fn seconds(&self) -> Option<Estimate> {
        self.nanoseconds.mean().map(|mean| mean.times(1e-9))
    }

    fn add(&mut self, answer: &Answer) {
        let ending = Ending::of(answer);
        self.endings[ending as usize] += 1;
        if ending == Ending::Solved {
            self.steps_of_successes.add(answer.outcome.steps);
        }
        self.stopped += u64::from(answer.stopped_by.is_some());
        self.add_work(answer.outcome.steps, answer.outcome.restarts, answer.seconds);
    }

    fn add_work(&mut self, steps: u64, restarts: u32, seconds: f64) {
        self.steps.add(steps);
        self.restarts.add(restarts.into());
        self.nanoseconds.add((seconds * 1e9) as u64);
    }

    fn to_json(&self, n: u32, variant: &Variant) -> Value {
        let settings = variant.settings.iter().map(|setting| (setting.option(), setting.to_string()));
        let interval = |sample: &Sample| sample.mean().and_then(|mean| mean.interval);
        json!({
            "n": n,
            "algorithm": name(&variant.algorithm),
            "settings": Value::from_iter(settings),
            "trials": self.steps.count(),
            "success_rate": self.share(Ending::Solved).value,
            "success_interval": self.share(Ending::Solved).interval,
            "mean_steps": self.steps.average(),
            "steps_interval": interval(&self.steps),
            "mean_success_steps": self.steps_of_successes.average(),
            "success_steps_interval": interval(&self.steps_of_successes),
            "mean_seconds": self.seconds().map(|mean| mean.value),
            "stopped_trials": self.stopped,
        })
    }
}

/// Several searches, each measured at the same values of N or of one setting.
pub struct Sweep {
    pub trials: u64,
    /// What they all have in common, as in "N = 16".
    pub fixed: Option<String>,
    pub series: Vec<Series>,
}

pub struct Series {
    pub name: String,
    /// In rising order of their values.
    pub points: Vec<(f64, Measurement)>,
}

pub struct Lab<'a> {
    pub context: &'a Context,
    pub trials: u64,
}

impl Lab<'_> {
    /// Size by size, so that the records come in the order of `sizes`.
    pub fn compare(&self, variants: &[Variant], sizes: &[u32]) -> Result<Sweep> {
        let mut series: Vec<Series> = variants
            .iter()
            .map(|variant| Series { name: variant.name.clone(), points: Vec::new() })
            .collect();
        for &n in sizes {
            let mut lines: Vec<Value> = Vec::new();
            for (variant, series) in variants.iter().zip(&mut series) {
                let point = self.measure(&variant.request(n))?;
                let line = point.to_json(n, variant);
                match lines.last_mut() {
                    // Scripts expect one line for hill at each size.
                    Some(plain) if variant.is_improved => plain["improved"] = line,
                    _ => lines.push(line),
                }
                series.points.push((f64::from(n), point));
            }
            lines.iter().try_for_each(|line| record(line, self.context))?;
        }
        for Series { points, .. } in &mut series {
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            points.dedup_by_key(|(n, _)| *n);
        }
        Ok(Sweep { trials: self.trials, fixed: None, series })
    }

    /// Measures each of `requests` at each of `values`, which `vary` puts into it.
    pub fn sweep(
        &self,
        requests: Vec<(String, Request)>,
        values: &[f64],
        vary: &dyn Fn(&mut Request, f64),
    ) -> Result<Sweep> {
        let mut series = Vec::new();
        for (name, request) in requests {
            let mut points = Vec::new();
            for &value in values {
                let mut request = request;
                vary(&mut request, value);
                points.push((value, self.measure(&request)?));
            }
            series.push(Series { name, points });
        }
        Ok(Sweep { trials: self.trials, fixed: None, series })
    }

    /// Trial k has the same random numbers under every request, and on every thread.
    pub fn trial(&self, request: &Request, number: u64, limits: Limits) -> Result<Answer> {
        memory::ensure(request.most_bytes(), "this search")?;
        request.run(Random::stream(self.context.seed(), number), limits).map_err(Failure::input)
    }

    fn measure(&self, request: &Request) -> Result<Measurement> {
        let label = format!("{}, N = {}", name(&request.algorithm), request.n);
        let at_once = (self.context.limits.memory as u64 / request.bytes()) as usize;
        let limits = self.context.limits_among(at_once);
        trials::tally(&label, self.trials, at_once, self.context, &|number, sum: &mut Measurement| {
            if !has_solution(request.n) {
                sum.add_work(0, 0, 0.0);
            } else if at_once == 0 {
                sum.endings[Ending::Budget as usize] += 1;
                sum.stopped += 1;
                sum.add_work(0, 0, 0.0);
            } else {
                sum.add(&self.trial(request, number, limits)?);
            }
            Ok(())
        })
    }
}
