//! N-queens.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde_json::json;
use thimble_core::Random;
use thimble_core::engine::Limit;
use thimble_core::engine::check::Columns;
use thimble_core::engine::queens::{Algorithm, Operator, Request, Schedule};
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
    fn request(&self, n: u32) -> Request {
        let algorithm = match self.algorithm.as_str() {
            "random" => Algorithm::Random,
            "hill" => Algorithm::Hill,
            "anneal" => Algorithm::Anneal,
            "beam" => Algorithm::Beam,
            "genetic" => Algorithm::Genetic,
            _ => Algorithm::MinConflicts,
        };
        let mut request = Request::new(n, algorithm);
        request.steps = self.steps;
        request.sideways = self.sideways;
        request.restarts = self.restarts;
        request.schedule = self.schedule.as_deref().map(|name| match name {
            "linear" => Schedule::Linear,
            "logarithmic" => Schedule::Logarithmic,
            "textbook" => Schedule::Textbook,
            _ => Schedule::Geometric,
        });
        request.temperature = self.temperature;
        request.width = self.width;
        request.population = self.population;
        request.operator = self.operator.as_deref().map(|name| match name {
            "one-point" => Operator::OnePoint,
            "uniform" => Operator::Uniform,
            _ => Operator::Pmx,
        });
        request.crossover_rate = self.crossover;
        request.mutation_rate = self.mutation;
        request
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
    let request = settings.request(n);
    if n > request.most_queens() {
        let most = count(request.most_queens().into());
        return Err(invalid(format!("{} takes up to {most} queens; use min-conflicts", settings.algorithm)));
    }
    let mut report = json!({
        "status": Status::Unsolvable, "n": n, "algorithm": settings.algorithm, "conflicts": null, "steps": 0,
        "restarts": 0, "stopped_by": null, "seconds": 0.0,
    });
    if !has_solution(n) {
        return Ok((plain(py, &report)?, None));
    }
    let answer = run::released(py, limits, |limits| {
        if request.bytes() > limits.memory as u64 {
            return Ok(None);
        }
        ensure_memory(request.most_bytes())?;
        request.run(Random::new(seed), limits).map(Some).map_err(invalid)
    })??;
    let Some(answer) = answer else {
        report["status"] = json!(Status::Stopped);
        report["stopped_by"] = json!(Limit::Memory);
        return Ok((plain(py, &report)?, None));
    };
    report["status"] = json!(Status::solved_if(answer.conflicts == 0));
    report["conflicts"] = answer.conflicts.into();
    report["steps"] = answer.outcome.steps.into();
    report["restarts"] = answer.outcome.restarts.into();
    report["stopped_by"] =
        (answer.conflicts > 0).then(|| super::stopped_by(answer.stopped_by, &answer.outcome)).into();
    report["seconds"] = answer.seconds.into();
    let columns = PyBytes::new_with(py, size_of_val(&answer.queens[..]), |bytes| {
        for (bytes, column) in bytes.as_chunks_mut().0.iter_mut().zip(&answer.queens) {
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
