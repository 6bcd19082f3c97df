//! Widgets.

use pyo3::prelude::*;
use thimble_core::engine::Run;
use thimble_core::engine::check::Stops;
use thimble_core::engine::text::widgets::{self as text, Distances, Measure, Order};
use thimble_core::engine::text::{Reading, tidy};
use thimble_core::problems::widgets::{self, Algorithm, Job, Objective, Roads, Solution};

use crate::convert::{decoded, invalid, plain};
use crate::limits::Limits;
use crate::run;

/// Widgets, their distances, and what a route should have least of.
#[pyclass(frozen, module = "thimble._native")]
pub struct Widgets {
    order: Order,
    measure: Measure,
    is_direct: bool,
    /// Those of the reader of the distances.
    #[pyo3(get)]
    notes: Vec<String>,
}

/// A search that has run.
struct Searched<'a> {
    roads: Option<Roads<'a>>,
    objective: Objective<'a>,
    job: Job<'a>,
    run: Run<Solution>,
}

#[pymethods]
impl Widgets {
    /// Without `words` they are the classic five, and without `distances` the table is the classic one.
    #[new]
    fn new(
        words: Option<Vec<String>>,
        distances: Option<&[u8]>,
        minimize: &str,
        is_direct: bool,
    ) -> PyResult<Self> {
        let words = words.map_or_else(|| Ok(Order::classic_words()), |words| text::from_words(&words));
        let read = |content| {
            text::distances(&decoded(content)?).map_err(|cause| invalid(format!("distances: {cause}")))
        };
        let (table, notes) = match distances.map(read).transpose()? {
            Some(Reading { value, notes, .. }) => (value, notes),
            None => (Distances::classic(), Vec::new()),
        };
        let order = Order::new(&words.map_err(invalid)?, table).map_err(invalid)?;
        let measure = if minimize == "miles" { Measure::Miles } else { Measure::Stops };
        match order.unknown_factory() {
            Some(letter) if distances.is_some() => {
                Err(invalid(format!("factory {letter} is not in distances")))
            }
            Some(letter) if measure == Measure::Miles => Err(invalid(format!(
                "factory {letter} has no distances, since the classic table is for A to E; give distances"
            ))),
            _ => Ok(Self { order, measure, is_direct, notes }),
        }
    }

    /// `search` is `astar`, `simple`, `ucs` or `graphplan`.
    fn solve<'py>(&self, py: Python<'py>, search: &str, limits: Limits) -> PyResult<Bound<'py, PyAny>> {
        let algorithm = match search {
            "simple" => Algorithm::SimpleAStar,
            "ucs" => Algorithm::UniformCost,
            "graphplan" => Algorithm::Graphplan,
            _ => Algorithm::AStar,
        };
        self.search(py, algorithm, limits, &|Searched { roads, job, run, .. }| {
            text::route_json(&self.order, roads, self.measure, job, &run)
        })
    }

    fn check<'py>(&self, py: Python<'py>, route: &str, limits: Limits) -> PyResult<Bound<'py, PyAny>> {
        let stops = Stops::read(&tidy(route)).map_err(|cause| invalid(format!("the route: {cause}")))?;
        self.search(py, Algorithm::AStar, limits, &|best| {
            stops.judge(&self.order, best.objective, &best.run).to_json()
        })
    }
}

impl Widgets {
    /// What `report` makes of the search.
    fn search<'py>(
        &self,
        py: Python<'py>,
        algorithm: Algorithm,
        limits: Limits,
        report: &dyn Fn(Searched) -> serde_json::Value,
    ) -> PyResult<Bound<'py, PyAny>> {
        let lists = self.order.lists();
        let mut scratch = Vec::new();
        let mut stops_scratch = Vec::new();
        let roads = self.order.roads(&mut scratch);
        let counted = if self.measure == Measure::Miles {
            roads
        } else {
            self.order.roads_in_stops(&mut stops_scratch)
        };
        let on = if self.is_direct { Objective::DirectMiles } else { Objective::Miles };
        let objective = counted.map_or(Objective::Stops, on);
        let job = Job::new(&lists, objective).map_err(invalid)?;
        let run = run::detached(py, limits, |limits| {
            limits.run(|budget| widgets::solve(job, algorithm, limits.memory, budget))
        })?;
        plain(py, &report(Searched { roads, objective, job, run }))
    }
}
