//! Searches the classic widgets, and random ones of each length.

use std::ops::RangeInclusive;

use serde_json::json;
use thimble_core::engine::text::widgets::{Levels, Measure, Order};
use thimble_core::problems::widgets::{self, Algorithm, Factory, Objective, Roads, Solution};
use thimble_core::{Ending, Random};

use crate::routes::widgets::input::{self, random_widgets};
use crate::routes::widgets::route::Route;
use crate::routes::widgets::solve::HEURISTICS;
use crate::shell::{Context, Result};
use crate::study::statistics::Sample;
use crate::study::trials::{self, Tally, record};

pub const MEASURES: [Measure; 2] = [Measure::Stops, Measure::Miles];
const LENGTHS: RangeInclusive<u8> = 3..=8;

pub struct Lab<'a> {
    /// The classic five.
    pub order: &'a Order,
    pub lists: &'a [&'a [Factory]],
    pub roads: Roads<'a>,
    /// The A* that meets the random widgets.
    pub guided: Algorithm,
    pub trials: u64,
    pub context: &'a Context,
}

/// One search of the classic five.
pub struct Search<'a> {
    pub measure: Measure,
    pub algorithm: Algorithm,
    pub route: Route<'a>,
}

/// The random problems of one length, under one objective.
pub struct Row {
    pub measure: Measure,
    pub length: u8,
    pub sums: Sums,
}

#[derive(Default)]
pub struct Sums {
    /// The problems on which a limit stopped either search. All else leaves them out.
    pub stopped: u64,
    pub cost: Sample,
    /// The nodes of A*.
    pub guided: Sample,
    /// The states of its tables.
    pub precomputed: Sample,
    /// The nodes of uniform-cost search.
    pub blind: Sample,
}

impl<'a> Lab<'a> {
    /// For each objective: A* with each heuristic, then uniform-cost search.
    pub fn classic_searches(&self) -> Result<Vec<Search<'a>>> {
        let mut searches = Vec::new();
        for measure in MEASURES {
            for algorithm in [Algorithm::AStar, Algorithm::SimpleAStar, Algorithm::UniformCost] {
                searches.push(self.classic(measure, algorithm)?);
            }
        }
        Ok(searches)
    }

    pub fn classic(&self, measure: Measure, algorithm: Algorithm) -> Result<Search<'a>> {
        let job = input::job(self.lists, self.objective(measure))?;
        let limits = self.context.limits;
        let run = limits.run(|budget| widgets::solve(job, algorithm, limits.memory, budget));
        Ok(Search { measure, algorithm, route: Route::new(self.order, Some(self.roads), measure, job, run) })
    }

    pub fn random_searches(&self) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        for measure in MEASURES {
            for length in LENGTHS {
                let row = Row { measure, length, sums: self.sums(measure, length)? };
                self.record_row(&row)?;
                rows.push(row);
            }
        }
        Ok(rows)
    }

    fn sums(&self, measure: Measure, length: u8) -> Result<Sums> {
        let seed = self.context.seed();
        let limits = self.context.limits_among(self.trials as usize);
        let trial = |number: u64, sums: &mut Sums| {
            let widgets =
                random_widgets(5, length, 5, &mut Random::stream(seed, u64::from(length) << 32 | number));
            let lists: Vec<_> = widgets.iter().map(Vec::as_slice).collect();
            let job = input::job(&lists, self.objective(measure))?;
            let by =
                |algorithm| limits.run(|budget| widgets::solve(job, algorithm, limits.memory, budget)).value;
            sums.add(&by(self.guided), &by(Algorithm::UniformCost));
            Ok(())
        };
        trials::tally(&format!("N = {length}"), self.trials, usize::MAX, self.context, &trial)
    }

    fn objective(&self, measure: Measure) -> Objective<'a> {
        if measure == Measure::Stops { Objective::Stops } else { Objective::Miles(self.roads) }
    }

    fn record_row(&self, Row { measure, length, sums }: &Row) -> Result<()> {
        let nothing = sums.blind.average().map(|_| 0.0);
        for (algorithm, expanded, precomputed) in [
            (self.guided, &sums.guided, sums.precomputed.average()),
            (Algorithm::UniformCost, &sums.blind, nothing),
        ] {
            let line = json!({
                "experiment": "searches",
                "n": length,
                "minimize": measure.name(),
                "algorithm": algorithm_name(algorithm),
                "heuristic": heuristic_name(algorithm),
                "trials": self.trials,
                "stopped_trials": sums.stopped,
                "mean_cost": sums.cost.average(),
                "mean_expanded": expanded.average(),
                "mean_precomputed": precomputed,
            });
            record(&line, self.context)?;
        }
        Ok(())
    }

    pub fn record_levels(&self, levels: &Levels) -> Result<()> {
        for mut line in levels.to_json() {
            line["experiment"] = "levels".into();
            record(&line, self.context)?;
        }
        Ok(())
    }

    pub fn record_route(&self, search: &Search) -> Result<()> {
        let mut line = search.route.to_json();
        line["experiment"] = "routes".into();
        line["algorithm"] = algorithm_name(search.algorithm).into();
        line["heuristic"] = heuristic_name(search.algorithm).into();
        record(&line, self.context)
    }
}

fn algorithm_name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::UniformCost => "ucs",
        Algorithm::Graphplan => "graphplan",
        _ => "astar",
    }
}

pub fn heuristic_name(algorithm: Algorithm) -> Option<&'static str> {
    HEURISTICS.iter().find(|(guided, ..)| *guided == algorithm).map(|&(_, name, _)| name)
}

impl Search<'_> {
    /// What it found, if it proved that best.
    pub fn finished(&self) -> Option<&Solution> {
        Some(self.route.solution()).filter(|solution| solution.ending == Ending::Solved)
    }
}

impl Sums {
    /// The mean nodes of A*, with the states of its tables.
    pub fn guided_work(&self) -> Option<f64> {
        Some(self.guided.average()? + self.precomputed.average()?)
    }

    fn add(&mut self, guided: &Solution, blind: &Solution) {
        match guided.cost {
            Some(cost) if guided.ending == Ending::Solved && blind.ending == Ending::Solved => {
                self.cost.add(cost.into());
                self.guided.add(guided.expanded);
                self.precomputed.add(guided.precomputed);
                self.blind.add(blind.expanded);
            }
            _ => self.stopped += 1,
        }
    }
}

impl Tally for Sums {
    fn merge(&mut self, other: Self) {
        self.stopped += other.stopped;
        self.cost.merge(other.cost);
        self.guided.merge(other.guided);
        self.precomputed.merge(other.precomputed);
        self.blind.merge(other.blind);
    }
}
