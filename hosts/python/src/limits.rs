//! The limits of one call.

use std::time::Duration;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use thimble_core::engine;
use thimble_core::engine::memory;
use thimble_core::engine::text::numbers;

/// What `check_limits` in `_arguments.py` returns: seconds, nodes and bytes, each in range.
#[derive(Clone, Copy, Default, FromPyObject)]
pub struct Limits(Option<f64>, Option<u64>, Option<u64>);

impl Limits {
    pub fn time(self) -> Option<Duration> {
        self.0.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
    }

    /// The engine's limits, which also end a search once `is_interrupted` returns true.
    pub fn with_interrupt(self, is_interrupted: fn() -> bool) -> engine::Limits {
        let Self(_, nodes, bytes) = self;
        let mut limits = engine::Limits::default();
        limits.time = self.time();
        limits.nodes = nodes;
        if let Some(bytes) = bytes {
            limits.memory = usize::try_from(bytes).unwrap_or(usize::MAX);
        }
        limits.memory = memory::available(limits.memory);
        limits.is_interrupted = is_interrupted;
        limits
    }
}

/// Raises `MemoryError` ahead of work that would abort the process if it did not get about `bytes`.
pub fn ensure_memory(bytes: u64) -> PyResult<()> {
    if memory::is_given(bytes) {
        return Ok(());
    }
    Err(PyMemoryError::new_err(format!(
        "this needs {}, which the system does not give",
        numbers::bytes(bytes)
    )))
}
