//! Costs and estimates from any of Python's numbers.

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt};
use thimble_core::engine::space::Number;

use crate::convert::{brief, invalid, wrong_type};

/// A cost or an estimate, which an error calls by `name`.
#[inline(always)]
pub fn number(value: &Bound<'_, PyAny>, name: &dyn Fn() -> String) -> PyResult<Number> {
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
fn rare_number(value: &Bound<'_, PyAny>, name: &dyn Fn() -> String) -> PyResult<Number> {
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
