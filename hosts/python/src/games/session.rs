//! The searches of one position, whichever kind its game is.

use pyo3::prelude::*;
use serde_json::Value;
use thimble_core::engine::game::{self, Thinker};
use thimble_core::engine::text::games::{analysis_json, solution_json};
use thimble_core::{Ending, Random, engine};

use super::{agent, own};
use crate::convert::{invalid, plain};
use crate::limits::Limits;
use crate::run;

/// It serves one call of the package. Its reports name the moves as the engine does.
#[pyclass(frozen, module = "thimble._native")]
pub struct Session {
    pub(super) session: Box<dyn game::Session>,
    /// The same position, if its game is written in Python.
    pub(super) own: Option<own::Position>,
}

#[pymethods]
impl Session {
    fn think<'py>(
        &self,
        py: Python<'py>,
        agent: &str,
        seed: u64,
        limits: Limits,
    ) -> PyResult<Bound<'py, PyAny>> {
        let agent = agent::named(agent, &*self.session)?;
        let mut thinker = Thinker::new(agent);
        let mut random = Random::new(seed);
        let thought = self.run(py, limits, move |limits| {
            let Some(own) = &self.own else {
                return thinker.think_with_line(&*self.session, &mut random, limits);
            };
            own.prepare_for(&agent);
            // A search to a fixed depth leaves no line, and more searches would call Python again.
            let think = if agent.has_fixed_depth() { Thinker::think } else { Thinker::think_with_line };
            think(&mut thinker, &*self.session, &mut random, limits)
        })?;
        let mut report = thought.to_json();
        if thought.thought.proven && thought.thought.score == 0 && !agent.has_fixed_depth() {
            self.forget_length(&mut report, &["depth"]);
        }
        plain(py, &report)
    }

    fn solve<'py>(&self, py: Python<'py>, limits: Limits) -> PyResult<Bound<'py, PyAny>> {
        let run = self.run(py, limits, |limits| self.session.solve(limits))?;
        let is_too_deep = run.value.ending == Ending::OutOfBudget && !run.value.needs_more_budget();
        if is_too_deep {
            return Err(own::endless(run.value.undecided_for));
        }
        let mut report = solution_json(&*self.session, &run);
        if report["value"] == "draw" {
            self.forget_length(&mut report, &["plies", "most_plies", "undecided_for"]);
        }
        plain(py, &report)
    }

    fn analyse<'py>(&self, py: Python<'py>, limits: Limits, threads: usize) -> PyResult<Bound<'py, PyAny>> {
        let threads = if self.own.is_some() { 1 } else { threads };
        let moves = self.run(py, limits, |limits| self.session.analyse(limits, threads))?;
        let mut reports: Vec<_> = moves.iter().map(|each| analysis_json(&*self.session, each)).collect();
        for drawn in reports.iter_mut().filter(|report| report["value"] == "draw") {
            self.forget_length(drawn, &["plies"]);
        }
        plain(py, &reports)
    }

    fn perft(&self, py: Python<'_>, depth: u32, limits: Limits) -> PyResult<Option<u64>> {
        self.run(py, limits, |limits| limits.run(|budget| self.session.perft(depth, budget)).value)
    }

    /// Refuses a game of the user's own that shows no sign of ending.
    fn check_end(&self, py: Python<'_>, limits: Limits) -> PyResult<()> {
        let Some(own) = &self.own else { return Ok(()) };
        self.run(py, limits, |_| own.play_to_an_end())
    }

    /// The moves that `names` stand for, one after another from here, each with its place in `names`.
    fn decode(
        &self,
        py: Python<'_>,
        names: Vec<String>,
        limits: Limits,
    ) -> PyResult<Vec<(usize, Py<PyAny>)>> {
        let Some(own) = &self.own else {
            return Ok(names.iter().map(|name| string(py, name)).enumerate().collect());
        };
        run::attached(py, limits, |_| own.decode(py, &names))?.map_err(invalid)
    }
}

impl Session {
    pub(super) fn listed(session: Box<dyn game::Session>) -> Self {
        Self { session, own: None }
    }

    /// A game of the registry is searched without the GIL.
    pub(super) fn run<T: Send>(
        &self,
        py: Python<'_>,
        limits: Limits,
        search: impl FnOnce(engine::Limits) -> T + Send,
    ) -> PyResult<T> {
        match &self.own {
            Some(own) => own.run(py, limits, search),
            None => run::detached(py, limits, search),
        }
    }

    /// The engine takes a draw to last as long as the game can, which is not known of a game in Python.
    fn forget_length(&self, report: &mut Value, keys: &[&str]) {
        if self.own.is_some() {
            keys.iter().for_each(|&key| report[key] = Value::Null);
        }
    }
}

pub(super) fn string(py: Python<'_>, text: &str) -> Py<PyAny> {
    pyo3::types::PyString::new(py, text).into_any().unbind()
}
