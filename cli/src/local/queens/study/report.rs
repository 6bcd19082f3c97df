//! A sweep as a table, as plots and as findings.

use thimble_core::engine::text::numbers::{count, counted};

use super::measure::{Ending, Measurement, Series, Sweep};
use crate::shell::Result;
use crate::shell::table::{Cell, Table};
use crate::study::statistics::{Estimate, cells};
use crate::study::words::capitalised;
use crate::study::{Axis, Plot, Point, Ranking, Study};

/// What a sweep's values are.
#[derive(Clone, Copy)]
pub struct Variable {
    /// Its column's heading, and its name in a sentence.
    pub short: &'static str,
    /// Its axis.
    pub long: &'static str,
    pub is_rate: bool,
}

/// A sweep, with the words around it.
pub struct Report<'a> {
    /// The stem of its files.
    pub file: &'static str,
    /// As in "annealing by schedule".
    pub subject: &'static str,
    /// The heading of the series' names.
    pub series: &'static str,
    /// What a plot needs to say for its legend to be understood.
    pub key: &'a str,
    pub variable: Variable,
    pub sweep: &'a Sweep,
}

impl Report<'_> {
    /// One table, and plots of success and of steps.
    pub fn show(&self, study: &mut Study) -> Result<()> {
        let headings = [
            "solved %",
            "solved low",
            "solved high",
            "steps of a success",
            "steps low",
            "steps high",
            "ms a trial",
        ];
        let table = self.table(&capitalised(self.subject), &headings, |point| {
            let time = milliseconds(point).map(|mean| mean.value).into();
            [&cells(success(point))[..], &cells(steps(point)), &[time]].concat()
        });
        study.table(self.file, &table)?;
        if let Some(warning) = self.warning() {
            study.paragraph(&warning)?;
        }
        let plot = self.plot("success rate", Axis::percent("trials that found a solution"), success);
        study.plot(&format!("{}-success", self.file), &plot)?;
        let mut plot = self.plot("steps to a solution", Axis::log("mean steps of the successes"), steps);
        plot.note(
            "Failures are left out, so where the success rate is low a point shows only the lucky trials.",
        );
        study.plot(&format!("{}-steps", self.file), &plot)
    }

    pub fn table(&self, title: &str, headings: &[&str], cells: fn(&Measurement) -> Vec<Cell>) -> Table {
        let headings = [&[self.series, self.variable.short], headings].concat();
        let mut table = Table::new(format!("{title} ({} a row)", self.conditions()), headings);
        for Series { name, points } in &self.sweep.series {
            for (value, point) in points {
                let value = if value.fract() == 0.0 { Cell::from(*value as u64) } else { (*value).into() };
                table.row([name.as_str().into(), value].into_iter().chain(cells(point)));
            }
        }
        table
    }

    pub fn plot(&self, measure: &str, y: Axis, estimate: fn(&Measurement) -> Option<Estimate>) -> Plot {
        let Variable { long, is_rate, .. } = self.variable;
        let x = if is_rate { Axis::linear(long) } else { Axis::spanning(long, &self.values()) };
        let title = format!("N-queens, {}: {measure}", self.subject);
        let mut plot = Plot::new(title, format!("{} a point.", capitalised(&self.conditions())), x, y);
        for Series { name, points } in &self.sweep.series {
            let point = |(value, point): &(f64, Measurement)| {
                Point::or_missing(*value, estimate(point), "no trial succeeded")
            };
            plot.series(name, points.iter().map(point).collect());
        }
        plot.note(self.key);
        if let Some(warning) = self.warning() {
            plot.note(warning);
        }
        plot
    }

    /// Says so, if a limit has stopped any trial.
    pub fn warning(&self) -> Option<String> {
        let points = self.sweep.series.iter().flat_map(|series| &series.points);
        let stopped: u64 = points.map(|(_, point)| point.stopped).sum();
        (stopped > 0).then(|| {
            format!("A limit cut {} of these trials short, and they count as failures.", count(stopped))
        })
    }

    /// Each series at the sweep's value in `place`, and that value in words.
    pub fn column(&self, place: usize) -> (String, Vec<(String, &Measurement)>) {
        let points = self.sweep.series.iter().map(|series| (series.name.clone(), &series.points[place].1));
        (format!("{} = {}", self.variable.short, self.values()[place]), points.collect())
    }

    /// Ranks the series at the greatest value.
    pub fn rank_series(&self) -> Vec<String> {
        let (value, points) = self.column(self.values().len() - 1);
        vec![format!("At {value}. {}", rank_success_and_steps(&points))]
    }

    /// Ranks the values within each series.
    pub fn rank_values(&self) -> Vec<String> {
        let finding = |Series { name, points }: &Series| {
            let points: Vec<_> = points.iter().map(|(value, point)| (value.to_string(), point)).collect();
            format!("With {name}, by {}. {}", self.variable.short, rank_success_and_steps(&points))
        };
        self.sweep.series.iter().map(finding).collect()
    }

    pub fn values(&self) -> Vec<f64> {
        self.sweep.series[0].points.iter().map(|(value, _)| *value).collect()
    }

    /// As in "N = 16, 100 trials".
    fn conditions(&self) -> String {
        let trials = counted(self.sweep.trials, "trial");
        self.sweep.fixed.as_ref().map_or(trials.clone(), |fixed| format!("{fixed}, {trials}"))
    }
}

pub fn by_success(points: &[(String, &Measurement)]) -> Ranking {
    Ranking::highest_first(estimates(points, success))
}

/// `estimate` for those of `points` that have any success, and not clearly less than the best.
pub fn of_most_successful(
    points: &[(String, &Measurement)],
    estimate: fn(&Measurement) -> Option<Estimate>,
) -> Vec<(String, Estimate)> {
    let ranking = by_success(points);
    let is_kept = |(name, point): &&(String, &Measurement)| {
        ranking.is_near_best(name) && point.count(Ending::Solved) > 0
    };
    estimates(&points.iter().filter(is_kept).cloned().collect::<Vec<_>>(), estimate)
}

/// Steps are compared only where the rates are alike, since a rare success is a lucky and a short one.
fn rank_success_and_steps(points: &[(String, &Measurement)]) -> String {
    let rates = format!("Success: {}", by_success(points).describe("%"));
    let steps = of_most_successful(points, steps);
    if steps.len() < 2 {
        return rates;
    }
    let among = if steps.len() < points.len() { ", among the most successful" } else { "" };
    format!("{rates} Steps of a success{among}: {}", Ranking::lowest_first(steps).describe(""))
}

fn estimates(
    points: &[(String, &Measurement)],
    estimate: fn(&Measurement) -> Option<Estimate>,
) -> Vec<(String, Estimate)> {
    points.iter().filter_map(|(name, point)| Some((name.clone(), estimate(point)?))).collect()
}

fn success(point: &Measurement) -> Option<Estimate> {
    Some(point.share(Ending::Solved).percent())
}

fn steps(point: &Measurement) -> Option<Estimate> {
    point.steps_of_successes.mean()
}

pub fn milliseconds(point: &Measurement) -> Option<Estimate> {
    point.seconds().map(|seconds| seconds.times(1e3))
}
