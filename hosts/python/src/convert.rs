//! The engine's errors and reports as Python values.

use std::fmt::Display;

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde::Serialize;
use thimble_core::engine::text;

use crate::limits::ensure_memory;

pyo3::import_exception!(thimble._arguments, WrongTypeError);

/// About how many times the size of a text it takes to decode and read it.
const GROWTH: u64 = 6;

/// A `ValueError`, for bad input.
pub fn invalid(cause: impl Display) -> PyErr {
    let cause = cause.to_string();
    // Some of the readers' errors end in advice that suits only the command line.
    let suited = cause.rsplit_once("; ").filter(|(_, advice)| advice.contains("--file"));
    PyValueError::new_err(suited.map_or(&*cause, |(suited, _)| suited).to_owned())
}

/// What the command line would print for `report` with `--json`, as dicts, lists and numbers.
pub fn plain<'py>(py: Python<'py>, report: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    let json = serde_json::to_string(report).map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    py.import("json")?.call_method1("loads", (json,))
}

/// A `ValueError` that is a `TypeError` too.
pub fn wrong_type(cause: String) -> PyErr {
    WrongTypeError::new_err(cause)
}

/// A user's value for an error message: its `repr`, cut short.
pub fn brief(value: &Bound<'_, PyAny>) -> String {
    let shown =
        value.py().import("thimble._result").and_then(|module| module.call_method1("brief", (value,)));
    shown.map_or_else(|_| "a value".into(), |shown| shown.to_string())
}

/// The word that JSON has for `value`, such as a status or a limit, or `None` for null.
pub fn word<'py>(py: Python<'py>, value: impl Serialize) -> Option<Bound<'py, PyString>> {
    Some(PyString::new(py, serde_json::to_value(value).ok()?.as_str()?))
}

/// The text of a file, in any encoding that the command line reads.
pub fn decoded(bytes: &[u8]) -> PyResult<String> {
    ensure_memory(GROWTH * bytes.len() as u64)?;
    text::decode(bytes).map_err(invalid)
}
