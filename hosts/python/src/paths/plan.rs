//! PDDL.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use thimble_core::engine::check::Steps;
use thimble_core::engine::plan::{self, Error, Request};
use thimble_core::engine::text::decode;
use thimble_core::engine::text::plan as text;
use thimble_core::problems::pddl::Pddl;

use crate::convert::{invalid, plain};
use crate::limits::{Limits, ensure_memory};
use crate::run;

/// About the most times the size of its text that a task takes while it is read.
const GROWTH: u64 = 40;

/// What errors call a file, and its content.
#[derive(FromPyObject)]
pub struct File(String, PyBackedBytes);

/// `method` is the algorithm, the heuristic, and whether any plan will do.
#[pyfunction]
pub fn plan_solve<'py>(
    py: Python<'py>,
    domain: File,
    problem: File,
    method: (Option<String>, Option<String>, bool),
    limits: Limits,
) -> PyResult<Bound<'py, PyAny>> {
    let (algorithm, heuristic, is_quick) = method;
    let mut request = Request::default();
    request.algorithm = algorithm.map(|name| name.parse()).transpose().map_err(invalid)?;
    request.heuristic = heuristic.map(|name| name.parse()).transpose().map_err(invalid)?;
    request.quick = is_quick;
    let report = run::detached(py, limits, |limits| {
        let pddl = read(&domain, &problem)?;
        let answer = plan::solve(&pddl, request, limits).map_err(refusal)?;
        PyResult::Ok(answer.to_json())
    })??;
    plain(py, &report)
}

/// With `wants_best`, it also searches for the least cost.
#[pyfunction]
pub fn plan_check<'py>(
    py: Python<'py>,
    domain: File,
    problem: File,
    steps: File,
    wants_best: bool,
    limits: Limits,
) -> PyResult<Bound<'py, PyAny>> {
    let report = run::detached(py, limits, |limits| {
        let pddl = read(&domain, &problem)?;
        let steps = Steps::read(&steps.text()?).map_err(|cause| steps.fault(cause))?;
        // Any plan refutes an answer which says that there is none.
        let mut request = Request::default();
        request.quick = !wants_best;
        let best = (wants_best || steps.needs_search()).then(|| plan::solve(&pddl, request, limits));
        let best = best.transpose().map_err(refusal)?;
        PyResult::Ok(steps.judge(&pddl, best.as_ref(), limits).to_json())
    })??;
    plain(py, &report)
}

fn read(domain: &File, problem: &File) -> PyResult<Pddl> {
    text::read([&domain.text()?, &problem.text()?], [&domain.0, &problem.0]).map_err(invalid)
}

fn refusal(error: Error) -> PyErr {
    match error {
        Error::WrongPlan(_) => PyRuntimeError::new_err(error.to_string()),
        _ => invalid(error),
    }
}

impl File {
    fn text(&self) -> PyResult<String> {
        ensure_memory(GROWTH * self.1.len() as u64)?;
        decode(&self.1).map_err(|cause| self.fault(cause))
    }

    fn fault(&self, cause: String) -> PyErr {
        invalid(format!("{}: {cause}", self.0))
    }
}
