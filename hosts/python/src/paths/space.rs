//! A path problem that is given as Python functions.

use std::ffi::CString;

use pyo3::exceptions::{PyMemoryError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyList, PyMapping, PyTuple, PyType};
use pyo3::{ffi, intern};
use thimble_core::engine::space::{self, Number, Overflow, Space, Visit};
use thimble_core::engine::text::Status;
use thimble_core::store::Full;

use super::algorithm_named;
use super::number::number;
use super::recent::Recent;
use super::states::{States, are_equal, hash_of};
use crate::convert::{brief, invalid, word, wrong_type};
use crate::limits::Limits;
use crate::run;

/// The expansions between two looks for a signal. A callback in Python also looks by itself.
const POLL_INTERVAL: u32 = 64;

/// So many steps are read before any is looked up.
const BATCH: usize = 16;

/// The number of the first state.
const START: u32 = 0;
/// The frames from the package's `_search` up to the user's call.
const CALLERS_LEVEL: i32 = 3;

type Object<'py> = Bound<'py, PyAny>;

struct Problem<'py> {
    states: States<'py>,
    recent: Recent,
    successors: Object<'py>,
    goal: Goal<'py>,
    estimate: Option<Object<'py>>,
    /// The type that `successors` last returned, and whether that is a mapping.
    last_kind: Option<(Bound<'py, PyType>, bool)>,
    /// One batch, before and after it is read.
    pairs: Vec<Bound<'py, PyTuple>>,
    steps: Vec<(Object<'py>, Number)>,
}

enum Goal<'py> {
    Test(Object<'py>),
    /// It has a number once the search has met it.
    State {
        state: Object<'py>,
        hash: u32,
        number: Option<u32>,
    },
}

/// Returns the status, the cost, the path, whether it is optimal, the states expanded, the limit that
/// struck, and the seconds.
#[pyfunction]
pub fn search_space<'py>(
    start: Object<'py>,
    successors: Object<'py>,
    goal: Object<'py>,
    estimate: Option<Object<'py>>,
    algorithm: &str,
    limits: Limits,
) -> PyResult<Bound<'py, PyTuple>> {
    let py = start.py();
    let algorithm = algorithm_named(algorithm)?;
    let goal = match goal.is_callable() {
        true => Goal::Test(goal),
        false => Goal::State { hash: hash_of(&goal)?, state: goal, number: None },
    };
    let mut problem = Problem {
        states: States::new(),
        recent: Recent::default(),
        successors,
        goal,
        estimate,
        last_kind: None,
        pairs: Vec::new(),
        steps: Vec::new(),
    };
    problem.goal.number(&start, &mut problem.states)?.map_err(|Full| PyMemoryError::new_err(()))?;

    let answer = run::attached(py, limits, |mut limits| {
        // One callback may take any time, and the clock costs a few percent of the quickest.
        limits.poll_interval = if limits.time.is_some() { 1 } else { POLL_INTERVAL };
        space::solve(&mut problem, algorithm, limits)
    })?
    .map_err(|Overflow| invalid("the costs of a path add up to more than a float holds"))?;
    let route = answer.route.as_ref();
    let cost = route.map(|route| match route.cost {
        Number::Whole(whole) => PyInt::new(py, whole).into_any(),
        Number::Real(real) => PyFloat::new(py, real).into_any(),
    });
    let path =
        route.map(|route| PyList::new(py, route.states.iter().map(|&state| problem.states.get(state))));
    let status = word(py, Status::of(answer.ending, route.is_some()));
    let optimal = route.map(|route| route.is_optimal);
    (status, cost, path.transpose()?, optimal, answer.expanded, word(py, answer.stopped_by), answer.seconds)
        .into_pyobject(py)
}

impl Space for Problem<'_> {
    fn successors(&mut self, state: u32, visit: Visit) -> Result<(), Full> {
        // An exception ends the search as full storage does, and is raised in place of that result.
        run::catch(|| self.visit_steps(state, visit)).unwrap_or(Err(Full))
    }

    fn estimate(&mut self, state: u32) -> Number {
        let Some(estimate) = &self.estimate else { return Number::Whole(0) };
        let state = self.states.get(state);
        let estimated = || number(&call(estimate, state)?, &|| format!("the estimate of {}", brief(state)));
        run::catch(estimated).unwrap_or(Number::Whole(0))
    }

    fn is_goal(&mut self, state: u32) -> bool {
        match &self.goal {
            Goal::Test(test) => {
                run::catch(|| call(test, self.states.get(state))?.is_truthy()).unwrap_or(true)
            }
            Goal::State { number, .. } => *number == Some(state),
        }
    }
}

