//! A path problem that is given as Python functions.

use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyList, PyTuple};
use thimble_core::engine::space::{self, Number, Overflow, Space, Visit};
use thimble_core::engine::text::Status;
use thimble_core::store::Full;

use super::algorithm_named;
use super::states::{States, are_equal, hash_of};
use crate::convert::{brief, invalid, word, wrong_type};
use crate::limits::Limits;
use crate::run;

/// The expansions between two looks for a signal. A callback in Python also looks by itself.
const POLL_INTERVAL: u32 = 64;

type Object<'py> = Bound<'py, PyAny>;

struct Problem<'py> {
    states: States<'py>,
    successors: Object<'py>,
    goal: Goal<'py>,
    estimate: Option<Object<'py>>,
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
    let mut problem = Problem { states: States::new(), successors, goal, estimate };
    problem.number(&start)?.map_err(|Full| PyMemoryError::new_err(()))?;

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
        let call = || number(&estimate.call1((state,))?, &|| format!("the estimate of {}", brief(state)));
        run::catch(call).unwrap_or(Number::Whole(0))
    }

    fn is_goal(&mut self, state: u32) -> bool {
        match &self.goal {
            Goal::Test(test) => {
                run::catch(|| test.call1((self.states.get(state),))?.is_truthy()).unwrap_or(true)
            }
            Goal::State { number, .. } => *number == Some(state),
        }
    }
}

impl<'py> Problem<'py> {
    fn visit_steps(&mut self, from: u32, visit: Visit) -> PyResult<Result<(), Full>> {
        let mut steps = self.successors.call1((self.states.get(from),))?;
        if steps.is_instance_of::<PyDict>() {
            steps = steps.call_method0(intern!(steps.py(), "items"))?;
        }
        for step in steps.try_iter().map_err(|error| self.not_iterable(error, from, &steps))? {
            let step = step?;
            let listed;
            let pair = match step.cast::<PyTuple>() {
                Ok(pair) => pair,
                Err(_) => {
                    listed = step.cast::<PyList>().map_err(|_| self.not_a_pair(from, &step))?.to_tuple();
                    &listed
                }
            };
            if pair.len() != 2 {
                return Err(self.not_a_pair(from, &step));
            }
            let next = pair.get_borrowed_item(0)?;
            let name = || format!("the cost from {} to {}", brief(self.states.get(from)), brief(&next));
            let cost = number(&*pair.get_borrowed_item(1)?, &name)?;
            let Ok(next) = self.number(&next)? else { return Ok(Err(Full)) };
            if !visit(next, cost, self.states.bytes) {
                break;
            }
        }
        Ok(Ok(()))
    }

    #[inline]
    fn number(&mut self, state: &Object<'py>) -> PyResult<Result<u32, Full>> {
        let state_hash = hash_of(state)?;
        let found = self.states.number(state, state_hash)?;
        if let Goal::State { state: goal, hash, number: number @ None } = &mut self.goal
            && *hash == state_hash
            && are_equal(goal, state)?
        {
            *number = found.ok();
        }
        Ok(found)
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

/// A cost or an estimate, which an error calls by `name`.
#[inline]
fn number(value: &Object, name: &dyn Fn() -> String) -> PyResult<Number> {
    if value.is_exact_instance_of::<PyInt>() {
        if let Ok(whole @ 0..) = value.extract::<i64>() {
            return Ok(Number::Whole(whole as u128));
        }
    } else if let Ok(real) = value.cast::<PyFloat>()
        && let real @ 0.0.. = real.value()
    {
        return Ok(Number::Real(real));
    }
    rare_number(value, name)
}

/// One of NumPy's, a fraction, a large one, or one that is refused.
#[inline(never)]
fn rare_number(value: &Object, name: &dyn Fn() -> String) -> PyResult<Number> {
    let py = value.py();
    let must_be = |kind| format!("{} must be {kind}, not {}", name(), brief(value));
    let too_large = || invalid(must_be("at most 10**28, or a float"));
    let real = match value.extract::<f64>() {
        Ok(real @ 0.0..) => real,
        Ok(_) => return Err(invalid(must_be("a number from 0 up"))),
        Err(error) if error.is_instance_of::<PyTypeError>(py) => return Err(wrong_type(must_be("a number"))),
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => return Err(too_large()),
        Err(error) => return Err(error),
    };
    if !value.get_type().hasattr(intern!(py, "__index__"))? {
        return Ok(Number::Real(real));
    }
    match value.extract::<u64>().map(u128::from).or_else(|_| value.extract()) {
        Ok(whole @ ..=Number::MAX_WHOLE) => Ok(Number::Whole(whole)),
        // An array of one float has `__index__` too.
        Err(error) if error.is_instance_of::<PyTypeError>(py) => Ok(Number::Real(real)),
        _ => Err(too_large()),
    }
}
