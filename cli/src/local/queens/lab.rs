//! Measures a plan over many trials, and lays such measurements out as tables and plots.

use thimble_core::Random;
use thimble_core::engine::queens::Plan;
use thimble_core::engine::text::{Cell, Table};
use thimble_core::local::DeadEnd;
use thimble_core::problems::queens::has_solution;

use super::options::name;
use crate::local::statistics::{BARS, Estimate, Sample};
use crate::local::trials::{self, Tally};
use crate::shell::{Context, Failure, Result, memory};
use crate::study::{Axis, Plot, Study};

pub const ENDINGS: [&str; 4] = ["solved", "local optimum", "plateau", "budget"];

#[derive(Default)]
pub struct Measurement {
    solved: u64,
    local_optima: u64,
    plateaus: u64,
    /// Out of steps, or stopped by a limit.
    out_of_budget: u64,
    /// Stopped by a limit.
    pub stopped: u64,
    pub steps: Sample,
    pub restarts: Sample,
    nanoseconds: Sample,
}

impl Tally for Measurement {
    fn merge(&mut self, other: Self) {
        self.solved += other.solved;
        self.local_optima += other.local_optima;
        self.plateaus += other.plateaus;
        self.out_of_budget += other.out_of_budget;
        self.stopped += other.stopped;
        self.steps.merge(other.steps);
        self.restarts.merge(other.restarts);
        self.nanoseconds.merge(other.nanoseconds);
    }
}

impl Measurement {
    fn add_work(&mut self, steps: u64, restarts: u32, seconds: f64) {
        self.steps.add(steps);
        self.restarts.add(restarts.into());
        self.nanoseconds.add((seconds * 1e9) as u64);
    }

    /// The percentages of the [`ENDINGS`].
    pub fn endings(&self) -> [Estimate; 4] {
        [self.solved, self.local_optima, self.plateaus, self.out_of_budget]
            .map(|count| self.share(count).percent())
    }

    fn share(&self, count: u64) -> Estimate {
        Estimate::rate(count, self.steps.count())
    }

    pub fn success(&self) -> Estimate {
        self.share(self.solved)
    }

    pub fn seconds(&self) -> Estimate {
        self.nanoseconds.mean().times(1e-9)
    }
}

pub struct Lab<'a> {
    pub context: &'a Context,
    pub trials: u64,
}

impl Lab<'_> {
    /// Trial k has the same random numbers under every plan, and on every thread.
    pub fn measure(&self, plan: &Plan) -> Result<Measurement> {
        let seed = self.context.seed();
        let label = format!("{}, N = {}", name(&plan.algorithm), plan.n);
        let at_once = (self.context.limits.memory as u64 / plan.bytes()) as usize;
        let limits = self.context.limits_among(at_once);
        trials::run(&label, self.trials, at_once, self.context, &|trial, tally: &mut Measurement| {
            if !has_solution(plan.n) || at_once == 0 {
                tally.out_of_budget += u64::from(has_solution(plan.n));
                tally.stopped += u64::from(has_solution(plan.n));
                tally.add_work(0, 0, 0.0);
                return Ok(());
            }
            memory::ensure(plan.most_bytes(), "this search")?;
            let attempt = plan.run(Random::stream(seed, trial), limits).map_err(Failure::input)?;
            match attempt.outcome.gave_up {
                _ if attempt.conflicts == 0 => tally.solved += 1,
                Some(DeadEnd::LocalOptimum) => tally.local_optima += 1,
                Some(DeadEnd::Plateau) => tally.plateaus += 1,
                _ => tally.out_of_budget += 1,
            }
            tally.stopped += u64::from(attempt.limit.is_some());
            tally.add_work(attempt.outcome.steps, attempt.outcome.restarts, attempt.seconds);
            Ok(())
        })
    }

    /// Measures each of `variants` at each of `values`.
    pub fn sweep<V>(
        &self,
        layout: Layout,
        variants: impl IntoIterator<Item = (String, V)>,
        values: &[f64],
        plan: impl Fn(&V, f64) -> Plan,
    ) -> Result<Sweep> {
        let measure_all = |(name, variant): (String, V)| {
            let points = values.iter().map(|&value| Ok((value, self.measure(&plan(&variant, value))?)));
            Ok((name, points.collect::<Result<_>>()?))
        };
        let series = variants.into_iter().map(measure_all).collect::<Result<_>>()?;
        Ok(Sweep { layout, trials: self.trials, series })
    }
}

/// The words around a sweep.
pub struct Layout {
    /// The stem of its files.
    pub file: &'static str,
    pub title: String,
    /// What its variants are.
    pub variant: &'static str,
    /// What its values are, and their axis.
    pub value: &'static str,
    pub axis: fn(&'static str) -> Axis,
}

/// Several variants, each measured at several values of one setting.
pub struct Sweep {
    pub layout: Layout,
    pub trials: u64,
    pub series: Vec<(String, Vec<(f64, Measurement)>)>,
}

impl Sweep {
    pub fn rows(&self) -> impl Iterator<Item = (&str, f64, &Measurement)> {
        let series = self.series.iter();
        series.flat_map(|(name, points)| points.iter().map(|(value, point)| (name.as_str(), *value, point)))
    }

    /// One table, and plots of success and of steps.
    pub fn report(&self, study: &mut Study) -> Result<()> {
        let headings = ["solved %", "solved low", "solved high", "steps", "steps low", "steps high", "ms"];
        self.table(study, self.layout.file, &self.layout.title, &headings, |point| {
            let time = point.seconds().times(1e3).value.into();
            [&point.success().percent().cells()[..], &point.steps.mean().cells(), &[time]].concat()
        })?;
        trials::note_stopped(self.rows().map(|(.., point)| point.stopped).sum(), study)?;
        self.plot(study, "success", Axis::percent("solved"), |point| point.success().percent())?;
        self.plot(study, "steps", Axis::log("mean steps"), |point| point.steps.mean())
    }

    pub fn table(
        &self,
        study: &mut Study,
        file: &str,
        title: &str,
        headings: &[&str],
        cells: impl Fn(&Measurement) -> Vec<Cell>,
    ) -> Result<()> {
        let headings = [&[self.layout.variant, self.layout.value], headings].concat();
        let mut table = Table::new(format!("{title} ({} trials a row)", self.trials), headings);
        for (name, value, point) in self.rows() {
            let value = if value.fract() == 0.0 { Cell::from(value as u64) } else { value.into() };
            table.row([name.into(), value].into_iter().chain(cells(point)));
        }
        study.table(file, &table)
    }

    pub fn plot(
        &self,
        study: &mut Study,
        file: &str,
        y: Axis,
        estimate: fn(&Measurement) -> Estimate,
    ) -> Result<()> {
        let mut plot = Plot::new(&self.layout.title, (self.layout.axis)(self.layout.value), y);
        plot.footnote(BARS);
        for (name, points) in &self.series {
            plot.series(name, points.iter().map(|(value, point)| estimate(point).at(*value)));
        }
        study.plot(&format!("{}-{file}", self.layout.file), &plot)
    }
}