impl<'py> Problem<'py> {
    fn visit_steps(&mut self, from: u32, visit: Visit) -> PyResult<Result<(), Full>> {
        let mut steps = call(&self.successors, self.states.get(from))?;
        if self.is_mapping(&steps) {
            steps = steps.call_method0(intern!(steps.py(), "items"))?;
        }
        let mut steps = steps.try_iter().map_err(|error| self.not_iterable(error, from, &steps))?;
        loop {
            // Each loop is short, so that its waits for memory overlap.
            for step in steps.by_ref().take(BATCH) {
                let pair = self.as_tuple(from, step?)?;
                self.pairs.push(pair);
            }
            let is_last = self.pairs.len() < BATCH;
            for pair in &self.pairs {
                self.steps.push(self.read_step(from, pair)?);
            }
            if from == START {
                self.warn_of_bare_cells()?;
            }
            for (next, cost) in &self.steps {
                let next = match self.recent.find(next) {
                    Ok(number) => number,
                    Err(key) => {
                        let Ok(number) = self.goal.number(next, &mut self.states)? else {
                            return Ok(Err(Full));
                        };
                        if let Some(key) = key {
                            self.recent.keep(key, number);
                        }
                        number
                    }
                };
                if !visit(next, *cost, self.states.bytes) {
                    return Ok(Ok(()));
                }
            }
            self.pairs.clear();
            self.steps.clear();
            if is_last {
                return Ok(Ok(()));
            }
        }
    }

    /// Asking an abstract class takes as long as a step does, so the answer is kept.
    #[inline]
    fn is_mapping(&mut self, steps: &Object<'py>) -> bool {
        match &self.last_kind {
            Some((kind, is_mapping)) if kind.as_type_ptr() == steps.get_type_ptr() => *is_mapping,
            _ => self.last_kind.insert((steps.get_type(), steps.cast::<PyMapping>().is_ok())).1,
        }
    }

    #[inline(always)]
    fn as_tuple(&self, from: u32, step: Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let other = match step.cast_into_exact::<PyTuple>() {
            Ok(pair) => return Ok(pair),
            Err(error) => error.into_inner(),
        };
        let listed = other.cast::<PyList>().map(PyListMethods::to_tuple);
        listed.or_else(|_| other.cast().cloned()).map_err(|_| self.not_a_pair(from, &other))
    }

    /// The next state and the cost.
    #[inline(always)]
    fn read_step(&self, from: u32, pair: &Bound<'py, PyTuple>) -> PyResult<(Object<'py>, Number)> {
        if pair.len() != 2 {
            return Err(self.not_a_pair(from, pair));
        }
        let next = pair.get_item(0)?;
        let name = || format!("the cost from {} to {}", brief(self.states.get(from)), brief(&next));
        let cost = number(&*pair.get_borrowed_item(1)?, &name)?;
        Ok((next, cost))
    }

    /// A cell `(x, y)` that comes without its cost looks like the state `x` at the cost `y`.
    #[cold]
    fn warn_of_bare_cells(&self) -> PyResult<()> {
        let start = self.states.get(START);
        let starts_in_a_cell = start.cast::<PyTuple>().is_ok_and(|start| start.len() == 2);
        let has_only_numbers = self.steps.iter().all(|(next, _)| next.is_instance_of::<PyInt>());
        let Some(pair) = self.pairs.first().filter(|_| starts_in_a_cell && has_only_numbers) else {
            return Ok(());
        };
        let pair = brief(pair);
        let advice = format!(
            "successors gave {pair}, which is read as a state and its cost; for a cell, give ({pair}, 1)"
        );
        let py = start.py();
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(advice)?, CALLERS_LEVEL)
    }

    #[cold]
    fn not_iterable(&self, error: PyErr, from: u32, steps: &Object) -> PyErr {
        if error.traceback(steps.py()).is_some() {
            return error;
        }
        let from = brief(self.states.get(from));
        wrong_type(format!(
            "successors({from}) must return or yield (state, cost) pairs, not {}",
            brief(steps)
        ))
    }

    #[cold]
    fn not_a_pair(&self, from: u32, step: &Object) -> PyErr {
        wrong_type(format!(
            "successors({}) must give (state, cost) pairs, not {}; where all steps are alike, give (state, 1)",
            brief(self.states.get(from)),
            brief(step)
        ))
    }
}

impl<'py> Goal<'py> {
    /// The number of `state` among `states`, which is kept if that is the goal.
    #[inline(always)]
    fn number(&mut self, state: &Object<'py>, states: &mut States<'py>) -> PyResult<Result<u32, Full>> {
        let state_hash = hash_of(state)?;
        let found = states.number(state, state_hash)?;
        if let Self::State { state: goal, hash, number: number @ None } = self
            && *hash == state_hash
            && are_equal(goal, state)?
        {
            *number = found.ok();
        }
        Ok(found)
    }
}

/// `function(state)`. In the stable ABI, `call1` would make a tuple for the argument.
#[allow(unsafe_code)]
#[inline]
fn call<'py>(function: &Object<'py>, state: &Object<'py>) -> PyResult<Object<'py>> {
    let end = std::ptr::null_mut::<ffi::PyObject>();
    // SAFETY: both objects are alive, and null ends the arguments. The result is a new reference, or
    // null with an exception set.
    unsafe {
        let result = ffi::PyObject_CallFunctionObjArgs(function.as_ptr(), state.as_ptr(), end);
        Bound::from_owned_ptr_or_err(function.py(), result)
    }
}
