//! N-queens.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde_json::json;
use thimble_core::Random;
use thimble_core::engine::Limit;
use thimble_core::engine::check::Columns;
use thimble_core::engine::queens::{Algorithm, Operator, Plan, Schedule};
use thimble_core::engine::text::Status;
use thimble_core::engine::text::numbers::count;
use thimble_core::problems::queens::has_solution;

use crate::convert::{invalid, plain};
use crate::limits::{Limits, ensure_memory};
use crate::run;

/// The keywords of `solve_queens`, checked.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    algorithm: String,
    steps: Option<u64>,
    sideways: Option<u32>,
    restarts: Option<u32>,
    schedule: Option<String>,
    temperature: Option<f32>,
    width: Option<u16>,
    population: Option<u32>,
    operator: Option<String>,
    crossover: Option<f32>,
    mutation: Option<f32>,
}

impl Settings {
    fn plan(&self, n: u32) -> Plan {
        let algorithm = match self.algorithm.as_str() {
            "random" => Algorithm::Random,
            "hill" => Algorithm::Hill,
            "anneal" => Algorithm::Anneal,
            "beam" => Algorithm::Beam,
            "genetic" => Algorithm::Genetic,
            _ => Algorithm::MinConflicts,
        };
        let mut plan = Plan::new(n, algorithm);
        plan.steps = self.steps;
        plan.sideways = self.sideways;
        plan.restarts = self.restarts;
        plan.schedule = self.schedule.as_deref().map(|name| match name {
            "linear" => Schedule::Linear,
            "logarithmic" => Schedule::Logarithmic,
            "textbook" => Schedule::Textbook,
            _ => Schedule::Geometric,
        });
        plan.temperature = self.temperature;
        plan.width = self.width;
        plan.population = self.population;
        plan.operator = self.operator.as_deref().map(|name| match name {
            "one-point" => Operator::OnePoint,
            "uniform" => Operator::Uniform,
            _ => Operator::Pmx,
        });
        plan.crossover_rate = self.crossover;
        plan.mutation_rate = self.mutation;
        plan
    }
}

/// The report, and the columns as the bytes of an array of `u32`, since there may be millions.
#[pyfunction]
pub fn solve_queens<'py>(
    py: Python<'py>,
    n: u32,
    settings: Settings,
    seed: u64,
    limits: Limits,
) -> PyResult<(Bound<'py, PyAny>, Option<Bound<'py, PyBytes>>)> {
    let plan = settings.plan(n);
    if n > plan.most_queens() {
        let most = count(plan.most_queens().into());
        return Err(invalid(format!("{} takes up to {most} queens; use min-conflicts", settings.algorithm)));
    }
    let mut report = json!({
        "status": Status::Unsolvable, "n": n, "algorithm": settings.algorithm, "conflicts": null, "steps": 0,
        "restarts": 0, "stopped_by": null, "seconds": 0.0,
    });
    if !has_solution(n) {
        return Ok((plain(py, &report)?, None));
    }
    let attempt = run::released(py, limits, |limits| {
        if plan.bytes() > limits.memory as u64 {
            return Ok(None);
        }
        ensure_memory(plan.most_bytes())?;
        plan.run(Random::new(seed), limits).map(Some).map_err(invalid)
    })??;
    let Some(attempt) = attempt else {
        report["status"] = json!(Status::Stopped);
        report["stopped_by"] = json!(Limit::Memory);
        return Ok((plain(py, &report)?, None));
    };
    report["status"] = json!(Status::solved_if(attempt.conflicts == 0));
    report["conflicts"] = attempt.conflicts.into();
    report["steps"] = attempt.outcome.steps.into();
    report["restarts"] = attempt.outcome.restarts.into();
    report["stopped_by"] =
        (attempt.conflicts > 0).then(|| super::stopped_by(attempt.stopped_by, &attempt.outcome)).into();
    report["seconds"] = attempt.seconds.into();
    let columns = PyBytes::new_with(py, size_of_val(&attempt.queens[..]), |bytes| {
        for (bytes, column) in bytes.as_chunks_mut().0.iter_mut().zip(&attempt.queens) {
            *bytes = column.to_ne_bytes();
        }
        Ok(())
    })?;
    Ok((plain(py, &report)?, Some(columns)))
}

#[pyfunction]
pub fn check_queens<'py>(py: Python<'py>, columns: &str, n: Option<u32>) -> PyResult<Bound<'py, PyAny>> {
    let verdict = py.detach(|| Columns::read(columns, n).map(|columns| columns.judge()));
    plain(py, &verdict.map_err(|cause| invalid(format!("columns: {cause}")))?.to_json())
}
