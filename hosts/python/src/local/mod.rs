//! Local search: on a problem that is written in Python, on queens, and on peaks.

mod candidate;
mod peaks;
mod problem;
mod queens;
mod search;

use pyo3::prelude::*;
use serde_json::{Value, json};
use thimble_core::engine::Limit;
use thimble_core::local::{DeadEnd, Outcome};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(search::local_search, module)?)?;
    module.add_function(wrap_pyfunction!(queens::solve_queens, module)?)?;
    module.add_function(wrap_pyfunction!(queens::check_queens, module)?)?;
    module.add_function(wrap_pyfunction!(peaks::solve_peaks, module)?)
}

/// The key `stopped_by` of a search that has not reached a goal.
fn stopped_by(limit: Option<Limit>, outcome: &Outcome) -> Value {
    match (limit, outcome.gave_up) {
        (Some(limit), _) => json!(limit),
        (None, Some(DeadEnd::LocalOptimum)) => "local-optimum".into(),
        (None, Some(DeadEnd::Plateau)) => "plateau".into(),
        (None, _) => "steps".into(),
    }
}
